import { abilityTerm, checkLevelTerm, modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { die, requireFormula, type Die } from "../dice/formula";
import { term, type Term } from "../dice/terms";
import { holderOf } from "../items/sockets";
import type { Consumable, Crystal, Spell } from "../items/types";
import type { Rules } from "../rule-set";
import type { Shape } from "../vocabulary";

/** Anything that delivers a spell. Only a crystal draws on its user's abilities. */
export type Power = Crystal | Consumable;

export interface Amount {
  dice: Die[];
  terms: Term[];
}

export const isOffensive = ({ target }: Spell): boolean => target === "foe" || target === "area" || target === "foes";

export const shapeOf = ({ line }: Spell): Shape => (line ? "line" : "group");

export const takesMany = ({ target, chain }: Spell): boolean =>
  chain || target === "area" || target === "foes" || target === "allies";

/** The caster's ability, their modifiers, and what the focus adds. */
function castingTerms(rules: Rules, caster: Creature, power: Power, stat: "spellCheck" | "spellDamage"): Term[] {
  if (power.type !== "crystal") return [];
  const focus = holderOf(caster, power, rules.magic);
  const boosts = focus?.type === "focus" && ["", power.spell.damageType].includes(focus.boost.element);
  const ability = abilityTerm(caster, power.school === "white" && rules.whiteMagicUsesWis ? "wis" : "int");
  return [
    ...(stat === "spellDamage" && rules.magic.castingTerms(caster, power) ? [] : [ability]),
    ...(boosts ? [term(focus.name, focus.boost[stat])] : []),
    ...modifierTerms(caster, stat),
  ];
}

export const spellCheckTerms = (rules: Rules, caster: Creature, power: Power): Term[] => [
  checkLevelTerm(caster),
  ...castingTerms(rules, caster, power, "spellCheck"),
  ...modifierTerms(caster, "d20"),
];

export function amountOf(formula: string, { name }: { name: string }): Amount {
  const { dice, flat } = requireFormula(formula || "0", name);
  return { dice, terms: [term(name, flat)] };
}

export function spellDamage(rules: Rules, caster: Creature, power: Power, formula: string): Amount {
  const { dice, terms } = amountOf(formula, power);
  return {
    dice: power.type === "crystal" ? rules.magic.damageDice(caster, dice) : dice,
    terms: [...terms, ...castingTerms(rules, caster, power, "spellDamage")],
  };
}

export const heals = ({ spell }: Power): boolean => spell.healing !== "" || spell.healHitDice > 0 || spell.revive;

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

/** Refuses a spell with a broken formula, before anything is rolled. */
export function requireSound(power: Power): void {
  const { damage, healing, undeadDamage, restoreMana, leech, enchant, burst } = power.spell;
  for (const formula of [damage, healing, undeadDamage, restoreMana, leech, enchant, burst])
    if (formula) requireFormula(formula, power.name);
}
