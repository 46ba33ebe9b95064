import { deepClone, expandObject, mergeObject } from "../../shared/objects.js";
import { ObjectField, SchemaField } from "./fields.js";
import { withOperatorKeys } from "./operators.js";

const schemas = new WeakMap();

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** `cleaned` is the sandbox's own shortcut, for source data that the parent has already checked. */
  constructor(data = {}, { parent = null, pack = null, cleaned = false } = {}) {
    Object.defineProperties(this, { parent: { value: parent }, _pack: { value: pack } });
    this._adopt(cleaned ? data : this.constructor.cleanData(data));
  }

  static defineSchema() {
    return {};
  }

  static get schema() {
    if (!schemas.has(this)) {
      const name = this.prototype instanceof TypeDataModel ? "system" : undefined;
      schemas.set(this, new SchemaField(this.defineSchema(), { name }));
    }
    return schemas.get(this);
  }

  static migrateData(source) {
    return source;
  }

  static cleanData(data = {}) {
    const source = deepClone(data.toObject?.() ?? data);
    return this.schema.clean(this.migrateData(source) ?? source, this.name);
  }

  static fromSource(source, context) {
    return new this(source, context);
  }

  get schema() {
    return this.constructor.schema;
  }

  _adopt(source) {
    Object.defineProperty(this, "_source", { value: source, configurable: true });
    this._initialize();
  }

  _initialize() {
    Object.assign(this, this.schema.initialize(this._source, this));
  }

  reset(source = this._source) {
    this._adopt(source);
  }

  /** The source as it would be after some changes. */
  _sourceWith(changes) {
    return this.constructor.cleanData(mergeObject(this.toObject(), changes, { performDeletions: true }));
  }

  updateSource(changes = {}) {
    this.reset(this._sourceWith(withOperatorKeys(expandObject(changes))));
    return changes;
  }

  /** Throws if the changes would be refused. */
  validate({ changes = {} } = {}) {
    return Boolean(this._sourceWith(withOperatorKeys(expandObject(changes))));
  }

  /** @returns {DataModel | Promise<DataModel>} A document may also save its copy. */
  clone(changes = {}, context = {}) {
    return new this.constructor(this._sourceWith(expandObject(changes)), { parent: this.parent, ...context });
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
  async _preCreate(_data, _options, _user) {}
  async _preUpdate(_changes, _options, _user) {}
  async _preDelete(_options, _user) {}
  _onCreate(_data, _options, _userId) {}
  _onUpdate(_changes, _options, _userId) {}
  _onDelete(_options, _userId) {}

  /** Its source is part of its document's. */
  updateSource(changes) {
    return this.parent ? this.parent.updateSource({ system: changes }) : super.updateSource(changes);
  }
}

/** A document's `system`, shaped by the model that its type names, or else by the system's template.json. */
export class TypeDataField extends ObjectField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  _clean(value, path, { type = "base" }) {
    const { documentName } = this;
    const isDeclared = game.system.documentTypes[documentName]?.[type];
    if (!isDeclared && (type !== "base" || ["Actor", "Item"].includes(documentName)))
      throw new Error(`The manifest declares no ${documentName} type "${type}".`);
    return (
      CONFIG[documentName].dataModels[type]?.cleanData(value) ??
      mergeObject(deepClone(game.model[documentName]?.[type] ?? {}), super._clean(value, path))
    );
  }

  initialize(value, parent) {
    const Model = CONFIG[this.documentName].dataModels[parent._source.type];
    return Model ? new Model(value, { parent, cleaned: true }) : deepClone(value);
  }

  toObject(value) {
    return value.toObject?.(false) ?? deepClone(value);
  }
}
