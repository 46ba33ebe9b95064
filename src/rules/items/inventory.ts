import type { Carrier } from "../creatures/types";
import type { Draft } from "../engine/draft";
import { refuse } from "../refusal";
import { MAX_QUANTITY } from "../schema/items";
import { mention } from "../text";
import { isGoods, isStone, type Goods, type ItemState } from "./types";

export const carriedItem = (carrier: Carrier, id: string): ItemState =>
  carrier.items.find((item) => item.id === id) ?? refuse("Refuse.ItemGone", { name: mention(carrier) });

export function itemOn<T extends ItemState>(carrier: Carrier, id: string, fits: (item: ItemState) => item is T): T {
  const item = carriedItem(carrier, id);
  return fits(item) ? item : refuse("Refuse.NotUsable", { item: item.name });
}

export function addCopy<T extends ItemState>(draft: Draft, carrier: Carrier, item: T, id = draft.newId()): T {
  const copy = { ...item, id };
  carrier.items = [...carrier.items, copy];
  return copy;
}

export function removeUnits(carrier: Carrier, item: Goods, quantity: number): void {
  if (!Number.isInteger(quantity) || quantity < 1 || quantity > item.quantity) {
    refuse("Refuse.BadQuantity", { item: item.name, value: String(quantity), max: item.quantity });
  }
  item.quantity -= quantity;
  if (item.quantity === 0) carrier.items = carrier.items.filter((other) => other !== item);
}

/** Only the GM can let a key item go. */
export function requireExpendable(draft: Draft, item: Goods): void {
  draft.require(!item.keyItem, "Refuse.KeyItem", { item: item.name });
}

export function consume(draft: Draft, carrier: Carrier, item: Goods, quantity = 1): void {
  requireExpendable(draft, item);
  removeUnits(carrier, item, quantity);
}

/** Whether units of it are interchangeable. Whatever holds or is held keeps its own row. */
const stacks = (item: Goods): boolean =>
  item.type !== "focus" &&
  item.type !== "nexus" &&
  !("uses" in item && item.uses.max && item.uses.per !== "ever") &&
  !(item.type === "weapon" && item.plus) &&
  !(isStone(item) && item.holder);

/** Of a stack with limited uses, only the top unit is part used. */
export const unused = (item: Goods): Goods => ("usesSpent" in item ? { ...item, usesSpent: 0 } : item);

export const stackFor = (carrier: Carrier, item: Goods): Goods | undefined =>
  stacks(item) && !("usesSpent" in item && item.usesSpent)
    ? carrier.items
        .filter(isGoods)
        .find(
          (other) =>
            other.make === item.make &&
            other.price === item.price &&
            !other.resident === !item.resident &&
            stacks(other),
        )
    : undefined;

export function addUnits(draft: Draft, carrier: Carrier, item: Goods, quantity: number, id?: string): Goods {
  const loose = isStone(item) ? { ...item, holder: "" } : item;
  const stack = stackFor(carrier, loose);
  if (!stack) return addCopy(draft, carrier, { ...loose, quantity }, id);
  if (stack.quantity + quantity > MAX_QUANTITY)
    refuse("Refuse.BadQuantity", { item: item.name, value: quantity, max: MAX_QUANTITY - stack.quantity });
  stack.quantity += quantity;
  return stack;
}

export function useUp(
  draft: Draft,
  { who, item, quantity = 1 }: { who: string; item: string; quantity?: number },
): void {
  const carrier = draft.actor(who);
  consume(draft, carrier, itemOn(carrier, item, isGoods), quantity);
}

/** The list is replaced, since what the item gave its carrier is gone. */
export function ruin(carrier: Carrier, item: Goods): void {
  item.broken = true;
  carrier.items = [...carrier.items];
}
