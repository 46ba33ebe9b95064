import type { Keeper } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { itemOn, itemsOf, removeUnits, ruin } from "../items/inventory";
import { isGoods, type Goods } from "../items/types";
import { text } from "../text";
import type { Supply } from "../vocabulary";
import { MINUTES } from "./clock";

const stacksOf = (keeper: Keeper, supply: Supply) =>
  [...itemsOf(keeper, "gear"), ...itemsOf(keeper, "consumable")].filter(
    (item) => item.supply === supply && item.quantity > 0 && !item.broken,
  );

/** A unit of several portions goes with its last one. */
export function takePortion(table: Table, change: { who: string; item: string }): void {
  const keeper = table.actor(change.who);
  const item = itemOn(keeper, change.item, isGoods);
  const { portions = 1, wear = 0 } = item;
  if (portions > 1) item.wear = (wear + 1) % portions;
  if (portions === 1 || !item.wear) removeUnits(keeper, item, 1);
}

export const portionsLeft = ({ quantity, portions = 1, wear = 0 }: Goods): number =>
  quantity * portions - (portions > 1 ? wear : 0);

export const daysLeft = ({ keeps = 0, age = 0 }: Goods): number => Math.max(0, Math.ceil(keeps - age / MINUTES.day));

export function ageFood(table: Table, keeper: Keeper, minutes: number): void {
  for (const item of keeper.items.filter(isGoods)) {
    if (!item.keeps || item.broken) continue;
    item.age = (item.age ?? 0) + minutes;
    if (item.age <= item.keeps * MINUTES.day) continue;
    ruin(keeper, item);
    table.report(keeper, text("Row.Spoils", { item: item.name }));
  }
}

export const stockOf = (keeper: Keeper, supply: Supply): number =>
  stacksOf(keeper, supply).reduce((count, stack) => count + portionsLeft(stack), 0);

export function useSupplies(play: Play, keeper: Keeper, supply: Supply, count: number): void {
  let left = count;
  for (const { id, quantity } of stacksOf(keeper, supply)) {
    if (left > 0) play.pay({ kind: "useUp", who: keeper.id, item: id, quantity: Math.min(left, quantity) });
    left -= quantity;
  }
}

/** Uses one from the first of these who has any. False if nobody does. */
export function useSupply(play: Play, keepers: Keeper[], supply: Supply): boolean {
  for (const keeper of keepers) {
    const [stack] = stacksOf(keeper, supply);
    if (!stack) continue;
    play.pay({ kind: "takePortion", who: keeper.id, item: stack.id });
    return true;
  }
  return false;
}
