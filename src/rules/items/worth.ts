import type { Rarity } from "../vocabulary";

const PRICE_PER_MANA = 100;

/** What a crystal of this cost usually sells as. */
export const worthOf = (mana: number): { price: number; rarity: Rarity } => ({
  price: PRICE_PER_MANA * Math.max(1, mana),
  rarity: mana > 1 ? "rare" : "uncommon",
});
