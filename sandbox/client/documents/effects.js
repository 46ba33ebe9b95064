import { getProperty, mergeObject, setProperty } from "../../shared/objects.js";
import { ArrayField, ObjectField, SetField, StringField } from "../data/fields.js";
import { TypeDataField } from "../data/model.js";
import { Document } from "./document.js";
import { boolean, common, isV14, name, number, object, text } from "./schema.js";

export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const OPERATIONS = {
  custom: (a) => a,
  multiply: (a, b) => a * b,
  add: (a, b) => a + b,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_a, b) => b,
};
const CASTS = { number: Number, boolean: (value) => String(value) === "true", string: String };

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      img: text(null),
      type: text("base"),
      system: new TypeDataField("ActiveEffect"),
      description: text(),
      origin: text(null),
      tint: text("#ffffff"),
      duration: object(),
      sort: number(),
      disabled: boolean(),
      transfer: boolean(true),
      statuses: new SetField(new StringField()),
      ...(isV14() ? { showIcon: number(1) } : { changes: new ArrayField(new ObjectField()) }),
    };
  }

  static migrateData({ changes, ...source }) {
    if (!changes) return source;
    if (!isV14()) return { ...source, changes };
    return mergeObject(source, {
      system: { changes: changes.map(({ mode, ...change }) => ({ type: CHANGE_TYPES[mode], ...change })) },
    });
  }

  _initialize() {
    super._initialize();
    if (isV14()) this.changes = this.system.changes ?? [];
  }

  get isSuppressed() {
    return this.system.isSuppressed ?? false;
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary() {
    return Object.values(this.duration).some(Number) || (!isV14() && this.statuses.size > 0);
  }

  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get sourceName() {
    return (this.origin && fromUuidSync(this.origin)?.name) || "None";
  }

  _applyTo(actor) {
    for (const { key, mode, type = CHANGE_TYPES[mode], value } of this.changes ?? []) {
      const current = getProperty(actor, key) ?? 0;
      const next = OPERATIONS[type](current, CASTS[typeof current]?.(value) ?? value);
      for (const holder of [actor, actor.overrides]) setProperty(holder, key, next);
    }
  }
}
