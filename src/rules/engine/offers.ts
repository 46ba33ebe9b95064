import type { Creature } from "../creatures/types";
import { refuse } from "../refusal";
import type { Label } from "../text";
import type { Request } from "./requests";
import type { Table } from "./table";

/** A choice that a committed card puts to someone, such as a cleave. Of the offers in one group, one may be taken. */
export interface Offer {
  group: string;
  label: Label;
  request: Request;
  /** It is drawn as a die, and this one is the present choice. */
  die?: "open" | "chosen";
}

/** What an offer relies on: that a creature has not acted, or not been hit, and that the round is the same. */
export interface Stamp {
  who: string;
  field: "lastAct" | "lastHit";
  value: string;
  round: number | null;
}

export const stamp = (table: Table, creature: Creature, field: Stamp["field"], thisRoundOnly = true): Stamp => ({
  who: creature.id,
  field,
  value: creature.fight[field],
  round: thisRoundOnly ? (table.combat?.round ?? 0) : null,
});

export function rely(table: Table, { stamps }: { stamps: readonly Stamp[] }): void {
  for (const { who, field, value, round } of stamps) {
    if (table.creature(who).fight[field] !== value || (round !== null && round !== (table.combat?.round ?? 0)))
      refuse("Refuse.Expired");
  }
}

export function offer(table: Table, { offers }: { offers: Offer[] }): void {
  table.offer(...offers);
}
