import type { Carrier } from "../creatures/types";
import type { MagicEconomy } from "../magic/economy";
import { inventoryOf } from "./summary";
import { isBroken, type ItemState, type Stone } from "./types";

export const stonesIn = (carrier: Carrier, holder: ItemState): Stone[] =>
  inventoryOf(carrier).stones.filter((stone) => stone.holder === holder.id);

/** The item that a stone is set in. One that no longer has room for it leaves it loose. */
export function holderOf(carrier: Carrier, stone: Stone, magic: MagicEconomy): ItemState | undefined {
  const holder = stone.holder ? carrier.items.find(({ id }) => id === stone.holder) : undefined;
  if (!holder || isBroken(holder)) return undefined;
  const place = stonesIn(carrier, holder).findIndex(({ id }) => id === stone.id);
  return place < magic.slots(holder) ? holder : undefined;
}
