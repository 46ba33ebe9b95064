// Items that work only so many times in a fight, in a day or in all.
import { spend } from "../combat/spending";
import type { Carrier, Creature } from "../creatures/types";
import type { Draft } from "../engine/draft";
import { consume, itemOn } from "./inventory";
import { isGoods, isUsable, type Aimed, type Nexus, type Power } from "./types";

/** A fight's uses are entries on their user, so that they go with the fight. */
const entryFor = ({ id }: Aimed, use: number): string => (use ? `${id}#${use}` : id);

export function usesLeft(item: Aimed | Nexus, user?: Creature): number {
  const { max, per } = item.uses;
  if (!max) return Infinity;
  if (per !== "fight" || item.type === "nexus") return Math.max(0, max - item.usesSpent);
  let left = max;
  while (left && user?.fight.usedThisFight.includes(entryFor(item, max - left))) left--;
  return left;
}

/** A consumable with uses in all or by the day outlasts each of them. A limit for each fight only rations it. */
export const isUsedUp = (power: Power): boolean =>
  power.type === "consumable" && !power.reusable && (!power.uses.max || power.uses.per === "fight");

export function spendUse(draft: Draft, change: { who: string; item: string }): void {
  const user = draft.creature(change.who);
  const item = itemOn(user, change.item, isUsable);
  const { max, per } = item.uses;
  const left = usesLeft(item, user);
  draft.require(left > 0, `Refuse.NoUses.${per}`, { item: item.name });
  if (!max || !left || item.type === "nexus") return;
  if (per === "fight") spend(draft, { who: user.id, use: entryFor(item, max - left), per });
  else if (per === "ever" && left === 1 && isGoods(item) && item.quantity > 1) {
    // The spent one is thrown away, and the next is fresh.
    item.usesSpent = 0;
    consume(draft, user, item);
  } else item.usesSpent++;
}

export function restoreDailyUses({ items }: Carrier): void {
  for (const item of items) if (isUsable(item) && item.uses.per === "day") item.usesSpent = 0;
}
