import { D20, situational } from "../checks/checks";
import { bareCondition, has, isDown, isOut } from "../creatures/conditions";
import { armourTerms, hasTalent } from "../creatures/modifiers";
import { isBeast, type Creature } from "../creatures/types";
import { natural } from "../dice/dice";
import { requireScaling } from "../dice/scaling";
import { sum, term, type Term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Weapon } from "../items/types";
import type { UseOptions } from "../items/use";
import { refuse } from "../refusal";
import { castFromBlade } from "../techniques/priming";
import { playTriggered } from "../techniques/using";
import { mention, text } from "../text";
import { landBlow, rollAhead, type Strike } from "./blow";
import { engage, requireReach } from "./engaging";
import { isUseless, needsReadying } from "./hands";
import { leapDice } from "./positions";
import { averted, intercept, strikeBack } from "./reactions";
import { alliesOf } from "./sides";
import { hasSpent } from "./spending";
import { attackTerms, strikesOf } from "./weapon-numbers";
import { bears, is, isMissile } from "./weapon-traits";

const UNSEEN_PENALTY = -4;
const TOP_FACE = 20;

/** What a manoeuvre adds to the first strike of an attack. */
export interface Twist {
  attackTerms?: Term[];
  damageTerms?: Term[];
  /** What a critical hit, or a natural 20, does in place of extra damage. */
  onCritical?: (target: Creature, attackTotal: number, damage: number) => Promise<void>;
}

function requireHandling({ draft }: ActionContext, attacker: Creature, weapon: Weapon): void {
  const about = { item: weapon.name, name: mention(attacker), crew: weapon.crew };
  if (bears(weapon, "gigantic"))
    draft.require(isBeast(attacker) || hasTalent(attacker, "giganticWeapon"), "Refuse.TooHeavy", about);
  if (weapon.crew) {
    const helpers = alliesOf(draft, attacker).filter((ally) => ally !== attacker && !isOut(ally));
    draft.require(helpers.length >= weapon.crew, "Refuse.NoCrew", about);
  }
}

/** Checks that the weapon can be used this way, and takes it in hand. */
export function wield(context: ActionContext, attacker: Creature, weapon: Weapon, options: UseOptions): void {
  const { draft } = context;
  const about = { item: weapon.name, name: mention(attacker) };
  draft.require(!options.thrown || is(weapon, "throwable"), "Refuse.NotThrowable", about);
  if (options.improvised && !weapon.improvised) refuse("Refuse.NotUsable", about);
  if (options.targets.length > 1) refuse("Refuse.OneTarget", about);
  requireScaling((options.improvised ? weapon.improvised : weapon.damage) || "0", weapon.name);
  requireHandling(context, attacker, weapon);
  if (draft.combat) {
    draft.require(!isUseless(weapon), weapon.jammed ? "Refuse.Jammed" : "Refuse.Thrown", about);
    draft.require(!needsReadying(attacker, weapon), "Refuse.NotReady", about);
  }
  context.now({ kind: "hold", who: attacker.id, item: weapon.id });
  if (options.thrown) context.now({ kind: "disable", who: attacker.id, item: weapon.id, thrown: true });
}

const catchesUnaware = (attacker: Creature, target: Creature | undefined): boolean =>
  attacker.fight.position === "concealed" ||
  has(attacker, "invisible") ||
  (target !== undefined && (has(target, "surprised") || has(target, "asleep")));

/** A low natural roll may unbalance the wielder. True if it makes the weapon fail. */
function fumbles(context: ActionContext, { attacker, weapon }: Strike, face: number): boolean {
  if (face <= weapon.unbalanced)
    context.onConfirm({ kind: "afflict", who: attacker.id, effect: bareCondition("unbalanced", "turnStart") });
  if (face > weapon.unreliable) return false;
  context.onConfirm({ kind: "disable", who: attacker.id, item: weapon.id, thrown: false });
  context.note(attacker, text("Row.Jams", { item: weapon.name }));
  return true;
}

/** Resolves one strike. True if it hit. */
async function strikeAt(
  context: ActionContext,
  strike: Strike,
  aim: Creature | undefined,
  advantage: boolean,
): Promise<boolean> {
  const { attacker, weapon, missile, followUp } = strike;
  const terms = [...attackTerms(context.rules, attacker, weapon, missile), ...(strike.attackTerms ?? [])];
  if (aim && has(aim, "invisible")) terms.push(term(text("Condition.invisible"), UNSEEN_PENALTY));
  const rolled = await context.roll(attacker, {
    kind: "attack",
    label: text("Roll.Attack"),
    dice: D20,
    terms,
    advantage,
  });
  const face = natural(rolled);
  const keen = face > TOP_FACE - weapon.keen;
  if (face === 1 && bears(weapon, "hazard")) {
    rolled.success = false;
    await landBlow(context, { attacker, weapon, missile, critical: true, reaction: true, unguarded: true }, attacker, {
      how: "hit",
      cause: text("Row.Backfires"),
    });
    return false;
  }
  strike.critical = keen && !strike.onCritical;
  if (!aim) {
    await rollAhead(context, strike);
    return true;
  }
  const fumbled = fumbles(context, strike, face);
  const target = await intercept(context, strike, aim, rolled.total);
  engage(context, attacker, missile || is(weapon, "reach") ? undefined : target);
  rolled.success = !fumbled && rolled.total >= sum(armourTerms(target));
  if (!rolled.success) context.record(target, { event: "missed", by: attacker.id, weapon: weapon.id }, followUp);
  else if (await averted(context, strike, target, rolled.total)) rolled.success = false;
  if (!rolled.success) {
    await strikeBack(context, strike, target, face);
    return false;
  }
  const isSurprise = strike.surprise === true && !strike.afterHit;
  const how = strike.critical ? "critical" : isSurprise ? "surprise" : "hit";
  const damage = await landBlow(context, strike, target, { how });
  if (keen || face === TOP_FACE) await strike.onCritical?.(target, rolled.total, damage);
  if (isSurprise) await playTriggered(context, "surprise", attacker, target);
  if (attacker.effects.length) await castFromBlade(context, attacker, target);
  return true;
}

const twisted = (strike: Strike, { attackTerms: toHit = [], damageTerms = [], onCritical }: Twist): Strike => ({
  ...strike,
  onCritical,
  attackTerms: [...(strike.attackTerms ?? []), ...toHit],
  damageTerms: [...(strike.damageTerms ?? []), ...damageTerms],
});

/** All of a weapon's strikes at one target. They stop when either side drops. True if any hit. */
export async function attack(
  context: ActionContext,
  attacker: Creature,
  weapon: Weapon,
  options: UseOptions,
): Promise<boolean> {
  const [target] = options.targets.map((id) => context.draft.creature(id));
  const missile = isMissile(weapon, options.thrown);
  if (target) requireReach(context.draft, attacker, target, weapon, options.thrown);
  const strike: Strike = {
    attacker,
    weapon,
    missile,
    improvised: options.improvised,
    surprise: options.surprise ?? catchesUnaware(attacker, target),
    cleaves: !missile,
    leapDice:
      context.draft.combat && !missile && !is(weapon, "reach") && !hasSpent(attacker, "leap") ? leapDice(attacker) : 0,
    followUp: options.followUp,
    attackTerms: situational(options.modifier),
    damageTerms: situational(options.damageModifier),
  };
  if (strike.leapDice && !context.rules.field.hasMelee)
    context.onConfirm({ kind: "spend", who: attacker.id, use: "leap", per: "fight" });
  const count = options.cleave || !target ? 1 : (options.technique?.strikes ?? strikesOf(attacker, weapon));
  for (let index = 0; index < count; index++) {
    const swing = index === 0 && options.twist ? twisted(strike, options.twist) : strike;
    if (await strikeAt(context, swing, target, context.rules.hasAdvantage(attacker, weapon, index)))
      strike.afterHit = true;
    strike.followUp = true;
    if (isDown(attacker) || weapon.jammed || (target && isDown(target))) break;
  }
  const swept =
    target && weapon.sweep && context.draft.combat
      ? context.rules.field.area(context.draft, attacker, target, weapon.sweep)
      : [];
  for (const other of swept) {
    if (other !== target && other !== attacker && !isDown(attacker) && !has(other, "sheltered"))
      await strikeAt(context, { ...strike, afterHit: false, cleaves: false }, other, false);
  }
  if (target && has(attacker, "invisible"))
    context.onConfirm({ kind: "cure", who: attacker.id, conditions: ["invisible"] });
  const hasHit = target !== undefined && strike.afterHit === true;
  if (hasHit && !options.technique) await context.rules.onEvent(context, { moment: "landed", who: attacker.id });
  return hasHit;
}
