import { addExactly } from "../money";
import type { Schema } from "../schema/fields";
import { sameValue } from "../schema/values";

/** A stored number moved by an amount. Paths are relative to the document. */
export interface Add {
  op: "add";
  doc: string;
  path: string;
  by: number;
  clamped?: boolean;
}

/** A stored value replaced by another. */
export interface Swap {
  op: "swap";
  doc: string;
  path: string;
  from: unknown;
  to: unknown;
  /** It gives way if someone has changed any such value of the document since. */
  yields?: boolean;
  /** Undo leaves it alone, instead of refusing, if it has changed since. */
  incidental?: boolean;
}

/** A document that came or went. `data` is all that it takes to make it. */
export interface CreateOrDelete {
  op: "create" | "delete";
  /** Blank for a document at the top of the world. */
  parent: string;
  type: "Item" | "ActiveEffect" | "Actor" | "Token" | "Combatant" | "Combat" | "Scene" | "Note" | "ChatMessage";
  id: string;
  data: Record<string, unknown>;
}

export type Difference = Add | Swap | CreateOrDelete;

export const uuidOf = ({ parent, type, id }: Pick<CreateOrDelete, "parent" | "type" | "id">): string =>
  parent ? `${parent}.${type}.${id}` : `${type}.${id}`;

/** Whether it is an effect with any of these conditions. */
export const bringsAny = ({ type, data }: CreateOrDelete, conditions: readonly string[]): boolean =>
  type === "ActiveEffect" &&
  (data.statuses as string[] | undefined)?.some((status) => conditions.includes(status)) === true;

export const subjectOf = (difference: Difference): string =>
  "doc" in difference ? difference.doc : uuidOf(difference);

/** Every stored field in which two snapshots of a document differ. `clamps` names those that hit a limit. */
export function fieldDifferences(
  schema: Schema,
  doc: string,
  before: object,
  after: object,
  clamps?: ReadonlySet<string>,
): (Add | Swap)[] {
  const differences: (Add | Swap)[] = [];
  function compare(fields: Schema, prefix: string, was: unknown, is: unknown, isIncidental?: boolean): void {
    for (const [key, field] of Object.entries(fields)) {
      const { [key]: from = field.initial } = was as Record<string, unknown>;
      const { [key]: to = field.initial } = is as Record<string, unknown>;
      const path = `system.${prefix}${key}`;
      const incidental = isIncidental ?? field.incidental;
      if (field.kind === "group") compare(field.fields, `${prefix}${key}.`, from, to, incidental);
      else if (field.counted) {
        const by = addExactly(Number(to), -Number(from));
        const clamped = clamps?.has(`${doc}/${prefix}${key}`);
        if (by || clamped) differences.push({ op: "add", doc, path, by, clamped });
      } else if (!sameValue(from, to)) differences.push({ op: "swap", doc, path, from, to, incidental });
    }
  }
  compare(schema, "", before, after);
  return differences;
}
