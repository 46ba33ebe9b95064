import { ACTOR_MODELS, ITEM_MODELS } from "../../../src/data/models.ts";
import { KINDS } from "../../../src/rules/effects/registry.ts";
import { documentOf } from "../../../tools/packs/compile.js";
import { Library } from "../../../tools/packs/library.js";
import { uuidOf } from "../../../tools/packs/sources.js";

export const library = new Library();

const slugs = new Map([...library.sources.values()].map((source) => [uuidOf(source), source.slug]));

export const slugAt = (uuid) => slugs.get(uuid);

export const slugsOf = (type) =>
  [...library.sources.values()].filter(({ entry }) => entry.type === type).map(({ slug }) => slug);

export function itemFrom({ name, type, img = "", system }) {
  const { identifier } = system;
  const make = [...identifier].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);
  return { ...ITEM_MODELS[type].cleanData(system), type, id: identifier, origin: identifier, name, img, make };
}

/** A bundled item as the rules see it. Its id is its identifier. */
export const item = (slug, changes = {}) => ({ ...itemFrom(documentOf(library, library.source(slug))), ...changes });

/** An item made from nothing but its type's defaults. */
export const homebrew = (type, identifier, system = {}) =>
  itemFrom({ name: identifier, type, system: { identifier, ...system } });

/** One of an item's effects, with its kind's defaults. */
export const effectOf = (type, values) => KINDS.get(type).make(values);

/** Values that a rule set keeps, to spread into an actor or item. */
export const under = (ruleSet, values) => ({ variants: { [ruleSet]: values } });

export const actorDefaults = (type, system) => ACTOR_MODELS[type].cleanData(system);
