// Who goes when, and whose turn is passed over.
import { hindrance, isOut } from "../creatures/conditions";
import { abilityTerm, modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import type { Term } from "../dice/terms";

export const initiativeTerms = (creature: Creature): Term[] => [
  abilityTerm(creature, "dex"),
  ...modifierTerms(creature, "initiative"),
];

/** Whether a creature's turn would pass with nothing to do. */
export const sitsOut = (creature: Creature, round: number): boolean =>
  isOut(creature) || hindrance(creature, round) !== undefined || creature.fight.usedThisRound.includes("action");
