import { ACTOR_SCHEMAS } from "./actors";
import type { Schema } from "./fields";
import { ITEM_SCHEMAS } from "./items";
import type { VariantValues } from "./stores";
import { stateOf, type StateOf } from "./values";

export const CORE_SCHEMAS = { ...ACTOR_SCHEMAS, ...ITEM_SCHEMAS };

export type StoredType = keyof typeof CORE_SCHEMAS;

/** Every type's stored fields, with those that the rule sets add. */
export type Schemas = Record<StoredType, Schema>;

/** What a type's snapshot holds of its stored fields. */
export type StoredState<Type extends StoredType> = StateOf<(typeof CORE_SCHEMAS)[Type]> & {
  type: Type;
  variants?: VariantValues;
};

/** The stored fields of something that the rules make up. */
export const blankState = <Type extends StoredType>(type: Type): StoredState<Type> => ({
  ...stateOf(CORE_SCHEMAS[type]),
  type,
});
