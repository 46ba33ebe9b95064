// Turns the rules' declarations into Foundry's fields.
import { langKey } from "../foundry/i18n";
import { REACH, type EffectKind } from "../rules/effects/kind";
import { KINDS } from "../rules/effects/registry";
import { copyData, mapValues, type Field, type Schema } from "../rules/schema/fields";

const { fields } = foundry.data;

type DataField = foundry.data.fields.DataField.Any;

/** Gives each field the exact type that the rules use, in place of the typings' wider guess. */
export type DataSchemaOf<S extends Schema> = {
  [K in keyof S]: foundry.data.fields.DataField<
    { required: true },
    S[K]["initial"] | undefined,
    S[K]["initial"],
    S[K]["initial"]
  >;
};

const kindField = ({ type, fields: own }: EffectKind) =>
  new fields.SchemaField({
    type: new fields.StringField({ required: true, nullable: false, blank: false, initial: type }),
    ...dataSchemaOf({ ...REACH, ...own }),
  });

function dataField(field: Field): DataField {
  const options: object = { required: true, nullable: field.initial === null, initial: () => copyData(field.initial) };
  switch (field.kind) {
    case "number":
      return new fields.NumberField({ ...options, integer: field.whole, min: field.min, max: field.max });
    case "boolean":
      return new fields.BooleanField(options);
    case "html":
      return new fields.HTMLField({ ...options, blank: true });
    case "choice": {
      const labels = field.values.filter(Boolean).map((value) => [value, langKey(`${field.labels}.${value}`)] as const);
      return new fields.StringField({
        ...options,
        blank: field.values.includes(""),
        choices: Object.fromEntries(labels),
      });
    }
    case "list":
      return new fields.ArrayField(dataField(field.of), options);
    case "effects":
      return new fields.ArrayField(
        new fields.TypedSchemaField(mapValues(Object.fromEntries(KINDS), kindField)),
        options,
      );
    case "group":
      return new fields.SchemaField(dataSchemaOf(field.fields));
    case "json":
    case "link":
    case "spell":
      return new fields.ObjectField(options);
    // A formula is checked on the sheet and when rolled, but not here: an invalid document would vanish from its collection.
    case "formula":
    case "string":
    case "image":
    case "sprite":
    case "ownItem":
    case "monster":
    case "picked":
      return new fields.StringField({ ...options, blank: true });
  }
}

export const dataSchemaOf = <S extends Schema>(schema: S): DataSchemaOf<S> =>
  mapValues(schema, dataField) as DataSchemaOf<S>;
