// Who goes when, and whose turn is passed over.
import { hindrance, isOut } from "../creatures/conditions";
import { abilityTerm, modifierTerms } from "../creatures/modifiers";
import { isCreature, type Creature } from "../creatures/types";
import type { Term } from "../dice/terms";
import type { Draft } from "../engine/draft";
import { standing } from "./sides";

export const initiativeTerms = (creature: Creature): Term[] => [
  abilityTerm(creature, "dex"),
  ...modifierTerms(creature, "initiative"),
];

/** Whether a creature's turn would pass with nothing to do. */
export const sitsOut = (creature: Creature, round: number): boolean =>
  isOut(creature) || hindrance(creature, round) !== undefined || creature.fight.usedThisRound.includes("action");

/** Whether a turn has nothing left in it, while the fight can still go on. */
export function isIdle(draft: Draft, who: string | null | undefined): boolean {
  const left = standing(draft);
  const goesOn = new Set(left.map(({ side }) => side)).size > 1 && left.some((creature) => !hindrance(creature, 0));
  if (!who || !goesOn) return false;
  const creature = draft.find(who);
  const round = draft.combat?.round ?? 0;
  return !isCreature(creature) || draft.rules.actingIn(draft, creature).every((other) => sitsOut(other, round));
}
