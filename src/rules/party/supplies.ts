import type { Carrier } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { itemOn, itemsOf, removeUnits, ruin } from "../items/inventory";
import { isGoods, type Goods } from "../items/types";
import { text } from "../text";
import type { Supply } from "../vocabulary";
import { MINUTES } from "./clock";

const stacksOf = (carrier: Carrier, supply: Supply) =>
  [...itemsOf(carrier, "gear"), ...itemsOf(carrier, "consumable")].filter(
    (item) => item.supply === supply && item.quantity > 0 && !item.broken,
  );

/** A unit of several portions goes with its last one. */
export function takePortion(draft: Draft, change: { who: string; item: string }): void {
  const carrier = draft.actor(change.who);
  const item = itemOn(carrier, change.item, isGoods);
  const { portions = 1, wear = 0 } = item;
  if (portions > 1) item.wear = (wear + 1) % portions;
  if (portions === 1 || !item.wear) removeUnits(carrier, item, 1);
}

export const portionsLeft = ({ quantity, portions = 1, wear = 0 }: Goods): number =>
  quantity * portions - (portions > 1 ? wear : 0);

export const daysLeft = ({ keeps = 0, age = 0 }: Goods): number => Math.max(0, Math.ceil(keeps - age / MINUTES.day));

export function ageFood(draft: Draft, carrier: Carrier, minutes: number): void {
  for (const item of carrier.items.filter(isGoods)) {
    if (!item.keeps || item.broken) continue;
    item.age = (item.age ?? 0) + minutes;
    if (item.age <= item.keeps * MINUTES.day) continue;
    ruin(carrier, item);
    draft.report(carrier, text("Row.Spoils", { item: item.name }));
  }
}

export const stockOf = (carrier: Carrier, supply: Supply): number =>
  stacksOf(carrier, supply).reduce((count, stack) => count + portionsLeft(stack), 0);

export function useSupplies(context: ActionContext, carrier: Carrier, supply: Supply, count: number): void {
  let left = count;
  for (const { id, quantity } of stacksOf(carrier, supply)) {
    if (left > 0) context.now({ kind: "useUp", who: carrier.id, item: id, quantity: Math.min(left, quantity) });
    left -= quantity;
  }
}

/** Uses one from the first of these who has any. False if nobody does. */
export function useSupply(context: ActionContext, carriers: Carrier[], supply: Supply): boolean {
  for (const carrier of carriers) {
    const [stack] = stacksOf(carrier, supply);
    if (!stack) continue;
    context.now({ kind: "takePortion", who: carrier.id, item: stack.id });
    return true;
  }
  return false;
}
