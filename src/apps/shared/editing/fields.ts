import { t } from "../../../foundry/i18n";
import { REACH, type Effect } from "../../../rules/effects/kind";
import { kindOf } from "../../../rules/effects/registry";
import { group, type Field, type Schema } from "../../../rules/schema/fields";
import { labelAt, valueAt } from "../../../rules/schema/values";
import { schemaFor } from "../../../variants/schemas";
export type Editable = Actor.Implementation | Item.Implementation;

export const storedAt = (document: Editable, path: string): unknown => valueAt(document._source, path);

/** The fields of one entry in a list of effects. */
export const effectFields = (effect: Effect): Schema => ({ ...REACH, ...kindOf(effect).fields });

/** The field at a path that starts with "system". What is stored says which kind an effect is. */
export function fieldIn(document: Editable, path: string): Field | undefined {
  let [field, value]: [Field | undefined, unknown] = [group({ system: group(schemaFor(document)) }), document._source];
  for (const key of path.split(".")) {
    value = valueAt(value, key);
    if (field?.kind === "effects") field = value ? group(effectFields(value as Effect)) : undefined;
    else field = field?.kind === "group" ? field.fields[key] : field?.kind === "list" ? field.of : undefined;
  }
  return field;
}

export const labelOf = (field: Field | undefined, path: string): string => t(`Field.${labelAt(field, path)}`);

/** Where a phase keeps the name of the monster that it links to. */
export const formNamePath = (path: string): string => path.replace(/\w+$/, "formName");
