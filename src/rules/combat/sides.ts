import { isOut } from "../creatures/conditions";
import { isCreature, type Creature } from "../creatures/types";
import type { Table } from "../engine/table";

export const creaturesOn = (table: Table, ids: readonly string[]): Creature[] =>
  ids.map((id) => table.find(id)).filter(isCreature);

export const fighters = (table: Table): Creature[] => creaturesOn(table, table.combat?.fighters ?? []);

export const standing = (table: Table): Creature[] => fighters(table).filter((creature) => !isOut(creature));

export const foesOf = (table: Table, creature: Creature): Creature[] =>
  standing(table).filter(({ side }) => side !== creature.side);

/** Its whole side, itself and the fallen included: those in the fight, or else the party. */
export function alliesOf(table: Table, creature: Creature): Creature[] {
  const present =
    table.combat?.fighters ?? (table.world.members.includes(creature.id) ? table.world.members : [creature.id]);
  return creaturesOn(table, present).filter(({ side }) => side === creature.side);
}

/** 1 once a side has lost someone, and 2 once half of it is down. Each new stage calls for a morale check. */
export function moraleStage(down: number, total: number): number {
  if (down === 0 || down === total) return 0;
  return down * 2 >= total ? 2 : 1;
}
