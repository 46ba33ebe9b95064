import { physicalTerms } from "../creatures/load";
import { abilityTerm, hasTalent, levelTerm, modifierTerms } from "../creatures/modifiers";
import { isBeast, type Creature } from "../creatures/types";
import { die, type Die } from "../dice/formula";
import { amountOf } from "../dice/scaling";
import { sum, term, type Term } from "../dice/terms";
import { itemsOf } from "../items/summary";
import type { Weapon } from "../items/types";
import type { Rules } from "../rule-set";
import { text } from "../text";
import { bears, is } from "./weapon-traits";

/** A rider holds a cavalry weapon in one hand. */
export const takesBothHands = (wielder: Creature, weapon: Weapon): boolean =>
  is(weapon, "twoHanded") && !(wielder.mounted && bears(weapon, "cavalry"));

function mightTerm(attacker: Creature, weapon: Weapon): Term {
  const strength = abilityTerm(attacker, "str");
  const dexterity = bears(weapon, "finesse") ? abilityTerm(attacker, "dex") : strength;
  return dexterity.value > strength.value ? dexterity : strength;
}

export function attackTerms(rules: Rules, attacker: Creature, weapon: Weapon, missile: boolean): Term[] {
  const addsLevel =
    isBeast(attacker) ||
    hasTalent(attacker, "attackBonus") ||
    (is(weapon, "unarmed") && hasTalent(attacker, "deadlyFists"));
  const terms = addsLevel ? [levelTerm(attacker)] : [];
  if (missile) terms.push(abilityTerm(attacker, "dex"));
  else modifierTerms(attacker, "meleeAttack", terms);
  terms.push(term(weapon.name, weapon.attackBonus + rules.plusOf(weapon)));
  modifierTerms(attacker, "attack", terms);
  modifierTerms(attacker, "d20", terms);
  return physicalTerms(attacker, terms);
}

export interface WeaponDamage {
  dice: Die[];
  /** The weapon's own flat damage comes first. */
  terms: Term[];
  capped: boolean;
}

/** The damage die is the smaller of the weapon's die and the wielder's hit die. */
export function weaponDamage(
  rules: Rules,
  attacker: Creature,
  weapon: Weapon,
  missile: boolean,
  improvised = false,
): WeaponDamage {
  const { dice, terms } = amountOf(improvised ? weapon.improvised : weapon.damage, weapon.name, attacker);
  const cap = isBeast(attacker) ? Infinity : attacker.hitDie;
  terms[0] = term(weapon.name, (terms[0]?.value ?? 0) + rules.plusOf(weapon));
  terms.push(term(text("Field.charge"), weapon.charge));
  if (!missile) terms.push(mightTerm(attacker, weapon));
  return {
    dice: dice.map(({ count, faces }) => die(Math.min(faces, cap), count)),
    terms: modifierTerms(attacker, "damage", terms),
    capped: dice.some(({ faces }) => faces > cap),
  };
}

export const strikesOf = (attacker: Creature, weapon: Weapon): number =>
  weapon.strikes +
  (is(weapon, "unarmed") || is(weapon, "natural") ? Math.max(0, sum(modifierTerms(attacker, "unarmedStrikes"))) : 0);

export const isLethal = (attacker: Creature, weapon: Weapon): boolean =>
  !is(weapon, "unarmed") ||
  hasTalent(attacker, "deadlyFists") ||
  itemsOf(attacker, "weapon").some((worn) => bears(worn, "gloves") && !worn.broken);
