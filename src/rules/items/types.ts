import type { StoredState } from "../schema";
import type { ITEM_SCHEMAS } from "../schema/items";

interface Entry {
  id: string;
  /** The document that holds the rest of this item's data. A new item is a copy of it. */
  origin: string;
  name: string;
  img: string;
  /** Equal for two items that differ in nothing but their number. */
  make: number;
  /** The rest of its data, kept for when `origin` may be gone. */
  source?: object;
}

export type ItemType = keyof typeof ITEM_SCHEMAS;

/** An item as the rules see it. `schema/items.ts` says what its fields are. */
export type ItemOf<Type extends ItemType> = { [T in ItemType]: Entry & StoredState<T> }[Type];

export type ItemState = ItemOf<ItemType>;
export type CharacterClass = ItemOf<"class">;
export type Feature = ItemOf<"feature">;
export type Weapon = ItemOf<"weapon">;
export type Crystal = ItemOf<"crystal">;
export type Nexus = ItemOf<"nexus">;
export type Focus = ItemOf<"focus">;
export type Gear = ItemOf<"gear">;
export type Consumable = ItemOf<"consumable">;
export type Armour = ItemOf<"armour">;
export type Technique = ItemOf<"technique">;

/** What a class can bring with it. */
export type Grantable = Feature | Technique;
export type Stone = Crystal | Nexus;
export type Goods = Weapon | Stone | Focus | Gear | Consumable | Armour;

/** Anything that delivers a spell. Only a crystal draws on its user's abilities. */
export type Power = Crystal | Consumable | Technique;

/** Anything that is used on a target. */
export type Aimed = Weapon | Power;

export const isGoods = (item: ItemState): item is Goods => "quantity" in item;
export const isStone = (item: ItemState): item is Stone => "holder" in item;
export const isGrantable = (item: ItemState): item is Grantable => "grantedBy" in item;

export const isScroll = (item: ItemState): boolean => item.type === "crystal" && item.form === "scroll";
export const isBroken = (item: ItemState): boolean => "broken" in item && item.broken;
export const isUsable = (item: ItemState): item is Aimed | Nexus => "effects" in item;

/** Fists and claws are weapons, and pages and prayers are spells, but none of them are things. */
export function isInnate(item: ItemState): boolean {
  if (item.type === "crystal") return item.form === "page" || item.form === "prayer";
  return item.type === "weapon" && (item.properties.includes("unarmed") || item.properties.includes("natural"));
}
