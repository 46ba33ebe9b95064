import { CORE_SCHEMAS, type Schemas } from "../rules/schema";
import { count, group, mapValues, type Field, type Schema } from "../rules/schema/fields";
import type { VariantFields } from "../rules/schema/stores";
import { isOneOf } from "../rules/vocabulary";
import { VARIANTS } from ".";

/** Adds fields to the group at a path, making any group that is missing. */
function adding(schema: Schema, [key, ...rest]: string[], fields: Schema): Schema {
  if (!key) return { ...schema, ...fields };
  const old = schema[key];
  return { ...schema, [key]: { ...old, ...group(adding(old?.kind === "group" ? old.fields : {}, rest, fields)) } };
}

function withVariants(core: Schema, type: string): Schema {
  let schema = core;
  for (const { name, magic, fields: stores = {} } of VARIANTS) {
    if (magic && "spentUnder" in core)
      schema = adding(schema, ["spentUnder"], {
        [name]: count(0, { clearedBy: magic.poolClearedBy, label: "spentUnder" }),
      });
    for (const { place, fields } of Object.values<VariantFields>(stores).filter(({ on }) => isOneOf(on, type))) {
      const path = { variants: ["variants", name], marks: ["fight", "marks", name], system: [] }[place];
      schema = adding(
        schema,
        path,
        mapValues(fields, (field): Field => ({ ...field, ruleSet: name })),
      );
    }
  }
  return schema;
}

/** Every type's stored fields. */
export const SCHEMAS = mapValues<Schema, Schema>(CORE_SCHEMAS, withVariants) as Schemas;

/** A type that a module adds has none. */
export const schemaFor = ({ type }: { type: string }): Schema =>
  (SCHEMAS as Partial<Record<string, Schema>>)[type] ?? {};
