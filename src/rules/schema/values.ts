// Reading and writing stored values by their schema.
import { copyData, RESTS, type Field, type Rest, type Schema, type Values } from "./fields";

type Data = Record<string, unknown>;

export const valueAt = (source: unknown, path: string): unknown =>
  path.split(".").reduce<unknown>((value, key) => (value as Data | undefined)?.[key], source);

export const sameValue = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

export function fingerprint(data: unknown): number {
  const serial = JSON.stringify(data);
  let hash = 0;
  for (let index = 0; index < serial.length; index++) hash = (Math.imul(hash, 31) + serial.charCodeAt(index)) | 0;
  return hash;
}

/** The fields that a rule may read. */
export type StateOf<S extends Schema> = Omit<Values<S>, "description" | "notes">;

/** A plain copy of a schema's fields, without their text. What is missing takes its default. */
export function stateOf<S extends Schema>(schema: S, source: object = {}): StateOf<S> {
  const state: Data = {};
  for (const [key, field] of Object.entries(schema)) {
    const { [key]: value = field.initial } = source as Data;
    if (field.kind === "group") state[key] = stateOf(field.fields, value as object);
    else if (field.kind !== "html") state[key] = copyData(value);
  }
  return state as StateOf<S>;
}

/** The field at a path such as "system.hp.value", which goes through groups only. */
export const fieldAt = (schema: Schema, path: string): Field | undefined =>
  path.split(".").reduce<Field | undefined>((field, key) => (field?.kind === "group" ? field.fields[key] : undefined), {
    kind: "group",
    fields: { system: { kind: "group", fields: schema, initial: {} } },
    initial: {},
  });

/** A field's name in `lang/`. */
export const labelAt = (field: Field | undefined, path: string): string =>
  field?.label ?? path.split(".").findLast((key) => Number.isNaN(Number(key))) ?? "";

/** Puts back the default of every field that a rest clears. */
export function clearFor(rest: Rest, schema: Schema, values: object): void {
  for (const [key, field] of Object.entries(schema)) {
    const value = (values as Data)[key];
    if (value === undefined) continue;
    if (field.kind === "group") clearFor(rest, field.fields, value as object);
    else if (field.clearedBy && RESTS.indexOf(field.clearedBy) <= RESTS.indexOf(rest))
      (values as Data)[key] = field.initial;
  }
}
