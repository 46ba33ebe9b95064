import { isOn } from "../../actions/records/rules-in-force";
import type { ItemOf, ItemType } from "../../rules/items/types";
import { fingerprint } from "../../rules/schema/values";
import { SCHEMAS } from "../../variants/schemas";
import { Model } from "../model";

/** The server respells HTML as it saves it: an apostrophe may come back as an entity. */
const gistOf = (html: unknown): string => String(html).replace(/&#?\w+;|[^\p{L}\p{N}]/gu, "");

export const slugOf = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’\p{M}]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

/** An effect's changes are under `system` from v14. */
const whatItDoes = ({ _source }: ActiveEffect.Implementation): unknown[] =>
  ["name", "statuses", "disabled", "transfer", "changes", "system"].map((key) =>
    foundry.utils.getProperty(_source, key),
  );

/** Items of one make stack. */
function makeOf({ name, img, effects, system }: Item.Implementation, type: ItemType, state: object): number {
  const shared = Object.entries(state).filter(([key]) => !SCHEMAS[type][key]?.perUnit);
  return fingerprint([name, img, gistOf(system.description), shared, effects.size && effects.map(whatItDoes)]);
}

/** Working out an item's make is most of a snapshot's cost, so it is kept until the item is next prepared. */
const makes = new WeakMap<object, number>();

export abstract class ItemModel<Type extends ItemType> extends Model<Type> {
  /** The parent, typed here because naming it in the base class makes the typings circular. */
  get item(): Item.Implementation {
    return this.parent as Item.Implementation;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    makes.delete(this);
  }

  /** The item as the rules see it: its prepared fields, with no text. */
  snapshot(): ItemOf<Type> {
    const { id, uuid, name, img, system } = this.item;
    const type = (this.constructor as typeof Model).documentType as Type;
    const state: Record<string, unknown> = this.state(type);
    const make = makes.get(this) ?? makeOf(this.item, type, state);
    makes.set(this, make);
    // Only food spoils. Anything else was sundered, which counts only under that rule set.
    if (state.broken && !state.keeps && !isOn("sundering")) state.broken = false;
    const identifier = system.identifier || slugOf(name);
    return { ...state, id: id ?? "", origin: uuid, name, img: img ?? "", identifier, make } as ItemOf<Type>;
  }
}
