import type { Keeper } from "../creatures/types";
import type { Play } from "../engine/play";
import { itemsOf } from "../items/inventory";
import type { Supply } from "../vocabulary";

const stacksOf = (keeper: Keeper, supply: Supply) =>
  itemsOf(keeper, "gear").filter((gear) => gear.supply === supply && gear.quantity > 0);

export const stockOf = (keeper: Keeper, supply: Supply): number =>
  stacksOf(keeper, supply).reduce((count, { quantity }) => count + quantity, 0);

export function useSupplies(play: Play, keeper: Keeper, supply: Supply, count: number): void {
  let left = count;
  for (const { id, quantity } of stacksOf(keeper, supply)) {
    if (left > 0) play.pay({ kind: "useUp", who: keeper.id, item: id, quantity: Math.min(left, quantity) });
    left -= quantity;
  }
}

/** Uses one from the first of these who has any. False if nobody does. */
export function useSupply(play: Play, keepers: Keeper[], supply: Supply): boolean {
  const keeper = keepers.find((candidate) => stockOf(candidate, supply) > 0);
  if (keeper) useSupplies(play, keeper, supply, 1);
  return keeper !== undefined;
}
