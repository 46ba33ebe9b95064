import { has } from "../creatures/conditions";
import type { Monster } from "../creatures/types";
import { isGoods, isInnate, isStone, type Goods } from "../items/types";

const XP_PER_HIT_DIE = 100;

export const xpOf = ({ level, formerXP }: Monster): number => XP_PER_HIT_DIE * (level || 0.5) + formerXP;

/** What a beaten monster owes the party. It is noted as the monster falls, so that it outlives the token. */
export interface Claim extends Pick<Monster, "id" | "name" | "gold" | "loot"> {
  combat: string;
  xp: number;
  fled: boolean;
  hidden?: boolean;
  gifts?: number;
  goods: Goods[];
  /** The GM has undone its payment, so it is not paid again until the fight is won again. */
  waived?: boolean;
}

export const hasPaid = ({ id, paidAs }: Pick<Monster, "id" | "paidAs">): boolean => paidAs === id;

/** A monster's spells are innate, unless they are set in something. */
export const goodsOn = ({ items }: Monster): Goods[] =>
  items
    .filter(isGoods)
    .filter((item) => (item.price > 0 || item.keyItem) && item.quantity > 0 && !isInnate(item))
    .filter((item) => item.type !== "crystal" || items.some(({ id }) => id === item.holder))
    .sort((a, b) => Number(isStone(a)) - Number(isStone(b)));

export function claimOn(monster: Monster, combat: string): Claim {
  const { id, name, gold, gifts } = monster;
  const loot = monster.coinlessAs === id ? { ...monster.loot, coins: "" } : monster.loot;
  return {
    id,
    name,
    gold,
    gifts,
    loot,
    combat,
    xp: xpOf(monster),
    fled: has(monster, "fled"),
    hidden: monster.hidden,
    goods: goodsOn(monster),
  };
}
