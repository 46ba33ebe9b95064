import type { Draft } from "../engine/draft";
import type { Row } from "../engine/events";
import { isGoods, type ItemState } from "./types";

/** What the story turns on counts for more than anything that can be bought. */
const PRICELESS = 1_000_000;

function rankOf(item: ItemState): number {
  if (!isGoods(item)) return 0;
  return item.price + (item.keyItem || item.type === "nexus" ? PRICELESS : 0);
}

export function recordReceipt(draft: Draft, carrier: { id: string }, item: ItemState, amount?: number): void {
  // Two monsters that each drop an antidote make one line.
  const earlier = draft.rows.find(
    (row): row is Row<"received"> => row.event === "received" && row.who === carrier.id && row.item === item.name,
  );
  if (earlier?.amount && amount) earlier.amount += amount;
  else draft.record(carrier, { event: "received", item: item.name, amount, worth: rankOf(item) });
}
