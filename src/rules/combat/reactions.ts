// Reactions are standing orders, resolved inside the attack so that play never waits for another player.
import { D20, passes } from "../checks/checks";
import { canReact, requireAble } from "../creatures/conditions";
import { hasTalent } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { naturalWeapon } from "../items/blanks";
import { itemsOf } from "../items/summary";
import { isInnate, type Weapon } from "../items/types";
import { refuse } from "../refusal";
import { playTriggered } from "../techniques/using";
import { mention, text } from "../text";
import type { WeaponProperty } from "../vocabulary";
import { landBlow, type Strike } from "./blow";
import { heldBy, isUseless } from "./hands";
import { alliesOf, creaturesOn } from "./sides";
import { mayReact, react } from "./spending";
import { attackTerms } from "./weapon-numbers";
import { is } from "./weapon-traits";

const COUNTER_AT_MOST = 5;
const BARE_HANDS = naturalWeapon("hands", "", "", { damage: "1d4", properties: ["unarmed"] });

export const heldWith = (creature: Creature, property: WeaponProperty): Weapon | undefined =>
  heldBy(creature).find((weapon) => is(weapon, property) && !isUseless(weapon));

/** What a creature would strike with in melee right now. */
export const meleeWeaponOf = (creature: Creature): Weapon =>
  heldBy(creature).findLast((weapon) => !is(weapon, "ranged") && !isUseless(weapon)) ??
  itemsOf(creature, "weapon").find((weapon) => isInnate(weapon) && !is(weapon, "ranged")) ??
  BARE_HANDS;

/** What a creature would attack with right now, from any distance. */
export const weaponInUse = (creature: Creature): Weapon =>
  heldBy(creature).findLast((weapon) => !isUseless(weapon)) ?? meleeWeaponOf(creature);

/** Whoever has sworn to take a creature's blows, and still can. */
function coverFor(draft: Draft, target: Creature, attacker: Creature): Creature | undefined {
  if (!target.effects.length) return undefined;
  const sworn = target.effects.flatMap(({ coveredBy }) => coveredBy ?? []);
  return creaturesOn(draft, sworn).findLast((ally) => ally !== attacker && canReact(ally));
}

/** Whoever ends up as the target, once a guard has had their try. */
export async function intercept(
  context: ActionContext,
  { attacker }: Strike,
  target: Creature,
  total: number,
): Promise<Creature> {
  const { draft } = context;
  const cover = coverFor(draft, target, attacker);
  if (cover) {
    context.record(cover, { event: "blocked", how: "intercepted" });
    return cover;
  }
  const guard = alliesOf(draft, target).find(
    (ally) =>
      ally.fight.guarding === target.id &&
      ally !== attacker &&
      hasTalent(ally, "intercept") &&
      canReact(ally) &&
      mayReact(draft, ally, "intercept"),
  );
  if (!guard) return target;
  react(context, guard, "intercept");
  const terms = attackTerms(context.rules, guard, meleeWeaponOf(guard), false);
  const rolled = await context.roll(guard, { kind: "attack", label: text("Talent.intercept"), dice: D20, terms });
  rolled.success = rolled.total >= total;
  if (rolled.success) context.record(guard, { event: "blocked", how: "intercepted" });
  else context.note(guard, text("Row.TooSlow"));
  return rolled.success ? guard : target;
}

async function turnedByBarrier(
  context: ActionContext,
  { weapon }: Strike,
  target: Creature,
  total: number,
): Promise<boolean> {
  const [ward] = target.effects
    .filter(({ barrier }) => barrier !== undefined)
    .sort((a, b) => (b.barrier ?? 0) - (a.barrier ?? 0));
  if (!ward || is(weapon, "boulder")) return false;
  const rolled = await context.roll(target, {
    kind: "spell",
    label: ward.name,
    dice: D20,
    terms: [term(ward.name, ward.barrier ?? 0)],
  });
  rolled.success = rolled.total >= total;
  if (rolled.success) context.record(target, { event: "blocked", how: "turned" });
  return rolled.success;
}

async function parried(context: ActionContext, target: Creature): Promise<boolean> {
  if (
    !target.fight.parries ||
    !heldWith(target, "parry") ||
    !canReact(target) ||
    !mayReact(context.draft, target, "parry")
  )
    return false;
  react(context, target, "parry");
  const turned = await passes(context, target, "dex", "save");
  if (turned) context.record(target, { event: "blocked", how: "parried" });
  return turned;
}

/** Whether a strike that would hit is turned aside. */
export const averted = (context: ActionContext, strike: Strike, target: Creature, total: number): Promise<boolean> =>
  strike.missile ? turnedByBarrier(context, strike, target, total) : parried(context, target);

/** A bad melee miss is answered by a counterattack, or else by a riposte. Neither cleaves. */
export async function strikeBack(
  context: ActionContext,
  { attacker, missile }: Strike,
  defender: Creature,
  natural: number,
): Promise<void> {
  if (missile || natural > COUNTER_AT_MOST || !canReact(defender)) return;
  const counters = hasTalent(defender, "counterattack");
  const weapon = counters
    ? meleeWeaponOf(defender)
    : mayReact(context.draft, defender, "riposte") && heldWith(defender, "riposte");
  if (!weapon) return;
  if (!counters) react(context, defender, "riposte");
  await landBlow(context, { attacker: defender, weapon, missile: false, reaction: true }, attacker, {
    how: "hit",
    cause: text(counters ? "Row.Countered" : "Row.Riposte"),
  });
  if (counters) await playTriggered(context, "counter", defender, attacker);
}

export function guard(context: ActionContext, { ally }: { ally: string }): void {
  const { creature, draft } = context;
  draft.require(hasTalent(creature, "intercept"), "Refuse.NoTalent", {
    name: mention(creature),
    talent: text("Talent.intercept"),
  });
  if (ally === creature.id) refuse("Refuse.GuardSelf");
  if (ally) requireAble(draft, creature);
  context.headline(text("Talent.intercept"));
  context.now({ kind: "order", who: creature.id, orders: { guarding: ally } });
  context.note(creature, ally ? text("Row.Guards", { ally: mention(draft.creature(ally)) }) : text("Row.GuardsNobody"));
}

export function order(draft: Draft, change: { who: string; orders: { guarding?: string; armed?: string } }): void {
  Object.assign(draft.creature(change.who).fight, change.orders);
}
