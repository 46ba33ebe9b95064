import { hasTalent } from "../creatures/modifiers";
import { isCreature, type ActorState } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { refuse } from "../refusal";
import { text } from "../text";
import { addCopy, carriedItem, itemOn } from "./inventory";
import { stonesIn } from "./sockets";
import { isGoods, isStone, type ItemState } from "./types";

export function requireTown(draft: Draft, carrier: ActorState): void {
  draft.require(draft.place === "town" || (isCreature(carrier) && hasTalent(carrier, "tinker")), "Refuse.OnlyInTown");
}

export interface Socketing {
  /** The id of a carried item, or a new item from a compendium. */
  item: string | ItemState;
  /** Blank to take the stone out. */
  holder: string;
}

export async function socket(context: ActionContext, order: Socketing): Promise<void> {
  const { name, img } = typeof order.item === "string" ? carriedItem(context.actor, order.item) : order.item;
  context.headline(name, img);
  context.now({ kind: "moveStone", who: context.actor.id, item: order.item, holder: order.holder });
  if (order.holder && typeof order.item === "string")
    await context.rules.onEvent(context, { moment: "stoneSet", who: context.actor.id, item: order.item });
}

export function moveStone(draft: Draft, change: Socketing & { who: string }): void {
  const carrier = draft.actor(change.who);
  const stone =
    typeof change.item === "string" ? carriedItem(carrier, change.item) : addCopy(draft, carrier, change.item);
  if (!isStone(stone)) refuse("Refuse.NotCrystal", { item: stone.name });
  if (stone.quantity < 1) refuse("Refuse.NoneLeft", { item: stone.name });
  requireTown(draft, carrier);
  if (!change.holder) {
    if (!stone.holder) refuse("Refuse.NotSet", { item: stone.name });
    stone.holder = "";
    draft.report(carrier, text("Row.Unset", { item: stone.name }));
    return;
  }
  const holder = itemOn(carrier, change.holder, isGoods);
  const about = { item: stone.name, holder: holder.name };
  if (stone.holder === holder.id) refuse("Refuse.AlreadySet", about);
  if (stonesIn(carrier, holder).length >= draft.rules.magic.slots(holder)) refuse("Refuse.FocusFull", about);
  const obstacle = draft.rules.magic.socketObstacle(carrier, holder, stone);
  if (obstacle) refuse(obstacle.key, obstacle.data);
  // The stone keeps its id, so that macros follow it into the socket. The rest of its stack stays loose.
  if (stone.quantity > 1) addCopy(draft, carrier, { ...stone, holder: "", quantity: stone.quantity - 1 });
  stone.quantity = 1;
  stone.holder = holder.id;
  draft.report(carrier, text("Row.Set", about));
}
