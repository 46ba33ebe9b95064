import { isOn } from "../../foundry/settings";
import { migrate } from "../../migrations/steps";
import type { ItemState } from "../../rules/items/types";
import type { Values } from "../fields";

/** What differs between units of the same make. */
const PER_UNIT = ["description", "quantity", "holder", "resident", "charge", "jammed", "thrown", "grantedBy"];

/** The server respells HTML as it saves it: an apostrophe may come back as an entity. */
const gistOf = (html: unknown): string => String(html).replace(/&#?\w+;|[^\p{L}\p{N}]/gu, "");

function fingerprint(data: unknown): number {
  const serial = JSON.stringify(data);
  let hash = 0;
  for (let index = 0; index < serial.length; index++) hash = (Math.imul(hash, 31) + serial.charCodeAt(index)) | 0;
  return hash;
}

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

export abstract class ItemModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  foundry.abstract.Document.Any
> {
  static override migrateData(source: Record<string, unknown>) {
    return super.migrateData(migrate(source, "Item"));
  }

  /** The parent, typed here because naming it in the base class makes the typings circular. */
  get item(): Item.Implementation {
    return this.parent as Item.Implementation;
  }
  /** The item as the rules see it: its prepared fields, with no text. */
  protected fields<Type extends ItemState["type"]>(type: Type) {
    const { id, uuid, name, img, effects } = this.item;
    const { description, ...values } = this.toObject(false) as Record<string, unknown>;
    const shared = Object.entries(values).filter(([key]) => !PER_UNIT.includes(key));
    const make = fingerprint([type, name, img, gistOf(description), shared, effects.size && effects.map(whatItDoes)]);
    // Only food spoils. Anything else was sundered, which counts only under that rule set.
    if (values.broken && !values.keeps && !isOn("sundering")) delete values.broken;
    const identifier = (values.identifier as string) || slugOf(name);
    return { ...(values as Values<Schema>), type, id: id ?? "", origin: uuid, name, img: img ?? "", identifier, make };
  }

  abstract snapshot(): ItemState;
}
