import { text, type Text } from "../../rules/text";
import type { CardState } from "./card";
import type { CardUpdate, Plan } from "../commit/plan";

/** The parts of a card that decide whether it may be committed. */
export interface LedgerEntry extends Pick<CardState, "status" | "spent"> {
  id: string;
  key: string;
  follows: string;
}

const COMMITTED: CardState["status"][] = ["done", "waiting", "failed"];

export const isCommitted = ({ status }: Pick<CardState, "status">): boolean => COMMITTED.includes(status);

export const DUPLICATE = text("Refuse.Duplicate");

export const refusal = (id: string, reason: Text): Plan => ({
  id,
  differences: [],
  marks: [{ card: id, state: { status: "refused", reason } }],
});

/** Why a card can't be committed, going by the other cards alone. */
export function objection(card: LedgerEntry, log: readonly LedgerEntry[]): Text | null {
  if (log.some((other) => other.key === card.key && other.id !== card.id && isCommitted(other))) return DUPLICATE;
  if (!card.follows) return null;
  const parent = log.find(({ id }) => id === card.follows);
  if (!parent) return text("Refuse.CardGone");
  if (parent.spent.includes(card.key)) return DUPLICATE;
  return isCommitted(parent) ? null : text("Refuse.CardUndone");
}

export const APPLY = "apply:";

/** Records on a card that one of its buttons has been used. */
export function spendButton(parent: LedgerEntry, key: string): CardUpdate {
  const state = { spent: [...parent.spent, key], ...(key.startsWith(APPLY) && { status: "done" as const }) };
  return { card: parent.id, state };
}

/** Gives a button back, when the card that used it is undone. */
export function unspendButton(parent: Pick<LedgerEntry, "id" | "spent">, key: string): CardUpdate {
  const state = {
    spent: parent.spent.filter((other) => other !== key),
    ...(key.startsWith(APPLY) && { status: "waiting" as const }),
  };
  return { card: parent.id, state };
}
