import { hasTalent } from "../creatures/modifiers";
import { isCreature, type Actor, type Keeper } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import type { MagicEconomy } from "../magic/economy";
import { refuse } from "../refusal";
import { text } from "../text";
import { addCopy, carriedItem, itemOn } from "./inventory";
import { isBroken, isGoods, isStone, type Item, type Stone } from "./types";

export const stonesIn = (keeper: Keeper, holder: Item): Stone[] =>
  keeper.items.filter(isStone).filter((stone) => stone.holder === holder.id);

/** The item that a stone is set in. One that no longer has room for it leaves it loose. */
export function holderOf(keeper: Keeper, stone: Stone, magic: MagicEconomy): Item | undefined {
  const holder = stone.holder ? keeper.items.find(({ id }) => id === stone.holder) : undefined;
  if (!holder || isBroken(holder)) return undefined;
  const place = stonesIn(keeper, holder).findIndex(({ id }) => id === stone.id);
  return place < magic.slots(holder) ? holder : undefined;
}

export function requireTown(table: Table, keeper: Actor): void {
  table.require(table.place === "town" || (isCreature(keeper) && hasTalent(keeper, "tinker")), "Refuse.OnlyInTown");
}

export interface Socketing {
  /** The id of a carried item, or a new item from a compendium. */
  item: string | Item;
  /** Blank to take the stone out. */
  holder: string;
}

export async function socket(play: Play, order: Socketing): Promise<void> {
  const { name, img } = typeof order.item === "string" ? carriedItem(play.actor, order.item) : order.item;
  play.headline(name, img);
  play.pay({ kind: "moveStone", who: play.actor.id, item: order.item, holder: order.holder });
  if (order.holder && typeof order.item === "string")
    await play.rules.onEvent(play, { moment: "stoneSet", who: play.actor.id, item: order.item });
}

export function moveStone(table: Table, change: Socketing & { who: string }): void {
  const keeper = table.actor(change.who);
  const stone =
    typeof change.item === "string" ? carriedItem(keeper, change.item) : addCopy(table, keeper, change.item);
  if (!isStone(stone)) refuse("Refuse.NotCrystal", { item: stone.name });
  if (stone.quantity < 1) refuse("Refuse.NoneLeft", { item: stone.name });
  requireTown(table, keeper);
  if (!change.holder) {
    if (!stone.holder) refuse("Refuse.NotSet", { item: stone.name });
    stone.holder = "";
    table.report(keeper, text("Row.Unset", { item: stone.name }));
    return;
  }
  const holder = itemOn(keeper, change.holder, isGoods);
  const about = { item: stone.name, holder: holder.name };
  if (stone.holder === holder.id) refuse("Refuse.AlreadySet", about);
  if (stonesIn(keeper, holder).length >= table.rules.magic.slots(holder)) refuse("Refuse.FocusFull", about);
  const obstacle = table.rules.magic.socketObstacle(keeper, holder, stone);
  if (obstacle) refuse(obstacle.key, obstacle.data);
  // The stone keeps its id, so that macros follow it into the socket. The rest of its stack stays loose.
  if (stone.quantity > 1) addCopy(table, keeper, { ...stone, holder: "", quantity: stone.quantity - 1 });
  stone.quantity = 1;
  stone.holder = holder.id;
  table.report(keeper, text("Row.Set", about));
}
