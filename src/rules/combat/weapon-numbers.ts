import { physicalTerms } from "../creatures/load";
import { abilityTerm, hasTalent, levelTerm, modifierTerms } from "../creatures/modifiers";
import { isBeast, type Creature } from "../creatures/types";
import { die, requireFormula, type Die } from "../dice/formula";
import { term, type Term } from "../dice/terms";
import type { Weapon } from "../items/types";
import type { WeaponProperty } from "../vocabulary";

export const is = (weapon: Weapon, property: WeaponProperty): boolean => weapon.properties.includes(property);

export const isMissile = (weapon: Weapon, thrown = false): boolean => thrown || is(weapon, "ranged");

export function attackTerms(attacker: Creature, weapon: Weapon, missile: boolean): Term[] {
  const addsLevel =
    isBeast(attacker) ||
    hasTalent(attacker, "attackBonus") ||
    (is(weapon, "unarmed") && hasTalent(attacker, "deadlyFists"));
  return [
    ...(addsLevel ? [levelTerm(attacker)] : []),
    ...(missile ? [abilityTerm(attacker, "dex")] : []),
    term(weapon.name, weapon.attackBonus),
    ...modifierTerms(attacker, "attack"),
    ...physicalTerms(attacker),
  ];
}

export interface WeaponDamage {
  dice: Die[];
  terms: Term[];
  capped: boolean;
}

/** The damage die is the smaller of the weapon's die and the wielder's hit die. */
export function weaponDamage(attacker: Creature, weapon: Weapon, missile: boolean): WeaponDamage {
  const { dice, flat } = requireFormula(weapon.damage, weapon.name);
  const cap = isBeast(attacker) ? Infinity : attacker.hitDie;
  return {
    dice: dice.map(({ count, faces }) => die(Math.min(faces, cap), count)),
    terms: [
      term(weapon.name, flat),
      ...(missile ? [] : [abilityTerm(attacker, "str")]),
      ...modifierTerms(attacker, "damage"),
    ],
    capped: dice.some(({ faces }) => faces > cap),
  };
}

export const isLethal = (attacker: Creature, weapon: Weapon): boolean =>
  !is(weapon, "unarmed") || hasTalent(attacker, "deadlyFists");
