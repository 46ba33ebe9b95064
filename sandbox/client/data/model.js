import { deepClone } from "../../shared/objects.js";
import { ObjectField, SchemaField } from "./fields.js";

export class DataModel {
  /** `cleaned` is the sandbox's own shortcut, for source data that the parent has already checked. */
  constructor(data = {}, { parent = null, pack = null, cleaned = false } = {}) {
    Object.defineProperties(this, { parent: { value: parent }, _pack: { value: pack } });
    this._adopt(cleaned ? data : this.constructor.cleanData(data));
  }

  static get schema() {
    if (!Object.hasOwn(this, "_schema")) this._schema = new SchemaField(this.defineSchema());
    return this._schema;
  }

  static migrateData(source) {
    return source;
  }

  static cleanData(data) {
    return this.schema.clean(this.migrateData(deepClone(data)), this.name);
  }

  get schema() {
    return this.constructor.schema;
  }

  _adopt(source) {
    Object.defineProperty(this, "_source", { value: source, configurable: true });
    Object.assign(this, this.schema.initialize(source, this));
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
}

/** A document's `system`, shaped by the model that its type names. */
export class TypeDataField extends ObjectField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  _clean(value, path, { type = "base" }) {
    if (type === "base" && !["Actor", "Item"].includes(this.documentName)) return super._clean(value, path);
    if (!game.system.documentTypes[this.documentName]?.[type])
      throw new Error(`The manifest declares no ${this.documentName} type "${type}".`);
    return CONFIG[this.documentName].dataModels[type].cleanData(value);
  }

  initialize(value, parent) {
    const Model = CONFIG[this.documentName].dataModels[parent._source.type];
    return Model ? new Model(value, { parent, cleaned: true }) : deepClone(value);
  }

  toObject(value) {
    return value.toObject?.(false) ?? deepClone(value);
  }
}
