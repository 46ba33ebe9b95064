import { hasPockets, type Carrier, type Town } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { addGold } from "../gold";
import { addUnits, consume, itemOn, removeUnits } from "../items/inventory";
import { stonesIn } from "../items/sockets";
import { isGoods, isInnate, type Goods } from "../items/types";
import { toGold } from "../money";
import { refuse } from "../refusal";
import { MAX_QUANTITY } from "../schema/items";
import { mention, text } from "../text";
import { requireInTown, shelfOf, shelfSlots, townAt, unitsOn } from "./stock";

/** Whole silver per unit, rounded against the customer, so that trading back and forth never gains. */
const silverOf = (price: number): number => Math.round(price * 1e6) / 1e5;
export const buyingPrice = ({ price }: Goods, quantity = 1): number => toGold(Math.ceil(silverOf(price)) * quantity);
export const sellingPrice = ({ price, valuable }: Goods, quantity = 1): number =>
  toGold(Math.floor(silverOf(price) / (valuable ? 1 : 2)) * quantity);

export const isEndless = (item: Goods): boolean => item.rarity === "common" && !item.resident && !item.keyItem;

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

function customer(draft: Draft, id: string): Carrier {
  const actor = draft.actor(id);
  return hasPockets(actor) ? actor : refuse("Refuse.NotCharacter");
}

export function purchase(
  draft: Draft,
  { who, to, item: id, quantity, price, sellsOut }: Settlement & { sellsOut: boolean },
): void {
  const buyer = customer(draft, who);
  const town = townAt(draft, to);
  const item = wareIn(town, id);
  requireInTown(draft, town);
  draft.require(!town.soldOut.includes(id), "Refuse.SoldOut", { item: item.name });
  removeUnits(town, isEndless(item) ? { ...item, quantity: MAX_QUANTITY } : item, quantity);
  if (buyingPrice(item, quantity) !== price) refuse("Refuse.PriceChanged", { item: item.name });
  addGold(buyer, -price);
  addUnits(draft, buyer, { ...item, resident: false }, quantity);
  draft.record(buyer, { event: "traded", label: text("Row.Buys", { item: item.name, quantity }), amount: price });
  if (!sellsOut) return;
  town.soldOut = [...town.soldOut, id];
  draft.report(town, text("Row.SoldOut", { item: item.name }));
}

export async function buy(context: ActionContext, { to, item: id, quantity }: Deal): Promise<void> {
  const town = townAt(context.draft, to);
  const item = wareIn(town, id);
  const sellsOut = isEndless(item) && quantity > town.bulkLimit && (await context.chance(1));
  context.headline(item.name, item.img);
  context.remark(town.name);
  context.now({
    kind: "purchase",
    who: context.actor.id,
    to,
    item: id,
    quantity,
    price: buyingPrice(item, quantity),
    sellsOut,
  });
}

export function sale(draft: Draft, { who, to, item: id, quantity, price }: Settlement): void {
  const seller = customer(draft, who);
  const town = townAt(draft, to);
  const item = itemOn(seller, id, isGoods);
  const about = { item: item.name, name: mention(town) };
  requireInTown(draft, town);
  if (isInnate(item)) refuse("Refuse.NotTransferable", about);
  if (stonesIn(seller, item).length) refuse("Refuse.SellEmpty", about);
  consume(draft, seller, item, quantity);
  if (sellingPrice(item, quantity) !== price) refuse("Refuse.PriceChanged", about);
  // A valuable is as good as coin, and goes on no shelf.
  const shelf = item.valuable ? null : shelfOf(item);
  if (shelf)
    draft.require(unitsOn(town, shelf) + quantity <= shelfSlots(town, shelf), "Refuse.NoShelf", {
      ...about,
      rarity: text(`Rarity.${shelf}`),
    });
  if (shelf || (!item.valuable && !town.items.some(({ name }) => name === item.name)))
    addUnits(draft, town, item, shelf ? quantity : 1);
  addGold(seller, price);
  draft.record(seller, { event: "traded", label: text("Row.Sells", { item: item.name, quantity }), amount: price });
}

export function sell(context: ActionContext, { to, item: id, quantity }: Deal): void {
  const item = itemOn(context.actor, id, isGoods);
  context.headline(item.name, item.img);
  context.remark(townAt(context.draft, to).name);
  context.now({ kind: "sale", who: context.actor.id, to, item: id, quantity, price: sellingPrice(item, quantity) });
}
