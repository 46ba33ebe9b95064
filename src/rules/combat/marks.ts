import type { Creature } from "../creatures/types";
import type { Table } from "../engine/table";

/** A number that a rule set has noted on a creature for this fight. */
export function markOf({ fight: { marks } }: Creature, name: string): number | undefined {
  const found = marks.length ? marks.find((entry) => entry.startsWith(`${name}=`)) : undefined;
  return found === undefined ? undefined : Number(found.slice(name.length + 1));
}

export function setMark(table: Table, { who, name, value }: { who: string; name: string; value: number | null }): void {
  const { fight } = table.creature(who);
  fight.marks = [
    ...fight.marks.filter((entry) => !entry.startsWith(`${name}=`)),
    ...(value === null ? [] : [`${name}=${value}`]),
  ];
  if (table.combat) fight.combat = table.combat.id;
}
