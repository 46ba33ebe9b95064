import type { Size } from "../../rules/vocabulary";

export const WEAPON_CLASSES = ["melee", "ranged", "natural", "siege"] as const;
export const CLASSES = [...WEAPON_CLASSES, "armour", "food", "equipment"] as const;
export type ForgeClass = (typeof CLASSES)[number];

const HAND_TYPES = [
  "unique",
  "axe",
  "battleGloves",
  "bow",
  "claw",
  "hammer",
  "knife",
  "shield",
  "spear",
  "staff",
  "sword",
  "whip",
];

export const TYPES: Record<ForgeClass, readonly string[]> = {
  melee: HAND_TYPES,
  ranged: HAND_TYPES,
  natural: HAND_TYPES,
  siege: ["unique", "ballista", "cannon", "catapult", "ram"],
  armour: ["lightBody", "heavyBody", "lightHead", "heavyHead"],
  food: ["unique"],
  equipment: ["unique"],
};

/** `scale` multiplies cost, hardness and durability. */
export const SIZE_RULES: Record<Size, { power: number; scale: number; weight: number }> = {
  tiny: { power: 1, scale: 0.5, weight: 0.1 },
  small: { power: 2, scale: 1, weight: 0.5 },
  medium: { power: 3, scale: 1, weight: 1 },
  large: { power: 4, scale: 2, weight: 2 },
  huge: { power: 5, scale: 4, weight: 5 },
  gargantuan: { power: 6, scale: 8, weight: 8 },
  colossal: { power: 7, scale: 16, weight: 12 },
};

export interface QualityRule {
  price: number;
  complexity: number;
  classes: readonly ForgeClass[];
  /** The highest rank. */
  ranks: number;
}

const RANKED = 100;
const quality = (price: number, complexity: number, classes: readonly ForgeClass[], ranks = 1): QualityRule => ({
  price,
  complexity,
  classes,
  ranks,
});

const WEAPONS = WEAPON_CLASSES;
const IN_HAND = ["melee", "ranged"] as const;
const ARMOUR = ["armour"] as const;

export const QUALITIES = {
  blade: quality(1, 1, WEAPONS),
  blunt: quality(1, 1, WEAPONS),
  pointed: quality(1, 1, WEAPONS),
  weaponDamage: quality(5, 1, WEAPONS, 10),
  keen: quality(10, 0, WEAPONS, 10),
  penetration: quality(10, 3, WEAPONS),
  double: quality(5, 5, WEAPONS),
  balanced: quality(5, 2, IN_HAND),
  thrown: quality(5, 2, ["melee"]),
  bomb: quality(1, 2, IN_HAND),
  hurl: quality(10, 0, ["ranged", "siege"]),
  extend: quality(1, 1, ["melee", "natural"], 10),
  cavalry: quality(20, 5, IN_HAND),
  hook: quality(10, 1, ["melee", "natural"], 10),
  concealable: quality(1, 1, [...IN_HAND, "armour", "equipment"]),
  hazard: quality(-10, 0, WEAPONS),
  team: quality(-3, 0, ["siege"], 20),
  cover: quality(12, 6, ["melee", "siege"]),
  deflection: quality(10, 1, ["melee", "natural", "armour"], 20),
  durable: quality(5, 2, [...WEAPONS, "armour", "equipment"], 20),
  padded: quality(15, 4, ARMOUR),
  curved: quality(15, 4, ARMOUR),
  plated: quality(15, 5, ARMOUR),
  cumber: quality(-3, 0, ARMOUR, 8),
  hinder: quality(-2, 0, ARMOUR, 6),
  weighted: quality(-2, 0, ARMOUR, 20),
  weather: quality(1, 0, ["armour", "equipment"], 10),
  yummy: quality(1, 1, ["food"], RANKED),
  miracle: quality(30, 6, ["food", "equipment"], RANKED),
  preserved: quality(1, 1, ["food"], RANKED),
  consumable: quality(-4, 0, ["equipment"]),
  cure: quality(10, 3, ["food", "equipment"]),
  talent: quality(5, 1, ["equipment"], 10),
  space: quality(1, 1, ["equipment"], RANKED),
  rope: quality(10, 3, ["equipment"], RANKED),
} satisfies Record<string, QualityRule>;

export type Quality = keyof typeof QUALITIES;

export const QUALITY_NAMES = Object.keys(QUALITIES) as Quality[];

export const EDGE_OF = { blade: "slashing", blunt: "bludgeoning", pointed: "piercing" } as const;
