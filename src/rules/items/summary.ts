import type { Carrier } from "../creatures/types";
import type { Modifier } from "../schema/modifiers";
import type { Talent } from "../vocabulary";
import { isBroken, isStone, type ItemOf, type ItemState, type Stone } from "./types";

/** What every roll needs from an inventory. Reading the items one by one each time is most of a forecast's work. */
export interface Summary {
  modifiers: { label: string; modifiers: Modifier[] }[];
  talents: Talent[];
  stones: Stone[];
  byType: { [T in ItemState["type"]]?: ItemOf<T>[] };
}

const summaries = new WeakMap<readonly ItemState[], Summary>();

function summarise(items: readonly ItemState[]): Summary {
  const summary: Summary = { modifiers: [], talents: [], stones: [], byType: {} };
  summaries.set(items, summary);
  for (const item of items) {
    ((summary.byType[item.type] ??= []) as ItemState[]).push(item);
    if ("modifiers" in item && item.modifiers.length && item.type !== "armour" && !isBroken(item))
      summary.modifiers.push({ label: item.name, modifiers: item.modifiers });
    if (isStone(item)) summary.stones.push(item);
    if (item.type === "feature") summary.talents.push(...item.talents);
  }
  return summary;
}

/** A list of items is replaced, never changed, so its summary holds for as long as the list is the same. */
export const inventoryOf = ({ items }: Carrier): Summary => summaries.get(items) ?? summarise(items);

export const itemsOf = <T extends ItemState["type"]>(carrier: Carrier, type: T): readonly ItemOf<T>[] =>
  inventoryOf(carrier).byType[type] ?? [];
