import type { Item, Modifier } from "../items/types";
import type { Ability, Condition, DefenseType, Place, Tag } from "../vocabulary";

/** A condition or a spell on a creature. It never changes: it is added, and later removed. */
export interface Effect {
  id: string;
  /** Blank for a bare condition, which goes by the condition's name and icon. */
  name: string;
  img: string;
  conditions: Condition[];
  modifiers: Modifier[];
}

/** Anything that keeps items and money. */
export interface Keeper {
  id: string;
  /** The name and picture that the table knows it by: its token's, when it has one. */
  name: string;
  img: string;
  hidden: boolean;
  gold: number;
  items: Item[];
  effects: Effect[];
}

export interface Creature extends Keeper {
  type: "character" | "monster";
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
}

export interface Party extends Keeper {
  type: "party";
  place: Place;
}

export type Actor = Creature | Party;

export const isCreature = (actor: Actor): actor is Creature => "hp" in actor;

/** Monsters add hit dice to their rolls, ignore the hit die cap, cast for free and never make death saves. */
export const isBeast = (creature: Creature): boolean => creature.type === "monster";
