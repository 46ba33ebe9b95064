import type { Carrier } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { consume, itemOn, ruin } from "../items/inventory";
import { itemsOf } from "../items/summary";
import type { Consumable, Gear, ItemState } from "../items/types";
import { text } from "../text";
import type { Supply } from "../vocabulary";
import { MINUTES } from "./clock";

type Provision = Gear | Consumable;

export const isProvision = (item: ItemState): item is Provision => "portions" in item;

const stacksOf = (carrier: Carrier, supply: Supply) =>
  [...itemsOf(carrier, "gear"), ...itemsOf(carrier, "consumable")].filter(
    (item) => item.supply === supply && item.quantity > 0 && !item.broken && !item.keyItem,
  );

/** A unit of several portions goes with its last one. */
export function takePortion(draft: Draft, change: { who: string; item: string }): void {
  const carrier = draft.actor(change.who);
  const item = itemOn(carrier, change.item, isProvision);
  item.eaten = (item.eaten + 1) % item.portions;
  if (!item.eaten) consume(draft, carrier, item);
}

export const portionsLeft = ({ quantity, portions, eaten }: Provision): number =>
  quantity * portions - (eaten % portions);

export const daysLeft = ({ keeps, age }: Provision): number => Math.max(0, Math.ceil(keeps - age / MINUTES.day));

export function ageFood(draft: Draft, carrier: Carrier, minutes: number): void {
  for (const item of carrier.items.filter(isProvision)) {
    if (!item.keeps || item.broken) continue;
    item.age += minutes;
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

const minutesLeft = ({ keeps, age }: Provision): number =>
  keeps ? keeps * MINUTES.day - age : Number.MAX_SAFE_INTEGER;

/** Uses whichever will spoil soonest, or else one from the first of these who has any. False if nobody does. */
export function useSupply(context: ActionContext, carriers: Carrier[], supply: Supply): boolean {
  const [first] = carriers
    .flatMap((carrier) => stacksOf(carrier, supply).map((stack) => ({ who: carrier.id, stack })))
    .sort((a, b) => minutesLeft(a.stack) - minutesLeft(b.stack));
  if (first) context.now({ kind: "takePortion", who: first.who, item: first.stack.id });
  return first !== undefined;
}

/** How many of their meals these would have over so many days, eating first whatever spoils soonest. */
export function mealsFrom(carriers: Carrier[], mouths: number, days: number): number {
  const stacks = carriers.flatMap((carrier) => stacksOf(carrier, "ration"));
  let meals = 0;
  for (const stack of stacks.sort((a, b) => minutesLeft(a) - minutesLeft(b))) {
    const daysItLasts = Math.min(days, Math.floor(minutesLeft(stack) / MINUTES.day) + 1);
    meals = Math.max(meals, Math.min(meals + portionsLeft(stack), mouths * daysItLasts));
  }
  return meals;
}
