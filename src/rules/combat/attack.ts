import { D20, situational } from "../checks/checks";
import { bareCondition, has, isDown } from "../creatures/conditions";
import { armourTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { natural } from "../dice/dice";
import { sum, term } from "../dice/terms";
import type { Play } from "../engine/play";
import type { Weapon } from "../items/types";
import type { UseOptions } from "../items/use";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { landBlow, rollDamage, type Strike } from "./blow";
import { isUseless, needsReadying } from "./hands";
import { engage, leapDice, requireReach } from "./positions";
import { averted, intercept, strikeBack } from "./reactions";
import { hasSpent } from "./spending";
import { attackTerms, is, isMissile, strikesOf, weaponDamage } from "./weapon-numbers";

const UNSEEN_PENALTY = -4;

/** Checks that the weapon can be used this way, and takes it in hand. */
export function wield(play: Play, attacker: Creature, weapon: Weapon, options: UseOptions): void {
  const { table } = play;
  const about = { item: weapon.name, name: mention(attacker) };
  table.require(!options.thrown || is(weapon, "throwable"), "Refuse.NotThrowable", about);
  if (options.improvised && !weapon.improvised) refuse("Refuse.NotUsable", about);
  if (options.targets.length > 1) refuse("Refuse.OneTarget", about);
  weaponDamage(play.rules, attacker, weapon, false, options.improvised);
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
  if (!aim) {
    await rollDamage(play, strike);
    return true;
  }
  const fumbled = fumbles(play, strike, natural(rolled));
  const target = await intercept(play, strike, aim, rolled.total);
  engage(play, attacker, missile || is(weapon, "reach") ? undefined : target);
  rolled.success = !fumbled && rolled.total >= sum(armourTerms(target));
  if (!rolled.success) play.note(target, text("Row.Miss"), { by: attacker.id, followUp });
  else if (await averted(play, strike, target, rolled.total)) rolled.success = false;
  if (rolled.success)
    await landBlow(play, strike, target, text(strike.surprise && !strike.afterHit ? "Row.SurpriseHit" : "Row.Hit"));
  else await strikeBack(play, strike, target, natural(rolled));
  return rolled.success;
}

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
    if (await strikeAt(play, strike, target, play.rules.hasAdvantage(attacker, weapon, index))) strike.afterHit = true;
    strike.followUp = true;
    if (isDown(attacker) || weapon.jammed || (target && isDown(target))) break;
  }
  const swept =
    target && weapon.sweep && play.table.combat
      ? play.rules.field.area(play.table, attacker, target, weapon.sweep)
      : [];
  for (const other of swept) {
    if (other !== target && other !== attacker && !isDown(attacker))
      await strikeAt(play, { ...strike, afterHit: false, cleaves: false }, other, false);
  }
  if (target && has(attacker, "invisible")) play.cause({ kind: "cure", who: attacker.id, conditions: ["invisible"] });
}
