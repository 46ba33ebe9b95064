// Treasure that is listed in a journal's button, and is found once.
import { copperAsGold, type Coins } from "../buttons/coins";
import { isSameButton, type ButtonPlace } from "../buttons/identity";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { Goods } from "../items/types";
import { partyOn } from "../party/place";
import { bank, drawTreasure, orUnpaid } from "../party/treasure";
import { refusalOf } from "../refusal";
import type { Link } from "../schema/fields";
import { text } from "../text";
import { noteMissing } from "./hoards";
import { rollCount } from "./roster";

/** One thing on the list. A count is a number or dice. */
export type Find = { coins: Coins } | { item: Goods; count: string } | { table: Link; count: string };

/** A button that has paid. */
export interface PaidButton extends ButtonPlace {
  /** What it paid, and how many more things it listed that couldn't be found. */
  paid: string[];
  owed: number;
}

const keyOfFind = (find: Find): string =>
  "coins" in find ? JSON.stringify(find.coins) : "item" in find ? find.item.name : find.table.name;

/** Once a button has paid, all that is left of it is what it couldn't find then, and the GM has since put right. */
function unpaidOf(draft: Draft, place: ButtonPlace, keys: string[]): string[] {
  const party = partyOn(draft);
  const earlier = party.finds.findLast((button) => isSameButton(button, place));
  if (!earlier && !party.found.includes(place.mark)) return keys;
  const unpaid = earlier ? keys.filter((key) => !earlier.paid.includes(key)) : [];
  const isOwed = unpaid.length > 0 && unpaid.length <= (earlier?.owed ?? 0);
  draft.require(isOwed, "Refuse.Taken");
  return isOwed ? unpaid : keys;
}

export const isAllFound = (draft: Draft, { place, finds }: { place: ButtonPlace; finds: Find[] }): boolean =>
  refusalOf(() => unpaidOf(draft, place, finds.map(keyOfFind))) !== undefined;

export function markFound(draft: Draft, { button }: { button: PaidButton }): void {
  unpaidOf(draft, button, button.paid);
  const party = partyOn(draft);
  party.finds = [...party.finds.filter((earlier) => !isSameButton(earlier, button)), button];
}

/** Goods go to the stash, and coins are returned in copper. */
async function collect(context: ActionContext, find: Find): Promise<number> {
  if ("coins" in find) return find.coins.copper * (await rollCount(context, find.coins.formula, ""));
  const count = await rollCount(context, find.count, keyOfFind(find));
  if ("item" in find) {
    const items = [{ ...find.item, quantity: count }];
    if (count) context.now({ kind: "receive", who: context.draft.world.partyId, items });
    return 0;
  }
  const { uuid, name } = find.table;
  let gold = 0;
  for (let roll = 0; roll < count; roll++) gold += await orUnpaid(context, name, drawTreasure(context, uuid, name));
  return gold * 100;
}

export async function findTreasure(
  context: ActionContext,
  { place, finds, missing }: { place: ButtonPlace; finds: Find[]; missing: string[] },
): Promise<void> {
  const keys = finds.map(keyOfFind);
  const unpaid = unpaidOf(context.draft, place, keys);
  context.headline(text("Party.Treasure"), "party:treasure");
  context.now({ kind: "markFound", button: { ...place, paid: keys, owed: missing.length } });
  noteMissing(context, missing);
  let copper = 0;
  for (const find of finds) if (unpaid.includes(keyOfFind(find))) copper += await collect(context, find);
  bank(context, copperAsGold(copper), 0);
}

/** What the party is given or has bought, which can happen any number of times. */
export async function handOut(
  context: ActionContext,
  { finds, missing }: { finds: Find[]; missing: string[] },
): Promise<void> {
  context.headline(text("Steps.give.name"), "party:treasure");
  noteMissing(context, missing);
  let copper = 0;
  for (const find of finds) copper += await collect(context, find);
  if (copperAsGold(copper))
    context.now({ kind: "changeGold", who: context.draft.world.partyId, by: copperAsGold(copper) });
}
