import { sum, term, type Term } from "../dice/terms";
import { inventoryOf } from "../items/summary";
import type { Modifier } from "../schema/modifiers";
import { text, type Label, type Text } from "../text";
import { ABILITIES, isOneOf, SKILLS, type Ability, type Stat, type Talent } from "../vocabulary";
import { CONDITION_MODIFIERS } from "./conditions";
import { isBeast, type Creature } from "./types";

const MAX_HIT_DICE_BONUS = 10;
const CLASS_LEVEL = 3;
const HIT_DICE = text("Term.HitDice");
const LEVEL = text("Term.Level");
const BASE = text("Term.Base");
const ABILITY_NAMES = Object.fromEntries(ABILITIES.map((ability) => [ability, text(`Ability.${ability}`)])) as Record<
  Ability,
  Text
>;

export const levelBonus = (creature: Creature): number =>
  isBeast(creature) ? Math.min(creature.level, MAX_HIT_DICE_BONUS) : creature.level;

/** Past level 3, checks, saves and spell checks gain 1 for every three levels. */
export const checkLevelTerm = (creature: Creature): Term =>
  isBeast(creature) || creature.level <= CLASS_LEVEL
    ? levelTerm(creature)
    : term(LEVEL, CLASS_LEVEL + Math.floor((creature.level - CLASS_LEVEL) / CLASS_LEVEL));

/** Skills, pummel and surprise dice stop at level 3. */
export const skillLevel = (creature: Creature): number =>
  isBeast(creature) ? levelBonus(creature) : Math.min(creature.level, CLASS_LEVEL);

const stopsGrowing = (stat: Stat): boolean =>
  stat === "unarmedStrikes" || stat === "surpriseDice" || isOneOf(SKILLS, stat);

export const levelTerm = (creature: Creature): Term => term(isBeast(creature) ? HIT_DICE : LEVEL, levelBonus(creature));

export const abilityTerm = (creature: Creature, ability: Ability): Term =>
  term(
    ABILITY_NAMES[ability],
    creature.abilities[ability] + (ability === "dex" ? sum(modifierTerms(creature, "dex")) : 0),
  );

function collect(terms: Term[], creature: Creature, stat: Stat, label: Label, modifiers: readonly Modifier[]): void {
  for (const modifier of modifiers) {
    if (modifier.stat !== stat) continue;
    const level = stopsGrowing(stat) ? skillLevel(creature) : levelBonus(creature);
    terms.push(term(label, modifier.value + modifier.perLevel * level));
  }
}

/** Two castings of one spell, like two causes of one condition, count once. */
function collectEffects(terms: Term[], creature: Creature, stat: Stat): void {
  const { effects } = creature;
  effects.forEach(({ name, part, title, modifiers, conditions }, index) => {
    if (
      modifiers.length &&
      effects.findIndex((other) => other.name === name && other.part === part && other.modifiers.length) === index
    )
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
