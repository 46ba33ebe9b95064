import { isCreature, type Actor } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { addCopy, addUnits, itemOn, removeUnits } from "./inventory";
import { holderOf, requireTown, stonesIn } from "./sockets";
import { isGoods, isStone, type Goods, type Item } from "./types";

/** Fists and claws are weapons, and pages and prayers are spells, but none of them are things. */
export function isInnate(item: Item): boolean {
  if (item.type === "crystal") return item.form === "page" || item.form === "prayer";
  return item.type === "weapon" && (item.properties.includes("unarmed") || item.properties.includes("natural"));
}

/** Moves units of an item. The last unit takes its stones along, still set. */
export function transfer(table: Table, from: Actor, to: Actor, item: Goods, quantity: number): void {
  if (from === to) refuse("Refuse.SameOwner", { item: item.name });
  if (isInnate(item)) refuse("Refuse.NotTransferable", { item: item.name });
  if (isStone(item) && holderOf(from, item, table.rules.magic)) requireTown(table, from);
  const stones = quantity === item.quantity ? stonesIn(from, item) : [];
  removeUnits(from, item, quantity);
  // Whatever moves whole keeps its id, so that a macro works again when it comes back.
  const keepsId = ({ id }: Goods): boolean => !to.items.some((other) => other.id === id);
  const whole = item.quantity === 0 && keepsId(item);
  const arrived =
    whole && item.type === "weapon" && isCreature(to)
      ? addCopy(table, to, { ...item, quantity }, item.id)
      : addUnits(table, to, item, quantity, whole ? item.id : undefined);
  for (const stone of stones) {
    addCopy(table, to, { ...stone, holder: arrived.id }, keepsId(stone) ? stone.id : undefined);
    removeUnits(from, stone, stone.quantity);
  }
}

export interface Gift {
  item: string;
  to: string;
  quantity?: number;
}

export function give(play: Play, { item: id, to, quantity }: Gift): void {
  const item = itemOn(play.actor, id, isGoods);
  play.headline(item.name, item.img);
  play.pay({ kind: "handOver", who: play.actor.id, item: id, to, quantity: quantity ?? item.quantity });
}

export function handOver(table: Table, change: Required<Gift> & { who: string }): void {
  const [from, to] = [table.actor(change.who), table.actor(change.to)];
  const item = itemOn(from, change.item, isGoods);
  if (to.type === "summon" || (to.type === "town" && !table.force))
    refuse("Refuse.DoesNotFit", { name: mention(to), item: item.name });
  transfer(table, from, to, item, change.quantity);
  table.report(to, text("Row.Receives", { item: item.name }), { amount: change.quantity });
}
