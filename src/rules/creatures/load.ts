import { sum, term, type Term } from "../dice/terms";
import { isGoods } from "../items/types";
import { text } from "../text";
import { abilityTerm, modifierTerms } from "./modifiers";
import { isBeast, type Creature } from "./types";

const BASE_CAPACITY = 10;

export const capacityTerms = (creature: Creature): Term[] => [
  term(text("Term.Base"), BASE_CAPACITY),
  abilityTerm(creature, "str"),
  ...modifierTerms(creature, "carry"),
];

export const carried = (creature: Creature): number =>
  creature.items.reduce(
    (count, item) => count + (isGoods(item) && item.encumbers && !item.keyItem ? item.quantity : 0),
    0,
  );

/** What weighs on attacks and on STR, DEX and CON rolls. */
export function physicalTerms(creature: Creature, terms: Term[] = []): Term[] {
  const excess = isBeast(creature) ? 0 : carried(creature) - sum(capacityTerms(creature));
  if (excess > 0) terms.push(term(text("Term.Overloaded"), -excess));
  return modifierTerms(creature, "physical", terms);
}
