import type { Creature } from "../creatures/types";
import { refuse } from "../refusal";
import type { Label } from "../text";
import type { Draft } from "./draft";
import type { Request } from "./requests";

/** A choice that a committed card puts to someone, such as a cleave. Of the offers in one group, one may be taken. */
export interface Offer {
  group: string;
  label: Label;
  request: Request;
  /** It is drawn as a die, and this one is the present choice. */
  die?: "open" | "chosen";
  /** Everyone sees what comes of it, even if its card is private. */
  public?: boolean;
}

/** What an offer relies on: that a creature has not acted, or not been hit, and that the round is the same. */
export interface Stamp {
  who: string;
  /** "action" holds until the creature's action is spent, whatever else it does. */
  field: "lastAct" | "lastHit" | "action";
  value: string;
  round: number | null;
  /** It holds only until this turn has passed. */
  turn?: string;
}

const stateOf = ({ fight }: Creature, field: Stamp["field"]): string =>
  field === "action" ? String(fight.usedThisRound.includes(field)) : fight[field];

export const stamp = (draft: Draft, creature: Creature, field: Stamp["field"], thisRoundOnly = true): Stamp => ({
  who: creature.id,
  field,
  value: stateOf(creature, field),
  round: thisRoundOnly ? (draft.combat?.round ?? 0) : null,
});

export function rely(draft: Draft, { stamps }: { stamps: readonly Stamp[] }): void {
  for (const { who, field, value, round, turn } of stamps) {
    const isLaterRound = round !== null && round !== (draft.combat?.round ?? 0);
    const isLaterTurn = turn !== undefined && turn !== draft.combat?.turn;
    if (stateOf(draft.creature(who), field) !== value || isLaterRound || isLaterTurn) refuse("Refuse.Expired");
  }
}

export function offer(draft: Draft, { offers }: { offers: Offer[] }): void {
  draft.offer(...offers);
}
