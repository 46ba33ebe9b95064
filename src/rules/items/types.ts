import type {
  Ability,
  DamageType,
  Rarity,
  School,
  Skill,
  SpellTarget,
  Stat,
  Talent,
  WeaponProperty,
} from "../vocabulary";

export interface Modifier {
  stat: Stat;
  value: number;
  perLevel: number;
}

/** What a crystal or a consumable does. Dice are formulas such as "2d6+1"; a blank one does nothing. */
export interface Spell {
  target: SpellTarget;
  damage: string;
  damageType: DamageType;
  half: boolean;
  healing: string;
  healHitDice: number;
  undeadDamage: string;
  restoreMana: string;
}

interface Entry {
  id: string;
  /** The document that holds the rest of this item's data. A new item is a copy of it. */
  origin: string;
  name: string;
  img: string;
  identifier: string;
}

export interface CharacterClass extends Entry {
  type: "class";
  hitDie: number;
  ac: number;
  manaPerLevel: number;
  manaAbility: Ability | "";
  titles: string[];
  /** The UUIDs of the features that it grants. */
  features: string[];
  startingCrystals: number;
}

export interface Feature extends Entry {
  type: "feature";
  /** The identifier of the class that brought it, if one did. */
  grantedBy: string;
  talents: Talent[];
  schools: School[];
  training: { skills: Skill[]; chance: number; perLevel: number };
  modifiers: Modifier[];
}

interface Physical extends Entry {
  price: number;
  rarity: Rarity;
  quantity: number;
  encumbers: boolean;
  modifiers: Modifier[];
  /** Equal for two items that differ in nothing but their number. */
  make: number;
}

export interface Weapon extends Physical {
  type: "weapon";
  damage: string;
  damageType: DamageType;
  attackBonus: number;
  properties: WeaponProperty[];
  unreliable: number;
  unbalanced: number;
  toolFor: Skill[];
}

export interface Crystal extends Physical {
  type: "crystal";
  /** The id of the item it is set in. A holder that is gone leaves it loose. */
  holder: string;
  school: School;
  mana: number;
  spell: Spell;
}

export interface Focus extends Physical {
  type: "focus";
  slots: number;
}

export interface Gear extends Physical {
  type: "gear";
  /** The skills that it counts as the proper tool for. */
  toolFor: Skill[];
}

export interface Consumable extends Physical {
  type: "consumable";
  spell: Spell;
}

export type Stone = Crystal;
export type Goods = Weapon | Stone | Focus | Gear | Consumable;
export type Item = CharacterClass | Feature | Goods;
export type ItemOf<T extends Item["type"]> = Extract<Item, { type: T }>;

export const isGoods = (item: Item): item is Goods => "quantity" in item;
export const isStone = (item: Item): item is Stone => "holder" in item;
