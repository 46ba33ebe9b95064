import type { Creature } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { refuse } from "../refusal";
import { mention } from "../text";

/** Each character has one full-turn task in a town turn. */
export function occupy(table: Table, { who }: { who: string }): void {
  const creature = table.creature(who);
  if (creature.type !== "character") refuse("Refuse.NotCharacter");
  table.require(table.place === "town", "Refuse.NotInTown");
  table.require(!creature.busy, "Refuse.Busy", { name: mention(creature) });
  creature.busy = true;
}

export function takeTask(play: Play, creature: Creature): void {
  play.pay({ kind: "occupy", who: creature.id });
}
