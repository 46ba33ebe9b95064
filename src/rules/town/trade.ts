import type { Keeper, Town } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { isInnate } from "../items/give";
import { addUnits, itemOn, MAX_QUANTITY, removeUnits } from "../items/inventory";
import { stonesIn } from "../items/sockets";
import { isGoods, type Goods } from "../items/types";
import { addGold, toGold } from "../money";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { requireInTown, shelfOf, slotsOn, townAt, unitsOn } from "./stock";

/** Whole silver per unit, rounded against the customer, so that trading back and forth never gains. */
const silverOf = (price: number): number => Math.round(price * 1e6) / 1e5;
export const buyingPrice = ({ price }: Goods, quantity = 1): number => toGold(Math.ceil(silverOf(price)) * quantity);
export const sellingPrice = ({ price }: Goods, quantity = 1): number =>
  toGold(Math.floor(silverOf(price) / 2) * quantity);

export const isEndless = (item: Goods): boolean => item.rarity === "common" && !item.resident;

export interface Deal {
  to: string;
  item: string;
  quantity: number;
}

interface Settlement extends Deal {
  who: string;
  /** What the card quoted. */
  price: number;
}

const wareIn = (town: Town, id: string): Goods =>
  town.items.filter(isGoods).find((item) => item.id === id) ?? refuse("Refuse.WareGone");

function customer(table: Table, id: string): Keeper {
  const actor = table.actor(id);
  return actor.type === "summon" || actor.type === "town" ? refuse("Refuse.NotCharacter") : actor;
}

export function purchase(
  table: Table,
  { who, to, item: id, quantity, price, sellsOut }: Settlement & { sellsOut: boolean },
): void {
  const [buyer, town] = [customer(table, who), townAt(table, to)];
  const item = wareIn(town, id);
  requireInTown(table, town);
  table.require(!town.soldOut.includes(id), "Refuse.SoldOut", { item: item.name });
  removeUnits(town, isEndless(item) ? { ...item, quantity: MAX_QUANTITY } : item, quantity);
  if (buyingPrice(item, quantity) !== price) refuse("Refuse.PriceChanged", { item: item.name });
  addGold(buyer, -price);
  addUnits(table, buyer, { ...item, resident: false }, quantity);
  table.report(buyer, text("Row.Buys", { item: item.name, quantity }), { amount: price, tone: "gold" });
  if (!sellsOut) return;
  town.soldOut = [...town.soldOut, id];
  table.report(town, text("Row.SoldOut", { item: item.name }));
}

export async function buy(play: Play, { to, item: id, quantity }: Deal): Promise<void> {
  const town = townAt(play.table, to);
  const item = wareIn(town, id);
  const sellsOut = isEndless(item) && quantity > town.bulkLimit && (await play.chance(1));
  play.headline(item.name, item.img);
  play.remark(town.name);
  play.pay({
    kind: "purchase",
    who: play.actor.id,
    to,
    item: id,
    quantity,
    price: buyingPrice(item, quantity),
    sellsOut,
  });
}

export function sale(table: Table, { who, to, item: id, quantity, price }: Settlement): void {
  const [seller, town] = [customer(table, who), townAt(table, to)];
  const item = itemOn(seller, id, isGoods);
  const about = { item: item.name, name: mention(town) };
  requireInTown(table, town);
  if (isInnate(item)) refuse("Refuse.NotTransferable", about);
  if (stonesIn(seller, item).length) refuse("Refuse.SellEmpty", about);
  removeUnits(seller, item, quantity);
  if (sellingPrice(item, quantity) !== price) refuse("Refuse.PriceChanged", about);
  const shelf = shelfOf(item);
  if (shelf)
    table.require(unitsOn(town, shelf) + quantity <= slotsOn(town, shelf), "Refuse.NoShelf", {
      ...about,
      rarity: text(`Rarity.${shelf}`),
    });
  if (shelf || !town.items.some(({ name }) => name === item.name)) addUnits(table, town, item, shelf ? quantity : 1);
  addGold(seller, price);
  table.report(seller, text("Row.Sells", { item: item.name, quantity }), { amount: price, tone: "gold" });
}

export function sell(play: Play, { to, item: id, quantity }: Deal): void {
  const item = itemOn(play.actor, id, isGoods);
  play.headline(item.name, item.img);
  play.remark(townAt(play.table, to).name);
  play.pay({ kind: "sale", who: play.actor.id, to, item: id, quantity, price: sellingPrice(item, quantity) });
}
