import { hasPockets, isCreature, isHoard, type ActorState } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { noteGift } from "../gold";
import { refuse } from "../refusal";
import { mention } from "../text";
import { addCopy, addUnits, itemOn, removeUnits, unused } from "./inventory";
import { recordReceipt } from "./receipts";
import { requireTown } from "./socketing";
import { holderOf, stonesIn } from "./sockets";
import { isGoods, isInnate, isStone, type Goods } from "./types";
import { treasureIn } from "./worth";

/** Moves units of an item. The last unit takes its stones along, still set. */
export function transfer(draft: Draft, from: ActorState, to: ActorState, item: Goods, quantity: number): void {
  if (from === to) refuse("Refuse.SameOwner", { item: item.name });
  if (isInnate(item)) refuse("Refuse.NotTransferable", { item: item.name });
  if (isStone(item) && holderOf(from, item, draft.rules.magic)) requireTown(draft, from);
  const stones = quantity === item.quantity ? stonesIn(from, item) : [];
  removeUnits(from, item, quantity);
  // Whatever moves whole keeps its id, so that a macro works again when it comes back.
  const keepsId = ({ id }: Goods): boolean => !to.items.some((other) => other.id === id);
  const whole = item.quantity === 0 && keepsId(item);
  const arrived =
    whole && item.type === "weapon" && isCreature(to)
      ? addCopy(draft, to, { ...item, quantity }, item.id)
      : addUnits(draft, to, item.quantity ? unused(item) : item, quantity, whole ? item.id : undefined);
  for (const stone of stones) {
    addCopy(draft, to, { ...stone, holder: arrived.id }, keepsId(stone) ? stone.id : undefined);
    removeUnits(from, stone, stone.quantity);
  }
}

export interface Gift {
  item: string;
  to: string;
  quantity?: number;
}

export function give(context: ActionContext, { item: id, to, quantity }: Gift): void {
  const item = itemOn(context.actor, id, isGoods);
  context.headline(item.name, item.img);
  context.now({ kind: "handOver", who: context.actor.id, item: id, to, quantity: quantity ?? item.quantity });
}

export function handOver(draft: Draft, change: Required<Gift> & { who: string }): void {
  const from = draft.actor(change.who);
  const to = draft.actor(change.to);
  const item = itemOn(from, change.item, isGoods);
  const about = { name: mention(to), item: item.name };
  if (to.type === "town" || isHoard(to)) draft.require(false, "Refuse.DoesNotFit", about);
  else if (!hasPockets(to)) refuse("Refuse.DoesNotFit", about);
  noteGift(from, to, treasureIn([{ ...item, quantity: change.quantity }]));
  transfer(draft, from, to, item, change.quantity);
  recordReceipt(draft, to, item, change.quantity);
}
