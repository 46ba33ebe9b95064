import { isOut } from "../creatures/conditions";
import { isCreature, type Creature } from "../creatures/types";
import type { Draft } from "../engine/draft";

export function creaturesOn(draft: Draft, ids: readonly string[]): Creature[] {
  const creatures: Creature[] = [];
  for (const id of ids) {
    const actor = draft.find(id);
    if (isCreature(actor)) creatures.push(actor);
  }
  return creatures;
}

export const fighters = (draft: Draft): Creature[] => creaturesOn(draft, draft.combat?.fighters ?? []);

export const standing = (draft: Draft): Creature[] => fighters(draft).filter((creature) => !isOut(creature));

export const foesOf = (draft: Draft, { side }: Creature): Creature[] =>
  fighters(draft).filter((other) => other.side !== side && !isOut(other));

/** Its whole side, itself and the fallen included: those in the fight, or else the party. */
export function alliesOf(draft: Draft, creature: Creature): Creature[] {
  const present =
    draft.combat?.fighters ?? (draft.world.members.includes(creature.id) ? draft.world.members : [creature.id]);
  return creaturesOn(draft, present).filter(({ side }) => side === creature.side);
}

/** 1 once a side has lost someone, and 2 once half of it is down. Each new stage calls for a morale check. */
export function moraleStage(down: number, total: number): number {
  if (down === 0 || down === total) return 0;
  return down * 2 >= total ? 2 : 1;
}

export const MAX_FIGHTERS = 100;
