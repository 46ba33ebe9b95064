import { markOf } from "../../combat/marks";
import { fighters } from "../../combat/sides";
import { is } from "../../combat/weapon-numbers";
import { has, isFlying } from "../../creatures/conditions";
import type { Creature } from "../../creatures/types";
import type { Table } from "../../engine/table";
import { itemsOf } from "../../items/inventory";
import { isMage } from "../../magic/economy";
import { peopleOn } from "../../retainers/employment";

declare module "../../creatures/types" {
  interface Living {
    /** The place that it takes when a fight starts. Null leaves that to the rules. */
    slot?: number | null;
  }
}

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

/** Those with a place take it. The rest fill in: fighters from the front, mages and archers from the rear. */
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
      Number(markOf(a, "slot") === undefined) - Number(markOf(b, "slot") === undefined) || (a.id < b.id ? -1 : 1),
  );
  const unplaced = inOrder.filter((creature) => {
    const slot = markOf(creature, "slot") ?? creature.slot ?? null;
    return slot === null || !seat(creature, slot);
  });
  for (const creature of unplaced) {
    const order = hangsBack(creature) ? REAR_FIRST : FRONT_FIRST;
    for (let first = 0; !order.some((slot) => seat(creature, first + slot));) first += SLOTS;
  }
}

const layouts = new WeakMap<Table, { count: number; slots: Map<string, number> }>();

export const forgetLayout = (table: Table): boolean => layouts.delete(table);

export const present = (table: Table): Creature[] => (table.combat ? fighters(table) : peopleOn(table));

/** Everyone's slot. A summon has none: it is a formation of its own. */
export function slotsOn(table: Table): Map<string, number> {
  const count = table.combat?.fighters.length ?? 0;
  const known = layouts.get(table);
  if (known?.count === count) return known.slots;
  const slots = new Map<string, number>();
  for (const side of ["party", "foe"])
    arrangeSide(
      present(table).filter((creature) => creature.side === side && creature.type !== "summon"),
      slots,
    );
  layouts.set(table, { count, slots });
  return slots;
}

/** Names the formation that a creature's slot belongs to. Fliers make their own. */
export function homeOf(table: Table, creature: Creature): string {
  const slot = slotsOn(table).get(creature.id);
  return slot === undefined ? creature.id : `${creature.side}${formationAt(slot)}${isFlying(creature) ? "air" : ""}`;
}

/** Names the formation that a creature is in. Anyone out of formation stands alone. */
export const formationOf = (table: Table, creature: Creature): string =>
  has(creature, "confused") || markOf(creature, "left") ? creature.id : homeOf(table, creature);

export const DISTANCES = ["short", "medium", "long"] as const;

export const distanceOf = (creature: Creature): number => markOf(creature, "distance") ?? 0;
