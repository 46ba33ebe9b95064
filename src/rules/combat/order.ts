// Who goes when, and whose turn is passed over.
import { hindrance, isOut } from "../creatures/conditions";
import { abilityTerm, modifierTerms } from "../creatures/modifiers";
import { isCreature, type Creature } from "../creatures/types";
import type { Term } from "../dice/terms";
import type { Table } from "../engine/table";
import { standing } from "./sides";

export const initiativeTerms = (creature: Creature): Term[] => [
  abilityTerm(creature, "dex"),
  ...modifierTerms(creature, "initiative"),
];

/** Whether a creature's turn would pass with nothing to do. */
export const sitsOut = (creature: Creature, round: number): boolean =>
  isOut(creature) || hindrance(creature, round) !== undefined || creature.fight.usedThisRound.includes("action");

/** Whether a turn has nothing left in it, while the fight can still go on. */
export function isIdle(table: Table, who: string | null | undefined): boolean {
  const left = standing(table);
  const goesOn = new Set(left.map(({ side }) => side)).size > 1 && left.some((creature) => !hindrance(creature, 0));
  if (!who || !goesOn) return false;
  const creature = table.find(who);
  const round = table.combat?.round ?? 0;
  return !isCreature(creature) || table.rules.actingIn(table, creature).every((other) => sitsOut(other, round));
}
