import { deepClone, isPlain, mapValues } from "../../shared/objects.js";
import { formGroupFor, inputFor } from "../apps/inputs.js";
import { complain } from "../core/strict.js";

export class DataField {
  static defaults = {};

  constructor(options = {}) {
    const { defaults } = /** @type {typeof DataField} */ (new.target);
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, defaults, options, { options });
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  _nest(child, name) {
    return Object.assign(child, { name, parent: this });
  }

  getInitialValue(data) {
    if (this.initial === undefined) return this.required && this.nullable ? null : undefined;
    return typeof this.initial === "function" ? this.initial(data) : deepClone(this.initial);
  }

  /** Casts, fills in and checks a value. Throws where Foundry would reject it. */
  clean(value, path = this.fieldPath, siblings) {
    if (value === undefined) value = this.getInitialValue(siblings);
    if (value === undefined && !this.required) return value;
    if (value === null && this.nullable) return value;
    if (value === undefined || value === null) throw new Error(`${path} may not be ${value}.`);
    const cleaned = this._clean(value, path, siblings);
    if (cleaned && this.options.validate?.(cleaned) === false) throw new Error(`${path} is not valid.`);
    return cleaned;
  }

  _clean(value, _path, _siblings) {
    return value;
  }

  /** The allowed values, or undefined if any is. */
  _choices() {
    return typeof this.choices === "function" ? this.choices() : this.choices;
  }

  _requireChoice(value, path) {
    const choices = this._choices();
    if (choices && !(Array.isArray(choices) ? choices.includes(value) : value in choices))
      throw new Error(`${path} may not be "${value}".`);
    return value;
  }

  initialize(value, _model, _key) {
    return deepClone(value);
  }

  toObject(value) {
    return deepClone(value);
  }

  toInput(config = {}) {
    return inputFor(this, config);
  }

  toFormGroup(group = {}, config = {}) {
    return formGroupFor(this, group, config);
  }
}

export class AnyField extends DataField {
  static defaults = { nullable: true };
}

export class NumberField extends DataField {
  static defaults = { nullable: true, control: "number" };

  _clean(value, path) {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    if (!Number.isFinite(number)) throw new Error(`${path} must be a number.`);
    if (this.positive && number <= 0) throw new Error(`${path} must be positive.`);
    return this._requireChoice(Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, number)), path);
  }
}

export class IntegerSortField extends NumberField {
  static defaults = { ...NumberField.defaults, nullable: false, integer: true, initial: 0 };
}

export class AlphaField extends NumberField {
  static defaults = { ...NumberField.defaults, nullable: false, min: 0, max: 1, initial: 1 };
}

export class StringField extends DataField {
  constructor(options = {}) {
    super({ blank: !options.choices, ...options });
  }

  getInitialValue(data) {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(data);
  }

  _clean(value, path) {
    const text = this.trim === false ? String(value) : String(value).trim();
    if (text) return this._requireChoice(text, path);
    if (!this.blank && !this.nullable) throw new Error(`${path} may not be blank.`);
    return this.blank ? text : null;
  }
}

export class HTMLField extends StringField {
  static defaults = { initial: "", control: "editor" };
}

export class JSONField extends StringField {
  _clean(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  initialize(value) {
    return value && JSON.parse(value);
  }

  toObject(value) {
    return JSON.stringify(value);
  }
}

class LinkField extends StringField {
  constructor({ nullable = true, ...options } = {}) {
    super({ blank: false, nullable, initial: nullable ? null : undefined, ...options });
  }
}

export class FilePathField extends LinkField {}
export class ColorField extends LinkField {}
export class DocumentIdField extends LinkField {}

/** Its `type`, if it has one, is the kind of document that it may name. */
export class DocumentUUIDField extends LinkField {
  _clean(value, path) {
    const uuid = super._clean(value, path);
    const [, type] = /(\w+)\.[a-zA-Z0-9]{16}$/.exec(uuid) ?? [];
    if (uuid && (!type || type !== (this.type ?? type))) throw new Error(`${path} may not be "${uuid}".`);
    return uuid;
  }
}

export class ForeignDocumentField extends LinkField {
  constructor(model, options) {
    super(options);
    this.model = model;
  }

  _clean(value, path) {
    return super._clean(value.id ?? value, path);
  }

  initialize(id) {
    return this.idOnly ? id : id && fromUuidSync(`${this.model.documentName}.${id}`);
  }

  toObject(value) {
    return value?.id ?? value;
  }
}

export class BooleanField extends DataField {
  static defaults = { initial: false, control: "checkbox" };

  _clean(value) {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class ObjectField extends DataField {
  static defaults = { initial: () => ({}) };

  _clean(value, path, _siblings) {
    const plain = value.toObject?.() ?? value;
    if (!isPlain(plain)) throw new Error(`${path} must be a plain object.`);
    return deepClone(plain);
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = this._nest(element, "element");
  }

  _clean(value, path) {
    return mapValues(super._clean(value, path), (entry, key) => this.element.clean(entry, `${path}.${key}`));
  }

  initialize(value, model) {
    return value && mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return value && mapValues(value, (entry) => this.element.toObject(entry));
  }
}

export class ArrayField extends DataField {
  static defaults = { initial: () => [] };

  constructor(element, options) {
    super(options);
    this.element = element && this._nest(element, "element");
  }

  /** A form gives a list as numbered keys, and the new list then holds only those. */
  _clean(value, path) {
    if (isPlain(value)) complain(`${path} was written by index, which loses the rest of the list.`);
    const list = isPlain(value) ? Object.values(value) : value instanceof Set ? [...value] : [value].flat();
    return list.map((entry, index) => this.element.clean(entry, `${path}.${index}`));
  }

  initialize(value, model, _key) {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return value && [...value].map((entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}

export class SchemaField extends DataField {
  constructor(fields, options) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this._nest(field, name));
  }

  [Symbol.iterator]() {
    return Object.values(this.fields).values();
  }

  keys() {
    return Object.keys(this.fields);
  }

  entries() {
    return Object.entries(this.fields);
  }

  has(name) {
    return name in this.fields;
  }

  get(name) {
    return this.fields[name];
  }

  getField(path) {
    return path.split(".").reduce((field, name) => field?.fields?.[name] ?? field?.element, this);
  }

  getInitialValue(data) {
    return this.initial === undefined ? this._clean({}, this.fieldPath) : super.getInitialValue(data);
  }

  _clean(value, path) {
    const given = value.toObject?.() ?? value;
    for (const key in given)
      if (!(key in this.fields)) complain(`${path}.${key} is not in the schema, and was dropped.`);
    return mapValues(this.fields, (field, key) => field.clean(given[key], `${path}.${key}`, given));
  }

  initialize(value, model) {
    return value && mapValues(this.fields, (field, key) => field.initialize(value[key], model, key));
  }

  toObject(value) {
    return value && mapValues(this.fields, (field, key) => field.toObject(value[key]));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  initialize(value, parent) {
    return value && new this.model(value, { parent, cleaned: true });
  }
}

/** One of several schemas, chosen by the value's `type`. */
export class TypedSchemaField extends DataField {
  constructor(types, options) {
    super(options);
    this.types = mapValues(types, (shape, type) => {
      if (shape instanceof DataField) return shape;
      return isPlain(shape)
        ? new SchemaField({ type: new StringField({ initial: type }), ...shape })
        : new EmbeddedDataField(shape);
    });
  }

  _clean(value, path) {
    if (!(value.type in this.types)) throw new Error(`${path} may not be of type "${value.type}".`);
    return this.types[value.type].clean(value, path);
  }

  initialize(value, model) {
    return value && this.types[value.type].initialize(value, model);
  }

  toObject(value) {
    return value && this.types[value.type].toObject(value);
  }
}
