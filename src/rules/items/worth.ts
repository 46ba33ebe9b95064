import { addExactly } from "../money";
import type { Rarity } from "../vocabulary";
import { isGoods, type ItemState } from "./types";

const PRICE_PER_MANA = 100;

/** What a crystal of this cost usually sells as. */
export const worthOf = (mana: number): { price: number; rarity: Rarity } => ({
  price: PRICE_PER_MANA * Math.max(1, mana),
  rarity: mana > 1 ? "rare" : "uncommon",
});

/** What finding these counts for. Only valuables do. */
export const treasureIn = (items: readonly ItemState[]): number =>
  items.reduce(
    (total, item) => (isGoods(item) && item.valuable ? addExactly(total, item.price * item.quantity) : total),
    0,
  );
