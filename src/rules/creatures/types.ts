import type { ItemState, Modifier } from "../items/types";
import type { Label, Text } from "../text";
import type {
  Ability,
  Attitude,
  Condition,
  DamageType,
  DefenseType,
  MagicRules,
  Place,
  Position,
  Tag,
} from "../vocabulary";

/** A condition or a spell on a creature. It never changes: it is added, and later removed. */
export interface LastingEffect {
  id: string;
  /** Blank for a bare condition, which goes by the condition's name and icon. */
  name: string;
  img: string;
  conditions: Condition[];
  /** The name of an effect that the rules make up, to be put in the table's language. */
  title?: Text;
  /** It comes with an item, and no rule can end it. */
  carried?: true;
  /** Lets a rule find its own effect again. */
  tag?: string;
  modifiers: Modifier[];
  /** The moment in its bearer's turn, or the round, with which it ends. All of these end with the fight. */
  until?: "turnStart" | "turnEnd" | "fightEnd" | number;
  /** The sustained spell that it lasts as long as. */
  casting?: { id: string; caster: string };
  /** On the caster's own marker for that spell. */
  sustains?: { targets: string[]; burst?: { damage: string; type: DamageType }; shadows?: boolean };
  enchant?: { weapon: string; damage: string; type: DamageType };
  ward?: { type: DamageType; amount: number };
  /** The bonus of the spell check that turns missiles. */
  barrier?: number;
}

/** Bookkeeping for the fight that a creature is in. */
export interface Fight {
  combat: string;
  position: Position;
  /** What it has spent this round, and in the whole fight. */
  usedThisRound: string[];
  usedThisFight: string[];
  /** What optional rule sets note about it in this fight, as "name=value". */
  marks: string[];
  /** Tokens that change whenever it acts or is hit, so that offers can expire. */
  lastAct: string;
  lastHit: string;
  /** It has been at 0 HP since the rules last looked. */
  fallen: boolean;
  /** Time has passed since it died. */
  longDead: boolean;
  /** Standing orders: the weapons in hand, the ally guarded, the interrupt armed, and whether to parry. */
  held: string[];
  guarding: string;
  armed: string;
  parries: boolean;
}

/** Anything that keeps items and money. */
export interface Carrier {
  id: string;
  /** The name and picture that the table knows it by: its token's, when it has one. */
  name: string;
  img: string;
  hidden: boolean;
  gold: number;
  items: readonly ItemState[];
  effects: LastingEffect[];
}

export interface Living extends Carrier {
  side: "party" | "foe";
  /** A monster's level is its whole hit dice. */
  level: number;
  hitDie: number;
  abilities: Record<Ability, number>;
  /** Before conditions and modifiers. */
  ac: number;
  /** Null when it is rolled as a WIS save. */
  magicDefense: number | null;
  hp: { value: number; max: number };
  mana: { value: number; max: number; temp: number };
  defenses: Record<"weak" | "resist" | "immune", DefenseType[]>;
  tags: Tag[];
  fight: Fight;
  mounted?: boolean;
  /** What rule sets add to it, besides its items and effects. */
  perks?: { label: Label; modifiers: Modifier[] }[];
}

/** A retainer is kept like a character, so that promotion changes little but its type. */
export interface Character extends Living {
  type: "character" | "retainer";
  employer: string;
  /** Null for someone who is not a retainer, or whom the GM runs. */
  loyalty: number | null;
  upkeep: number;
  /** For a character being made: the id of the user who will own it. */
  player?: string;
  xp: number;
  /** What it has spent under each of the magic rules that are not in force. */
  spentUnder?: Record<MagicRules, number>;
  /** It has used this town turn's one task. */
  busy: boolean;
}

export interface Monster extends Living {
  type: "monster";
  morale: number;
  attitude: Attitude;
  /** Its coins, as a formula, and the table that it has a chance in 6 of a roll on. */
  loot: { coins: string; table: string; chance: number };
  /** Its own id, once it has paid its spoils. A token inherits its actor's fields, so a tick would not do. */
  paidAs?: string;
}

export interface Summon extends Living {
  type: "summon";
  /** The numbers on its hit dice. Empty while it is not out. */
  dice: number[];
  summoner: string;
  /** The id of the summoner's item that it is bound to. */
  nexus: string;
}

export interface Party extends Carrier {
  type: "party";
  place: Place;
  town: string;
  /** Minutes since the campaign began. */
  clock: number;
  /** Dungeon turns left on the burning torch. */
  torch: number;
  dark: boolean;
  /** The last time that passed was a night's sleep. */
  resting: boolean;
  session: number;
  /** How many town turns have passed. */
  week: number;
  /** XP earned and not yet awarded. */
  xp: number;
  unlocked: string[];
  encounters: string;
}

export interface Recruit {
  id: string;
  name: string;
  /** Blank at level 0. */
  class: string;
  className: string;
  img: string;
}

export interface Town extends Carrier {
  type: "town";
  uncommonDice: string;
  /** Blank for a small town, with its one rare slot. */
  rareDice: string;
  recruitDice: string;
  bulkLimit: number;
  tables: Record<"common" | "uncommon" | "rare", string>;
  specials: { item: string; dice: string }[];
  soldOut: string[];
  recruits: Recruit[];
}

export type Creature = Character | Monster | Summon;
export type ActorState = Creature | Party | Town;

export const isPerson = (actor: ActorState | undefined): actor is Character =>
  actor?.type === "character" || actor?.type === "retainer";

export const isCreature = (actor: ActorState | undefined): actor is Creature => actor !== undefined && "hp" in actor;

/** Monsters and summons add hit dice to their rolls, ignore the hit die cap, cast for free and never make death saves. */
export const isBeast = (creature: Creature): boolean => creature.type === "monster" || creature.type === "summon";

export const freshFight = (): Fight => ({
  combat: "",
  position: "range",
  usedThisRound: [],
  usedThisFight: [],
  marks: [],
  lastAct: "",
  lastHit: "",
  fallen: false,
  longDead: false,
  held: [],
  guarding: "",
  armed: "",
  parries: true,
});
