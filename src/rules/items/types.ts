import type {
  Ability,
  ARMOUR_PLACES,
  Aspect,
  Condition,
  DamageType,
  Edge,
  EntityAction,
  Rarity,
  School,
  Shape,
  Size,
  Skill,
  SPELL_FORMS,
  SpellTarget,
  Stat,
  Supply,
  Tag,
  Talent,
  WeaponProperty,
  WeaponTrait,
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
  chain: boolean;
  ice: boolean;
  /** Temporary mana from the first hit on each enemy in a fight. */
  leech: string;
  onlyTag: Tag | "";
  cures: Condition[];
  curesOne: boolean;
  revive: boolean;
  conditions: Condition[];
  modifiers: Modifier[];
  sustain: boolean;
  /** How long an effect that isn't sustained lasts. 0 is until the fight ends. */
  rounds: number;
  /** Extra damage for the target's weapon. */
  enchant: string;
  ward: boolean;
  barrier: boolean;
  absorb: boolean;
  /** Damage dealt by ending the spell as an interrupt. */
  burst: string;
  interrupt: boolean;
  oncePerFight: boolean;
  /** An area that is a line, not a group. */
  line: boolean;
  /** In a fight it takes two actions to cast. */
  slow?: boolean;
  /** While it is sustained, its caster commands the shadows. */
  shadows?: boolean;
}

/** What a weapon's hit does besides its own damage. */
export interface Rider {
  damage: string;
  damageType: DamageType;
  condition: Condition | "";
  save: Ability | "";
  rounds: number;
}

interface Entry {
  id: string;
  /** The document that holds the rest of this item's data. A new item is a copy of it. */
  origin: string;
  name: string;
  img: string;
  identifier: string;
  /** Equal for two items that differ in nothing but their number. */
  make: number;
  /** The rest of its data, kept for when `origin` may be gone. */
  source?: object;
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
  /** It can't be taken until the GM unlocks it. */
  locked: boolean;
  /** The identifier of the class that it is the upgrade of. */
  upgradeOf: string;
}

export interface Feature extends Entry {
  type: "feature";
  /** The identifier of the class that brought it, if one did. */
  grantedBy: string;
  talents: Talent[];
  schools: School[];
  /** Its schools are a sideline: they give a non-mage a little mana, and cost a mage more. */
  borrowed: boolean;
  /** Who may take it as their extra feature. */
  extra: "" | "anyone" | "mages";
  training: { skills: Skill[]; chance: number; perLevel: number };
  modifiers: Modifier[];
}

interface Physical extends Entry {
  price: number;
  rarity: Rarity;
  quantity: number;
  encumbers: boolean;
  /** In a town: part of a resident's special stock, which takes no slot. */
  resident?: boolean;
  modifiers: Modifier[];
  /** Modifiers that count only when the roller ticks them. */
  aids?: Modifier[];
  /** Sundered or spoiled: it does nothing. */
  broken?: boolean;
  /** Hardness is taken off damage to it. Durability is its hit points, and with none one blow breaks it. */
  hardness?: number;
  durability?: number;
  /** The difficulty of crafting it, if it was forged. */
  complexity?: number;
  /** The damage that it has taken, or the portions that have been eaten. */
  wear?: number;
  /** The days that it keeps for (0 is for ever), and the minutes that have passed. */
  keeps?: number;
  age?: number;
  /** How many nights' rations one unit is. */
  portions?: number;
  /** The optional rule set that it is only for. */
  ruleSet?: string;
}

export interface Weapon extends Physical {
  type: "weapon";
  damage: string;
  damageType: DamageType;
  attackBonus: number;
  properties: WeaponProperty[];
  unreliable: number;
  unbalanced: number;
  plus: number;
  strikes: number;
  /** Which of a monster's routines it is part of. 0 is none. */
  routine: number;
  /** The damage with improvised ammunition. */
  improvised: string;
  /** How high its damage bonus can rise, and how high it is now. */
  rising: number;
  charge: number;
  jammed: boolean;
  /** How many of the stack have been thrown in this fight. */
  thrown: number;
  rider: Rider;
  /** Reach beyond the usual. */
  extend: number;
  /** It strikes a whole group or line. */
  sweep: Shape | "";
  /** This many of the top natural rolls are critical hits. */
  keen?: number;
  edges?: Edge[];
  /** The kind of damage whose resistance it ignores. */
  penetrates?: Edge | "";
  traits?: WeaponTrait[];
  /** How many allies must help to work it. */
  crew?: number;
  defense?: number;
  toolFor: Skill[];
}

export interface Crystal extends Physical {
  type: "crystal";
  /** The id of the item it is set in. A holder that is gone leaves it loose. */
  holder: string;
  school: School;
  mana: number;
  spell: Spell;
  form?: (typeof SPELL_FORMS)[number] | "";
}

export interface Focus extends Physical {
  type: "focus";
  slots: number;
  /** What it adds to spells cast through it: to all of them, or to those of one damage type. */
  boost: { element: DamageType | ""; spellDamage: number; spellCheck: number };
}

export interface Gear extends Physical {
  type: "gear";
  supply: Supply | "";
  /** The skills that it counts as the proper tool for. */
  toolFor: Skill[];
}

export interface Consumable extends Physical {
  type: "consumable";
  spell: Spell;
  supply?: Supply | "";
  reusable?: boolean;
}

/** It does nothing unless a rule set makes it count. */
export interface Armour extends Physical {
  type: "armour";
  defense: number;
  covers: (typeof ARMOUR_PLACES)[number];
  worn: boolean;
  cumber: number;
}

export interface EntityAttack {
  name: string;
  damage: string;
  damageType: DamageType;
  strikes: number;
  ranged: boolean;
}

export interface Nexus extends Physical {
  type: "nexus";
  holder: string;
  aspect: Aspect;
  entity: {
    monster: string;
    hitDice: number;
    ac: number;
    magicDefense: number;
    size: Size;
    tags: Tag[];
    attacks: EntityAttack[];
  };
  /** Hit dice that are gone until the next town turn. */
  lost: number;
  /** The action die, face by face. */
  faces: { action: EntityAction }[];
  specialName: string;
  special: Spell;
}

export type Stone = Crystal | Nexus;
export type Goods = Weapon | Stone | Focus | Gear | Consumable | Armour;
export type ItemState = CharacterClass | Feature | Goods;
export type ItemOf<T extends ItemState["type"]> = Extract<ItemState, { type: T }>;

export const isGoods = (item: ItemState): item is Goods => "quantity" in item;
export const isStone = (item: ItemState): item is Stone => "holder" in item;
export const isScroll = (item: ItemState): boolean => item.type === "crystal" && item.form === "scroll";

export const isBroken = (item: ItemState): boolean => "broken" in item && item.broken === true;
export const isUsable = (item: ItemState): item is Weapon | Stone | Consumable =>
  item.type === "weapon" || item.type === "nexus" || "spell" in item;
