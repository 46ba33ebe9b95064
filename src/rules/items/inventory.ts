import type { Keeper } from "../creatures/types";
import type { Table } from "../engine/table";
import { refuse } from "../refusal";
import { mention } from "../text";
import { inventoryOf } from "./summary";
import { isGoods, isStone, type Goods, type Item, type ItemOf } from "./types";

export const MAX_QUANTITY = 9999;

export const itemsOf = <T extends Item["type"]>(keeper: Keeper, type: T): readonly ItemOf<T>[] =>
  inventoryOf(keeper).byType[type] ?? [];

export const carriedItem = (keeper: Keeper, id: string): Item =>
  keeper.items.find((item) => item.id === id) ?? refuse("Refuse.ItemGone", { name: mention(keeper) });

export function itemOn<T extends Item>(keeper: Keeper, id: string, fits: (item: Item) => item is T): T {
  const item = carriedItem(keeper, id);
  return fits(item) ? item : refuse("Refuse.NotUsable", { item: item.name });
}

export function addCopy<T extends Item>(table: Table, keeper: Keeper, item: T, id = table.newId()): T {
  const copy = { ...item, id };
  keeper.items = [...keeper.items, copy];
  return copy;
}

export function removeUnits(keeper: Keeper, item: Goods, quantity: number): void {
  if (!Number.isInteger(quantity) || quantity < 1 || quantity > item.quantity) {
    refuse("Refuse.BadQuantity", { item: item.name, value: String(quantity), max: item.quantity });
  }
  item.quantity -= quantity;
  if (item.quantity === 0) keeper.items = keeper.items.filter((other) => other !== item);
}

/** Whether units of it are interchangeable. Whatever holds or is held keeps its own row. */
const stacks = (item: Goods): boolean =>
  item.type !== "focus" &&
  item.type !== "nexus" &&
  !(item.type === "weapon" && item.plus) &&
  !(isStone(item) && item.holder);

export const stackFor = (keeper: Keeper, item: Goods): Goods | undefined =>
  stacks(item)
    ? keeper.items
        .filter(isGoods)
        .find(
          (other) =>
            other.make === item.make &&
            other.price === item.price &&
            !other.resident === !item.resident &&
            stacks(other),
        )
    : undefined;

export function addUnits(table: Table, keeper: Keeper, item: Goods, quantity: number, id?: string): Goods {
  const loose = isStone(item) ? { ...item, holder: "" } : item;
  const stack = stackFor(keeper, loose);
  if (!stack) return addCopy(table, keeper, { ...loose, quantity }, id);
  if (stack.quantity + quantity > MAX_QUANTITY)
    refuse("Refuse.BadQuantity", { item: item.name, value: quantity, max: MAX_QUANTITY - stack.quantity });
  stack.quantity += quantity;
  return stack;
}

export function useUp(
  table: Table,
  { who, item, quantity = 1 }: { who: string; item: string; quantity?: number },
): void {
  const keeper = table.actor(who);
  removeUnits(keeper, itemOn(keeper, item, isGoods), quantity);
}

/** The list is replaced, since what the item gave its keeper is gone. */
export function ruin(keeper: Keeper, item: Goods): void {
  item.broken = true;
  keeper.items = [...keeper.items];
}
