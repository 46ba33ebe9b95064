import { abilityTerm, levelTerm, modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { die, requireFormula, type Die } from "../dice/formula";
import { term, type Term } from "../dice/terms";
import type { Consumable, Crystal } from "../items/types";
import type { Rules } from "../rule-set";

/** Anything that delivers a spell. Only a crystal draws on its user's abilities. */
export type Power = Crystal | Consumable;

export interface Amount {
  dice: Die[];
  terms: Term[];
}

function castingAbility(rules: Rules, caster: Creature, power: Power): Term[] {
  if (power.type !== "crystal") return [];
  return [abilityTerm(caster, power.school === "white" && rules.whiteMagicUsesWis ? "wis" : "int")];
}

export const spellCheckTerms = (rules: Rules, caster: Creature, power: Power): Term[] => [
  levelTerm(caster),
  ...castingAbility(rules, caster, power),
  ...modifierTerms(caster, "spellCheck"),
];

export function amountOf(formula: string, power: Power): Amount {
  const { dice, flat } = requireFormula(formula || "0", power.name);
  return { dice, terms: [term(power.name, flat)] };
}

export function spellDamage(rules: Rules, caster: Creature, power: Power, formula: string): Amount {
  const { dice, terms } = amountOf(formula, power);
  return { dice, terms: [...terms, ...castingAbility(rules, caster, power)] };
}

export const heals = ({ spell }: Power): boolean => spell.healing !== "" || spell.healHitDice > 0;

export function spellHealing(caster: Creature, power: Power, patient: Creature): Amount {
  const { dice, terms } = amountOf(power.spell.healing, power);
  const { healHitDice } = power.spell;
  return {
    dice: [...(healHitDice ? [die(patient.hitDie, healHitDice)] : []), ...dice],
    terms: [
      ...terms,
      ...(power.type === "crystal" ? [abilityTerm(caster, "wis")] : []),
      ...modifierTerms(caster, "healing"),
    ],
  };
}
