import type { Creature } from "../creatures/types";
import type { Draft } from "../engine/draft";

/** A number that a rule set has noted on a creature for this fight. */
export function markOf({ fight: { marks } }: Creature, name: string): number | undefined {
  const found = marks.length ? marks.find((entry) => entry.startsWith(`${name}=`)) : undefined;
  return found === undefined ? undefined : Number(found.slice(name.length + 1));
}

export function setMark(draft: Draft, { who, name, value }: { who: string; name: string; value: number | null }): void {
  const { fight } = draft.creature(who);
  fight.marks = [
    ...fight.marks.filter((entry) => !entry.startsWith(`${name}=`)),
    ...(value === null ? [] : [`${name}=${value}`]),
  ];
  if (draft.combat) fight.combat = draft.combat.id;
}
