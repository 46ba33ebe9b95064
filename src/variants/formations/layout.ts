import { fighters } from "../../rules/combat/sides";
import { is } from "../../rules/combat/weapon-traits";
import { has, isFlying } from "../../rules/creatures/conditions";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { itemsOf } from "../../rules/items/summary";
import { isMage } from "../../rules/magic/economy";
import { peopleOn } from "../../rules/retainers/employment";
import { lineUp, stance } from "./fields";

export const ROWS = ["front", "middle", "rear"] as const;
export const COLUMNS = 3;
export const SLOTS = ROWS.length * COLUMNS;
export const FORMATION_SIZE = 6;

/** A slot counts through a side's formations, each row by row from the front. */
export const formationAt = (slot: number): number => Math.floor(slot / SLOTS);
export const rowAt = (slot: number): number => Math.floor(slot / COLUMNS) % ROWS.length;
export const columnAt = (slot: number): number => slot % COLUMNS;

const FRONT_FIRST = [1, 0, 2, 4, 3, 5, 7, 6, 8];
const REAR_FIRST = [7, 6, 8, 4, 3, 5, 1, 0, 2];

const hangsBack = (creature: Creature): boolean =>
  isMage(creature) ||
  itemsOf(creature, "weapon")
    .slice(0, 1)
    .every((weapon) => is(weapon, "ranged"));

export const hasRoom = (taken: Iterable<number>, formation: number): boolean =>
  [...taken].filter((slot) => formationAt(slot) === formation).length < FORMATION_SIZE;

/** Those with a place take it. The rest fill in: fighters from the front, mages and archers from the rear, and fliers last. */
function arrangeSide(creatures: Creature[], slots: Map<string, number>): void {
  const taken = new Set<number>();
  const seat = ({ id }: Creature, slot: number): boolean => {
    if (taken.has(slot) || !hasRoom(taken, formationAt(slot))) return false;
    taken.add(slot);
    slots.set(id, slot);
    return true;
  };
  const inOrder = creatures.toSorted(
    (a, b) =>
      Number(stance.of(a).slot === null) - Number(stance.of(b).slot === null) ||
      Number(isFlying(a)) - Number(isFlying(b)) ||
      (a.name + a.id < b.name + b.id ? -1 : 1),
  );
  const unplaced = inOrder.filter((creature) => {
    const slot = stance.of(creature).slot ?? lineUp.of(creature).slot;
    return slot === null || !seat(creature, slot);
  });
  for (const creature of unplaced) {
    const order = hangsBack(creature) ? REAR_FIRST : FRONT_FIRST;
    for (let first = 0; !order.some((slot) => seat(creature, first + slot));) first += SLOTS;
  }
}

const layouts = new WeakMap<Draft, { count: number; slots: Map<string, number> }>();

export const forgetLayout = (draft: Draft): boolean => layouts.delete(draft);

export const present = (draft: Draft): Creature[] => (draft.combat ? fighters(draft) : peopleOn(draft));

/** Everyone's slot. A summon has none: it is a formation of its own. */
export function slotsOn(draft: Draft): Map<string, number> {
  const count = draft.combat?.fighters.length ?? 0;
  const known = layouts.get(draft);
  if (known?.count === count) return known.slots;
  const slots = new Map<string, number>();
  for (const side of ["party", "foe"])
    arrangeSide(
      present(draft).filter((creature) => creature.side === side && creature.type !== "summon"),
      slots,
    );
  layouts.set(draft, { count, slots });
  return slots;
}

/** Names the formation that a creature's slot belongs to. Fliers make their own. */
export function homeOf(draft: Draft, creature: Creature): string {
  const slot = slotsOn(draft).get(creature.id);
  return slot === undefined ? creature.id : `${creature.side}${formationAt(slot)}${isFlying(creature) ? "air" : ""}`;
}

/** Names the formation that a creature is in. Anyone out of formation stands alone. */
export const formationOf = (draft: Draft, creature: Creature): string =>
  has(creature, "confused") || stance.of(creature).left ? creature.id : homeOf(draft, creature);

export const DISTANCES = ["short", "medium", "long"] as const;

export const distanceOf = (creature: Creature): number => stance.of(creature).distance;
