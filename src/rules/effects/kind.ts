import type { DamagePart } from "../combat/damage";
import type { Creature, LastingEffect } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { ItemType, Power } from "../items/types";
import type { UseOptions } from "../items/use";
import { choice, defaultsOf, integer, type Schema, type Values } from "../schema/fields";
import type { Modifier } from "../schema/modifiers";
import type { Label } from "../text";
import { ABILITIES, TAGS, type Condition, type DamageType } from "../vocabulary";
import type { Use } from "./use";

/** What every effect says: whom it touches, and what may keep it from them. */
export const REACH = {
  who: choice(["target", "user", "allies", "foes"], "Who"),
  affects: choice(["", "living", ...TAGS], "Tag", { blank: "Sheet.Any" }),
  chance: integer(6, { min: 1, max: 6 }),
  save: choice(["", ...ABILITIES], "Ability"),
};

/** One entry in an item's list of effects. Its kind adds fields of its own. */
export interface Effect extends Values<typeof REACH> {
  type: string;
  /** On a kind that lingers. 0 is until the fight ends. */
  rounds?: number;
}

export const rounds = integer(0, { max: 100 });

/** A spell adds its caster's ability to its damage and its healing. */
export type Boost = "damage" | "healing";

/** Puts an effect's values into the reader's words. */
export interface Words {
  /** With the numbers of whoever holds the item, if anyone does. */
  dice(formula: string, boost?: Boost): string;
  conditions(conditions: readonly Condition[]): string;
  modifiers(modifiers: readonly Modifier[]): string;
}

export interface Harm {
  formula: string;
  type: DamageType;
  /** A miss or a save halves it, instead of stopping it. */
  half?: boolean;
  /** Its user gains the hit points that it takes. */
  drains?: boolean;
}

/** What an effect leaves on someone. `detail` is shown beside its name. */
export type Lingering = Partial<Omit<LastingEffect, "id" | "casting" | "sustains">> & { detail?: Label };

/** Something that an effect leaves its user to choose, and the option of the use that the answer sets. */
export type UserChoice = { label: Label; sets: Pick<UseOptions, "element" | "condition" | "spell"> }[];

/** What a kind of effect does. Kinds load at start-up, with the schemas, so they reach the heavier rules through `Use`. */
interface Rule<E extends Effect> {
  /** The types of item that can have it. By default, all that have effects. */
  on?: readonly ItemType[];
  /** It changes the casting as a whole and touches nobody, so only its own fields count. */
  general?: true;
  /** It has to overcome magic defense even in a helpful spell. So does all damage. */
  harmful?: true;
  evenOnMiss?: true;
  evenIfFelled?: true;
  /** What it leaves is an entry of its own on the bearer, and is not merged with the item's other effects. */
  apart?: true;
  describe(effect: E, words: Words): Label;
  /** Its user is asked if there are two or more to choose from. */
  choices?(effect: E, target: Creature | undefined): UserChoice;
  /** The conditions and damage types that a bonus to saves might be against. */
  threats?(effect: E): string[];
  /** Damage that joins the hit. It is rolled once for everyone, and lands before all else. */
  damage?(effect: E): Harm;
  apply?(effect: E, use: Use, target: Creature): Promise<void> | void;
  linger?(effect: E, use: Use, target: Creature): Lingering | undefined;
  /** A crystal that has it is armed instead of cast, and contests the spells that it catches: see `magic/absorb.ts`. */
  counter?: {
    catches(spell: Power, parts: DamagePart[]): boolean;
    /** What its caster gets for stopping one. */
    reward(context: ActionContext, caster: Creature): void;
  };
  /** What it lets the caster do while the spell is kept up. Having it makes a spell sustained. */
  keepUp?(effect: E, use: Use): Partial<LastingEffect["sustains"]>;
}

export interface EffectKind<E extends Effect = Effect> extends Rule<E> {
  type: string;
  fields: Schema;
  make(values?: Partial<E>): E;
  /** An item's effects of this kind. */
  in(item: { effects: readonly Effect[] }): E[];
}

/** A file in `kinds/` that exports one of these by default is a kind of effect. Its labels are `Effect.<type>` in `lang/`. */
export function defineKind<S extends Schema>(
  type: string,
  fields: S,
  rule: Rule<Effect & Values<S>>,
): EffectKind<Effect & Values<S>> {
  return {
    ...rule,
    type,
    fields,
    make: (values) => ({ type, ...defaultsOf(REACH), ...defaultsOf(fields), ...values }),
    in: ({ effects }) => effects.filter((effect): effect is Effect & Values<S> => effect.type === type),
  };
}
