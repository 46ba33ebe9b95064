// Treasure that has been put somewhere, and is found once.
import { isHoard, type Hoard } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { isGoods, isStone } from "../items/types";
import { addExactly } from "../money";
import { partyOn } from "../party/place";
import { drawTreasure, orUnpaid } from "../party/treasure";
import { refuse } from "../refusal";
import { text } from "../text";

export function markTaken(draft: Draft, { who }: { who: string }): void {
  const hoard = draft.actor(who);
  if (!isHoard(hoard) || hoard.paid) refuse("Refuse.Taken");
  hoard.paid = true;
}

/** Its items go to the stash, and its coins are returned for the caller to bank. It keeps its list, so that it can be reset. */
async function gather(context: ActionContext, { name, gold, coins, rolls, items }: Contents): Promise<number> {
  const goods = items
    .filter(isGoods)
    .filter(({ quantity }) => quantity > 0)
    .sort((a, b) => Number(isStone(a)) - Number(isStone(b)));
  if (goods.length) context.now({ kind: "receive", who: context.draft.world.partyId, items: goods });
  let found = coins ? Math.max(0, await orUnpaid(context, name, context.rollQuietly(coins, name))) : 0;
  for (const { table, times } of rolls)
    for (let roll = 0; roll < times; roll++)
      found += await orUnpaid(context, name, drawTreasure(context, table.uuid, table.name));
  return addExactly(gold, found);
}

type Contents = Pick<Hoard, "name" | "gold" | "coins" | "rolls" | "items">;

export function takeHoard(context: ActionContext, hoard: Hoard): Promise<number> {
  context.now({ kind: "markTaken", who: hoard.id });
  return gather(context, hoard);
}

export const holdsAnything = ({ gold, coins, rolls, items }: Contents): boolean =>
  Boolean(gold || coins || rolls.length || items.length);

export function noteMissing(context: ActionContext, names: readonly string[]): void {
  for (const name of names)
    context.note(partyOn(context.draft), text("Refuse.Missing", { name }), { secret: true, tone: "hurt" });
}
