// Reactions are standing orders, resolved inside the attack so that play never waits for another player.
import { D20, passes } from "../checks/checks";
import { canReact, requireAble } from "../creatures/conditions";
import { hasTalent } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { term } from "../dice/terms";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { naturalWeapon } from "../items/blanks";
import { isInnate } from "../items/give";
import { itemsOf } from "../items/inventory";
import type { Weapon } from "../items/types";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import type { WeaponProperty } from "../vocabulary";
import { landBlow, type Strike } from "./blow";
import { heldBy, isUseless } from "./hands";
import { alliesOf } from "./sides";
import { mayReact, react } from "./spending";
import { attackTerms, is } from "./weapon-numbers";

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

/** Whoever ends up as the target, once a guard has had their try. */
export async function intercept(play: Play, { attacker }: Strike, target: Creature, total: number): Promise<Creature> {
  const { table } = play;
  const guard = alliesOf(table, target).find(
    (ally) =>
      ally.fight.guarding === target.id &&
      ally !== attacker &&
      hasTalent(ally, "intercept") &&
      canReact(ally) &&
      mayReact(table, ally, "intercept"),
  );
  if (!guard) return target;
  react(play, guard, "intercept");
  const terms = attackTerms(play.rules, guard, meleeWeaponOf(guard), false);
  const rolled = await play.roll(guard, { kind: "attack", label: text("Talent.intercept"), dice: D20, terms });
  rolled.success = rolled.total >= total;
  play.note(guard, text(rolled.success ? "Row.Intercepts" : "Row.TooSlow"), {
    tone: rolled.success ? "heal" : "plain",
  });
  return rolled.success ? guard : target;
}

async function turnedByBarrier(play: Play, { weapon }: Strike, target: Creature, total: number): Promise<boolean> {
  const [ward] = target.effects
    .filter(({ barrier }) => barrier !== undefined)
    .sort((a, b) => (b.barrier ?? 0) - (a.barrier ?? 0));
  if (!ward || is(weapon, "boulder")) return false;
  const rolled = await play.roll(target, {
    kind: "spell",
    label: ward.name,
    dice: D20,
    terms: [term(ward.name, ward.barrier ?? 0)],
  });
  rolled.success = rolled.total >= total;
  if (rolled.success) play.note(target, text("Row.Turned"), { tone: "heal" });
  return rolled.success;
}

async function parried(play: Play, target: Creature): Promise<boolean> {
  if (
    !target.fight.parries ||
    !heldWith(target, "parry") ||
    !canReact(target) ||
    !mayReact(play.table, target, "parry")
  )
    return false;
  react(play, target, "parry");
  const turned = await passes(play, target, "dex", "save");
  if (turned) play.note(target, text("Row.Parried"), { tone: "heal" });
  return turned;
}

/** Whether a strike that would hit is turned aside. */
export const averted = (play: Play, strike: Strike, target: Creature, total: number): Promise<boolean> =>
  strike.missile ? turnedByBarrier(play, strike, target, total) : parried(play, target);

/** A bad melee miss is answered by a counterattack, or else by a riposte. Neither cleaves. */
export async function strikeBack(
  play: Play,
  { attacker, missile }: Strike,
  defender: Creature,
  natural: number,
): Promise<void> {
  if (missile || natural > COUNTER_AT_MOST || !canReact(defender)) return;
  const counters = hasTalent(defender, "counterattack");
  const weapon = counters
    ? meleeWeaponOf(defender)
    : mayReact(play.table, defender, "riposte") && heldWith(defender, "riposte");
  if (!weapon) return;
  if (!counters) react(play, defender, "riposte");
  await landBlow(
    play,
    { attacker: defender, weapon, missile: false, reaction: true },
    attacker,
    text(counters ? "Row.Countered" : "Row.Riposte"),
  );
}

export function guard(play: Play, { ally }: { ally: string }): void {
  const { creature, table } = play;
  table.require(hasTalent(creature, "intercept"), "Refuse.NoTalent", {
    name: mention(creature),
    talent: text("Talent.intercept"),
  });
  if (ally === creature.id) refuse("Refuse.GuardSelf");
  if (ally) requireAble(table, creature);
  play.headline(text("Talent.intercept"));
  play.pay({ kind: "order", who: creature.id, orders: { guarding: ally } });
  play.note(creature, ally ? text("Row.Guards", { ally: mention(table.creature(ally)) }) : text("Row.GuardsNobody"));
}

export function order(table: Table, change: { who: string; orders: { guarding?: string; armed?: string } }): void {
  Object.assign(table.creature(change.who).fight, change.orders);
}
