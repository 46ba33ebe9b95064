// How an optional rule set keeps data of its own.
import type { Creature } from "../creatures/types";
import type { Draft } from "../engine/draft";
import type { StoredType } from ".";
import { defaultsOf, type Schema, type Values } from "./fields";

/** Each rule set's values, under its name. They are replaced and never changed, since copies of a snapshot share them. */
export type VariantValues = Readonly<Partial<Record<string, object>>>;

export interface Holder {
  variants?: VariantValues;
}

export interface VariantFields<Name extends string = string> {
  ruleSet: Name;
  on: readonly StoredType[];
  /** Under `system.variants.<rule set>`, under `system.fight.marks.<rule set>`, or directly under `system`. */
  place: "variants" | "marks" | "system";
  fields: Schema;
}

export const PEOPLE = ["character", "retainer"] as const;
export const GOODS = ["weapon", "crystal", "nexus", "focus", "gear", "armour", "consumable"] as const;

/** Fields that a rule set keeps on these types of actor or item. */
export function storedOn<Name extends string, S extends Schema>(ruleSet: Name, on: VariantFields["on"], fields: S) {
  const defaults = defaultsOf(fields);
  const of = ({ variants }: Holder): Readonly<Values<S>> =>
    variants?.[ruleSet] ? { ...defaults, ...variants[ruleSet] } : defaults;
  const having = <T extends Holder>(holder: T, values: Partial<Values<S>>): T => ({
    ...holder,
    variants: { ...holder.variants, [ruleSet]: { ...of(holder), ...values } },
  });
  return {
    ...({ ruleSet, on, place: "variants", fields } satisfies VariantFields),
    of,
    /** A copy that has these values. */
    having,
    set(holder: Holder, values: Partial<Values<S>>): void {
      holder.variants = having(holder, values).variants;
    },
  };
}

export interface Marking {
  who: string;
  ruleSet: string;
  values: object;
}

/** What a rule set notes on a creature until its fight ends or time passes. */
export function fightMarks<Name extends string, S extends Schema>(ruleSet: Name, fields: S) {
  const defaults = defaultsOf(fields);
  return {
    ...({ ruleSet, on: [...PEOPLE, "monster", "summon"], place: "marks", fields } satisfies VariantFields),
    of({ fight: { marks } }: Creature): Readonly<Values<S>> {
      return marks[ruleSet] ? { ...defaults, ...marks[ruleSet] } : defaults;
    },
    /** The change that notes these values. */
    change: ({ id }: { id: string }, values: Partial<Values<S>>) => ({
      kind: "mark" as const,
      who: id,
      ruleSet,
      values,
    }),
  };
}

export function mark(draft: Draft, { who, ruleSet, values }: Marking): void {
  const { fight } = draft.creature(who);
  fight.marks = { ...fight.marks, [ruleSet]: { ...fight.marks[ruleSet], ...values } };
  if (draft.combat) fight.combat = draft.combat.id;
}
