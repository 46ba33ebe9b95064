// Items that the rules make up for themselves.
import { blankState } from "../schema";
import type { Crystal, Weapon } from "./types";

const thing = (id: string, name: string, img: string) =>
  ({ id, origin: "", name, img, identifier: id, price: 0, rarity: "special", encumbers: false, make: 0 }) as const;

export const innateSpell = (id: string, name: string, img: string, more: Partial<Crystal>): Crystal => ({
  ...blankState("crystal"),
  ...thing(id, name, img),
  mana: 0,
  ...more,
});

export const naturalWeapon = (id: string, name: string, img: string, more: Partial<Weapon>): Weapon => ({
  ...blankState("weapon"),
  ...thing(id, name, img),
  properties: ["natural"],
  ...more,
});
