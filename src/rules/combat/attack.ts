import { D20, situational } from "../checks/checks";
import { bareCondition, has, isDown, isOut } from "../creatures/conditions";
import { armourTerms, hasTalent } from "../creatures/modifiers";
import { isBeast, type Creature } from "../creatures/types";
import { natural } from "../dice/dice";
import { sum, term, type Term } from "../dice/terms";
import type { Play } from "../engine/play";
import type { Weapon } from "../items/types";
import type { UseOptions } from "../items/use";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { landBlow, rollDamage, type Strike } from "./blow";
import { isUseless, needsReadying } from "./hands";
import { engage, leapDice, requireReach } from "./positions";
import { averted, intercept, strikeBack } from "./reactions";
import { alliesOf } from "./sides";
import { hasSpent } from "./spending";
import { attackTerms, bears, is, isMissile, strikesOf, weaponDamage } from "./weapon-numbers";

const UNSEEN_PENALTY = -4;
const TOP_FACE = 20;

/** What a manoeuvre adds to the first strike of an attack. */
export interface Twist {
  attackTerms?: Term[];
  damageTerms?: Term[];
  /** What a critical hit, or a natural 20, does in place of extra damage. */
  onCritical?: (target: Creature, attackTotal: number, damage: number) => Promise<void>;
}

function requireHandling({ table }: Play, attacker: Creature, weapon: Weapon): void {
  const about = { item: weapon.name, name: mention(attacker), crew: weapon.crew ?? 0 };
  if (bears(weapon, "gigantic"))
    table.require(isBeast(attacker) || hasTalent(attacker, "giganticWeapon"), "Refuse.TooHeavy", about);
  if (weapon.crew) {
    const helpers = alliesOf(table, attacker).filter((ally) => ally !== attacker && !isOut(ally));
    table.require(helpers.length >= weapon.crew, "Refuse.NoCrew", about);
  }
}

/** Checks that the weapon can be used this way, and takes it in hand. */
export function wield(play: Play, attacker: Creature, weapon: Weapon, options: UseOptions): void {
  const { table } = play;
  const about = { item: weapon.name, name: mention(attacker) };
  table.require(!options.thrown || is(weapon, "throwable"), "Refuse.NotThrowable", about);
  if (options.improvised && !weapon.improvised) refuse("Refuse.NotUsable", about);
  if (options.targets.length > 1) refuse("Refuse.OneTarget", about);
  weaponDamage(play.rules, attacker, weapon, false, options.improvised);
  requireHandling(play, attacker, weapon);
  if (table.combat) {
    table.require(!isUseless(weapon), weapon.jammed ? "Refuse.Jammed" : "Refuse.Thrown", about);
    table.require(!needsReadying(attacker, weapon), "Refuse.NotReady", about);
  }
  play.pay({ kind: "hold", who: attacker.id, item: weapon.id });
  if (options.thrown) play.pay({ kind: "disable", who: attacker.id, item: weapon.id, thrown: true });
}

const catchesUnaware = (attacker: Creature, target: Creature | undefined): boolean =>
  attacker.fight.position === "concealed" ||
  has(attacker, "invisible") ||
  (target !== undefined && (has(target, "surprised") || has(target, "asleep")));

/** A low natural roll may unbalance the wielder. True if it makes the weapon fail. */
function fumbles(play: Play, { attacker, weapon }: Strike, face: number): boolean {
  if (face <= weapon.unbalanced)
    play.cause({ kind: "afflict", who: attacker.id, effect: bareCondition("unbalanced", "turnStart") });
  if (face > weapon.unreliable) return false;
  play.cause({ kind: "disable", who: attacker.id, item: weapon.id, thrown: false });
  play.note(attacker, text("Row.Jams", { item: weapon.name }));
  return true;
}

/** Resolves one strike. True if it hit. */
async function strikeAt(play: Play, strike: Strike, aim: Creature | undefined, advantage: boolean): Promise<boolean> {
  const { attacker, weapon, missile, followUp } = strike;
  const terms = [...attackTerms(play.rules, attacker, weapon, missile), ...(strike.attackTerms ?? [])];
  if (aim && has(aim, "invisible")) terms.push(term(text("Condition.invisible"), UNSEEN_PENALTY));
  const rolled = await play.roll(attacker, { kind: "attack", label: text("Roll.Attack"), dice: D20, terms, advantage });
  const face = natural(rolled);
  const keen = face > TOP_FACE - (weapon.keen ?? 0);
  if (face === 1 && bears(weapon, "hazard")) {
    rolled.success = false;
    await landBlow(
      play,
      { attacker, weapon, missile, critical: true, reaction: true, unguarded: true },
      attacker,
      text("Row.Backfires"),
    );
    return false;
  }
  strike.critical = keen && !strike.onCritical;
  if (!aim) {
    await rollDamage(play, strike);
    return true;
  }
  const fumbled = fumbles(play, strike, face);
  const target = await intercept(play, strike, aim, rolled.total);
  engage(play, attacker, missile || is(weapon, "reach") ? undefined : target);
  rolled.success = !fumbled && rolled.total >= sum(armourTerms(target));
  if (!rolled.success) play.note(target, text("Row.Miss"), { by: attacker.id, followUp });
  else if (await averted(play, strike, target, rolled.total)) rolled.success = false;
  if (!rolled.success) {
    await strikeBack(play, strike, target, face);
    return false;
  }
  const verdict = strike.critical
    ? "Row.Critical"
    : strike.surprise && !strike.afterHit
      ? "Row.SurpriseHit"
      : "Row.Hit";
  const damage = await landBlow(play, strike, target, text(verdict));
  if (keen || face === TOP_FACE) await strike.onCritical?.(target, rolled.total, damage);
  return true;
}

const twisted = (strike: Strike, { attackTerms: toHit = [], damageTerms = [], onCritical }: Twist): Strike => ({
  ...strike,
  onCritical,
  attackTerms: [...(strike.attackTerms ?? []), ...toHit],
  damageTerms: [...(strike.damageTerms ?? []), ...damageTerms],
});

/** All of a weapon's strikes at one target. They stop when either side drops. */
export async function attack(play: Play, attacker: Creature, weapon: Weapon, options: UseOptions): Promise<void> {
  const [target] = options.targets.map((id) => play.table.creature(id));
  const missile = isMissile(weapon, options.thrown);
  if (target) requireReach(play.table, attacker, target, weapon, options.thrown);
  const strike: Strike = {
    attacker,
    weapon,
    missile,
    improvised: options.improvised,
    surprise: options.surprise ?? catchesUnaware(attacker, target),
    cleaves: !missile,
    leapDice:
      play.table.combat && !missile && !is(weapon, "reach") && !hasSpent(attacker, "leap") ? leapDice(attacker) : 0,
    followUp: options.followUp,
    attackTerms: situational(options.modifier),
    damageTerms: situational(options.damageModifier),
  };
  if (strike.leapDice && !play.rules.field.hasMelee)
    play.cause({ kind: "spend", who: attacker.id, use: "leap", per: "fight" });
  const count = options.cleave || !target ? 1 : strikesOf(attacker, weapon);
  for (let index = 0; index < count; index++) {
    const swing = index === 0 && options.twist ? twisted(strike, options.twist) : strike;
    if (await strikeAt(play, swing, target, play.rules.hasAdvantage(attacker, weapon, index))) strike.afterHit = true;
    strike.followUp = true;
    if (isDown(attacker) || weapon.jammed || (target && isDown(target))) break;
  }
  const swept =
    target && weapon.sweep && play.table.combat
      ? play.rules.field.area(play.table, attacker, target, weapon.sweep)
      : [];
  for (const other of swept) {
    if (other !== target && other !== attacker && !isDown(attacker) && !has(other, "sheltered"))
      await strikeAt(play, { ...strike, afterHit: false, cleaves: false }, other, false);
  }
  if (target && has(attacker, "invisible")) play.cause({ kind: "cure", who: attacker.id, conditions: ["invisible"] });
}
