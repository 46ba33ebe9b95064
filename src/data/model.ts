import { migrate } from "../migrations/steps";
import type { CORE_SCHEMAS, StoredState, StoredType } from "../rules/schema";
import { stateOf } from "../rules/schema/values";
import { SCHEMAS } from "../variants/schemas";
import { dataSchemaOf, type DataSchemaOf } from "./fields";

type CoreSchemaOf<Type extends StoredType> = DataSchemaOf<(typeof CORE_SCHEMAS)[Type]>;

/** The data of a type of actor or item. Its fields are declared in `rules/schema`, and by the rule sets. */
export abstract class Model<Type extends StoredType> extends foundry.abstract.TypeDataModel<
  CoreSchemaOf<Type>,
  foundry.abstract.Document.Any
> {
  static readonly documentType: StoredType;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return dataSchemaOf(SCHEMAS[this.documentType]);
  }

  static override migrateData(source: Record<string, unknown>) {
    return super.migrateData(migrate(source, this.documentType));
  }

  /** A plain copy of its prepared fields. */
  protected state<Own extends Type>(type: Own): StoredState<Own> {
    return { ...stateOf(SCHEMAS[type], this), type } as StoredState<Own>;
  }
}
