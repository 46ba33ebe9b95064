import { term, type Term } from "../dice/terms";
import type { Modifier } from "../items/types";
import { text, type Label } from "../text";
import type { Ability, Stat, Talent } from "../vocabulary";
import { CONDITION_MODIFIERS } from "./conditions";
import { isBeast, type Creature } from "./types";

const MAX_HIT_DICE_BONUS = 10;

export const levelBonus = (creature: Creature): number =>
  isBeast(creature) ? Math.min(creature.level, MAX_HIT_DICE_BONUS) : creature.level;

export const levelTerm = (creature: Creature): Term =>
  term(text(isBeast(creature) ? "Term.HitDice" : "Term.Level"), levelBonus(creature));

export const abilityTerm = (creature: Creature, ability: Ability): Term =>
  term(text(`Ability.${ability}`), creature.abilities[ability]);

/** Everything that modifies a number, each under its own name. */
export function modifierTerms(creature: Creature, stat: Stat): Term[] {
  const terms: Term[] = [];
  const collect = (label: Label, modifiers: readonly Modifier[]): void => {
    for (const modifier of modifiers) {
      if (modifier.stat === stat) terms.push(term(label, modifier.value + modifier.perLevel * levelBonus(creature)));
    }
  };
  for (const item of creature.items) if (item.type !== "class") collect(item.name, item.modifiers);
  if (!creature.effects.length) return terms;
  // Two castings of one spell, like two causes of one condition, count once.
  const spells = new Map(
    creature.effects.filter(({ modifiers }) => modifiers.length).map(({ name, modifiers }) => [name, modifiers]),
  );
  for (const [name, modifiers] of spells) collect(name, modifiers);
  for (const condition of new Set(creature.effects.flatMap(({ conditions }) => conditions))) {
    collect(text(`Condition.${condition}`), CONDITION_MODIFIERS[condition] ?? []);
  }
  return terms;
}

export const hasTalent = (creature: Creature, talent: Talent): boolean =>
  creature.items.some((item) => item.type === "feature" && item.talents.includes(talent));

export const armourTerms = (creature: Creature): Term[] => [
  term(text("Term.Base"), creature.ac),
  ...modifierTerms(creature, "ac"),
];
