import type { ItemState } from "../items/types";
import type { StoredState } from "../schema";
import { fightFields } from "../schema/actors";
import { defaultsOf, type Values } from "../schema/fields";
import type { Modifier } from "../schema/modifiers";
import type { PreparedType } from "../schema/prepared-types";
import type { VariantValues } from "../schema/stores";
import type { Label, Text } from "../text";
import type { Ability, Condition, DamageType } from "../vocabulary";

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
  /** Its modifiers and rounds count once with those of any other effect of the same name and part. */
  part?: string;
  /** The sustained spell that it lasts as long as. */
  casting?: { id: string; caster: string };
  /** On the caster's own marker for that spell. */
  sustains?: { targets: string[]; burst?: { damage: string; type: DamageType }; shadows?: boolean };
  enchant?: { weapon: string; damage: string; type: DamageType };
  ward?: { type: DamageType; amount: number };
  /** The bonus of the spell check that turns missiles. */
  barrier?: number;
  /** What it deals at the end of each round. With no type, it heals. */
  eachRound?: { formula: string; type: DamageType | null; condition?: Condition }[];
  /** The conditions that it keeps off. */
  immunities?: Condition[];
  /** Who takes the attacks that are aimed at its bearer. */
  coveredBy?: string;
  /** Who has opened its bearer to the next blow of anyone else. */
  exposedBy?: string;
  /** What it does to its bearer's next spell. */
  primed?: { how: "twin" | "widen" | "element" | "blade"; element?: DamageType; spell?: string };
}

export type Fight = Values<typeof fightFields>;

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
  variants?: VariantValues;
}

/** What every creature has, whether stored or worked out. */
export interface Living
  extends Carrier, Pick<StoredState<"monster">, "hp" | "defenses" | "tags" | "fight" | "mounted"> {
  side: "party" | "foe";
  /** A monster's level is its whole hit dice. */
  level: number;
  hitDie: number;
  abilities: Record<Ability, number>;
  /** Before conditions and modifiers. */
  ac: number;
  /** Null when it is rolled as a WIS save. */
  magicDefense: number | null;
  mana: { value: number; max: number; temp: number };
  /** What rule sets add to it, besides its items and effects. */
  perks?: { label: Label; modifiers: Modifier[] }[];
}

// An actor as the rules see it. `schema/actors.ts` says what its stored fields are.

/** A retainer is kept like a character, so that promotion changes little but its type. */
export interface Character extends Living, Omit<StoredState<"character">, "type" | "mana"> {
  type: "character" | "retainer";
  /** For a character being made: the id of the user who will own it. */
  player?: string;
}

export interface Monster extends Living, Omit<StoredState<"monster">, "magicDefense"> {}

export interface Summon extends Living, StoredState<"summon"> {
  summoner: string;
  /** The id of the summoner's item that it is bound to. */
  nexus: string;
}

export interface Party extends Carrier, StoredState<"party"> {}

export interface Town extends Carrier, StoredState<"town"> {}

export interface Encounter extends Carrier, StoredState<"encounter"> {}
export interface Chest extends Carrier, StoredState<"chest"> {}
export interface Npc extends Carrier, StoredState<"npc"> {}
export interface Quest extends Carrier, StoredState<"quest"> {}
export interface Outland extends Carrier, StoredState<"place"> {}

/** Anywhere that the party can be. */
export type Site = Town | Outland;
export type Hoard = Encounter | Chest | Quest;

export interface Recruit {
  id: string;
  name: string;
  /** Blank at level 0. */
  class: string;
  className: string;
  img: string;
}

export type Creature = Character | Monster | Summon;
export type Prepared = { [Type in PreparedType]: Carrier & StoredState<Type> }[PreparedType];
export type ActorState = Creature | Party | Town | Prepared;

export const isPerson = (actor: ActorState | undefined): actor is Character =>
  actor?.type === "character" || actor?.type === "retainer";

export const isCreature = (actor: ActorState | undefined): actor is Creature => actor !== undefined && "fight" in actor;

export const isSite = (actor: ActorState | undefined): actor is Site => actor !== undefined && "roads" in actor;
export const isHoard = (actor: ActorState | undefined): actor is Hoard => actor !== undefined && "rolls" in actor;

/** Whether it takes gifts and goes shopping. */
export const hasPockets = (actor: ActorState): boolean =>
  isPerson(actor) || actor.type === "party" || actor.type === "monster";

/** Monsters and summons add hit dice to their rolls, ignore the hit die cap, cast for free and never make death saves. */
export const isBeast = (creature: Creature): boolean => creature.type === "monster" || creature.type === "summon";

export const freshFight = (): Fight => defaultsOf(fightFields);
