import { term, type Term } from "../dice/terms";
import { inventoryOf } from "../items/summary";
import type { Modifier } from "../items/types";
import { text, type Label, type Text } from "../text";
import { ABILITIES, type Ability, type Stat, type Talent } from "../vocabulary";
import { CONDITION_MODIFIERS } from "./conditions";
import { isBeast, type Creature } from "./types";

const MAX_HIT_DICE_BONUS = 10;
const [HIT_DICE, LEVEL, BASE] = [text("Term.HitDice"), text("Term.Level"), text("Term.Base")];
const ABILITY_NAMES = Object.fromEntries(ABILITIES.map((ability) => [ability, text(`Ability.${ability}`)])) as Record<
  Ability,
  Text
>;

export const levelBonus = (creature: Creature): number =>
  isBeast(creature) ? Math.min(creature.level, MAX_HIT_DICE_BONUS) : creature.level;

export const levelTerm = (creature: Creature): Term => term(isBeast(creature) ? HIT_DICE : LEVEL, levelBonus(creature));

export const abilityTerm = (creature: Creature, ability: Ability): Term =>
  term(ABILITY_NAMES[ability], creature.abilities[ability]);

function collect(terms: Term[], creature: Creature, stat: Stat, label: Label, modifiers: readonly Modifier[]): void {
  for (const modifier of modifiers) {
    if (modifier.stat === stat) terms.push(term(label, modifier.value + modifier.perLevel * levelBonus(creature)));
  }
}

/** Two castings of one spell, like two causes of one condition, count once. */
function collectEffects(terms: Term[], creature: Creature, stat: Stat): void {
  const { effects } = creature;
  effects.forEach(({ name, title, modifiers, conditions }, index) => {
    if (modifiers.length && effects.findIndex((other) => other.name === name && other.modifiers.length) === index)
      collect(terms, creature, stat, title ?? name, modifiers);
    for (const condition of conditions) {
      const penalties = CONDITION_MODIFIERS[condition];
      if (penalties && effects.findIndex((other) => other.conditions.includes(condition)) === index)
        collect(terms, creature, stat, text(`Condition.${condition}`), penalties);
    }
  });
}

/** Everything that modifies a number, each under its own name. They are added to `terms`. */
export function modifierTerms(creature: Creature, stat: Stat, terms: Term[] = []): Term[] {
  for (const { label, modifiers } of inventoryOf(creature).modifiers) collect(terms, creature, stat, label, modifiers);
  if (creature.perks)
    for (const { label, modifiers } of creature.perks) collect(terms, creature, stat, label, modifiers);
  if (creature.effects.length) collectEffects(terms, creature, stat);
  return terms;
}

export const hasTalent = (creature: Creature, talent: Talent): boolean =>
  inventoryOf(creature).talents.includes(talent);

export const armourTerms = (creature: Creature): Term[] => modifierTerms(creature, "ac", [term(BASE, creature.ac)]);
