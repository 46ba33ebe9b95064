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
}

for (const method of ["find", "filter", "map", "some", "every", "reduce", "forEach"]) {
  Collection.prototype[method] = function (...args) {
    return this.contents[method](...args);
  };
}

export class EmbeddedCollectionField extends ArrayField {
  constructor(documentName) {
    super(null);
    this.documentName = documentName;
  }

  _clean(value) {
    return value.map((entry) =>
      getDocumentClass(this.documentName).cleanData({ ...entry, _id: entry._id ?? randomID() }),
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
    return collection.map((child) => child.toObject(false));
  }
}
