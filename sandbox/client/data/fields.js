import { deepClone, isPlain } from "../../shared/objects.js";

export class DataField {
  static defaults = {};

  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false }, this.constructor.defaults, options);
  }

  getInitialValue(data) {
    return typeof this.initial === "function" ? this.initial(data) : this.initial;
  }

  /** Casts, fills in and checks a value. Throws where Foundry would reject it or silently drop a key. */
  clean(value, path, siblings) {
    if (value === undefined) value = this.getInitialValue(siblings);
    if (value === undefined && !this.required) return value;
    if (value === null && this.nullable) return value;
    if (value === undefined || value === null) throw new Error(`${path} may not be ${value}.`);
    return this._clean(value, path, siblings);
  }

  initialize(value) {
    return deepClone(value);
  }

  toObject(value) {
    return deepClone(value);
  }
}

export class NumberField extends DataField {
  static defaults = { nullable: true };

  _clean(value, path) {
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    if (!Number.isFinite(number)) throw new Error(`${path} must be a number.`);
    return Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, number));
  }
}

export class StringField extends DataField {
  constructor(options = {}) {
    super({ blank: !options.choices, ...options });
  }

  _clean(value, path) {
    const text = String(value).trim();
    if (text ? this.choices && !(text in this.choices) : !this.blank) throw new Error(`${path} may not be "${text}".`);
    return text;
  }
}

export class HTMLField extends StringField {
  static defaults = { initial: "" };
}

export class BooleanField extends DataField {
  static defaults = { initial: false };

  _clean(value) {
    return Boolean(value);
  }
}

export class ObjectField extends DataField {
  static defaults = { initial: () => ({}) };

  _clean(value, path) {
    if (!isPlain(value)) throw new Error(`${path} must be a plain object.`);
    return deepClone(value);
  }
}

export class ArrayField extends DataField {
  static defaults = { initial: () => [] };

  constructor(element, options) {
    super(options);
    this.element = element;
  }

  _clean(value, path) {
    if (!Array.isArray(value)) throw new Error(`${path} must be replaced with a whole list.`);
    return value.map((entry, index) => this.element.clean(entry, `${path}.${index}`));
  }

  initialize(value, model) {
    return value.map((entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return [...value].map((entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  initialize(value) {
    return new Set(value);
  }
}

export class SchemaField extends DataField {
  constructor(fields, options) {
    super(options);
    this.fields = fields;
  }

  #map(transform) {
    return Object.fromEntries(Object.entries(this.fields).map(([key, field]) => [key, transform(field, key)]));
  }

  getInitialValue() {
    return this._clean({}, "");
  }

  _clean(value, path) {
    const stranger = Object.keys(value).find((key) => !(key in this.fields));
    if (stranger) throw new Error(`${path}.${stranger} is not in the schema.`);
    return this.#map((field, key) => field.clean(value[key], `${path}.${key}`, value));
  }

  initialize(value, model) {
    return this.#map((field, key) => field.initialize(value[key], model, key));
  }

  toObject(value) {
    return this.#map((field, key) => field.toObject(value[key]));
  }
}
