import { randomID } from "../../shared/objects.js";
import { ArrayField } from "./fields.js";

/** A map that iterates its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }

  find(test) {
    return this.contents.find(test);
  }

  filter(test) {
    return this.contents.filter(test);
  }

  map(change) {
    return this.contents.map(change);
  }

  some(test) {
    return this.contents.some(test);
  }

  every(test) {
    return this.contents.every(test);
  }

  reduce(step, start) {
    return this.contents.reduce(step, start);
  }

  forEach(visit) {
    this.contents.forEach(visit);
  }

  toObject(source = true) {
    return this.map((entry) => entry.toObject(source));
  }

  toJSON() {
    return this.contents;
  }
}

export class EmbeddedCollectionField extends ArrayField {
  constructor(documentName, options) {
    super(null, options);
    this.documentName = documentName;
  }

  _clean(value) {
    return value.map((entry) =>
      getDocumentClass(this.documentName).cleanData({ ...(entry.toObject?.() ?? entry), _id: entry._id ?? randomID() }),
    );
  }

  /** A child keeps its identity across its parent's updates. */
  initialize(sources, parent, key) {
    const collection = parent[key] ?? new Collection();
    const earlier = new Map(collection.entries());
    collection.clear();
    for (const source of sources) {
      earlier.get(source._id)?._adopt(source);
      collection.set(
        source._id,
        earlier.get(source._id) ?? new (getDocumentClass(this.documentName))(source, { parent, cleaned: true }),
      );
    }
    return collection;
  }

  toObject(collection) {
    return collection.toObject(false);
  }
}
