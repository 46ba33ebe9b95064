import { getProperty, mergeObject, setProperty } from "../../shared/objects.js";
import { label } from "../core/i18n.js";
import { EmbeddedCollectionField } from "../data/collection.js";
import { ArrayField, ObjectField, SchemaField, SetField, StringField } from "../data/fields.js";
import { TypeDataField } from "../data/model.js";
import { Document } from "./document.js";
import { boolean, common, filed, name, number, object, text } from "./schema.js";
import { tokenLook } from "./scenes.js";

const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const OPERATIONS = {
  multiply: (a, b) => a * b,
  add: (a, b) => a + b,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_a, b) => b,
};
const isV14 = () => game.release.generation >= 14;

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema = () => ({
    ...common(),
    name: name(),
    img: text(null),
    type: text("base"),
    system: object(),
    description: text(),
    origin: text(null),
    disabled: boolean(),
    transfer: boolean(true),
    statuses: new SetField(new StringField()),
    ...(isV14() ? { showIcon: number(1) } : { changes: new ArrayField(new ObjectField()) }),
  });

  static migrateData({ changes, ...source }) {
    if (!changes) return source;
    if (!isV14()) return { ...source, changes };
    return mergeObject(source, {
      system: { changes: changes.map(({ mode, ...change }) => ({ ...change, type: CHANGE_TYPES[mode] })) },
    });
  }

  get active() {
    return !this.disabled;
  }

  _applyTo(actor) {
    for (const { key, mode, type = CHANGE_TYPES[mode], value } of this.changes ?? this.system.changes ?? []) {
      setProperty(actor, key, OPERATIONS[type](getProperty(actor, key) ?? 0, Number(value)));
    }
  }
}

const artwork = (documentName) =>
  new StringField({ nullable: true, initial: (data) => getDocumentClass(documentName).getDefaultArtwork(data).img });

export class Item extends Document {
  static documentName = "Item";

  static defineSchema = () => ({
    ...filed(),
    type: name(),
    img: artwork("Item"),
    system: new TypeDataField("Item"),
    effects: new EmbeddedCollectionField("ActiveEffect"),
  });

  static getDefaultArtwork = () => ({ img: null });

  get actor() {
    return this.parent;
  }
}

export class Actor extends Document {
  static documentName = "Actor";

  static defineSchema = () => ({
    ...filed(),
    type: name(),
    img: artwork("Actor"),
    system: new TypeDataField("Actor"),
    prototypeToken: new SchemaField(tokenLook()),
    items: new EmbeddedCollectionField("Item"),
    effects: new EmbeddedCollectionField("ActiveEffect"),
  });

  static getDefaultArtwork = () => ({ img: null });

  get isToken() {
    return Boolean(this.parent);
  }

  get token() {
    return this.parent;
  }

  get appliedEffects() {
    const transferred = this.items.contents.flatMap((item) => item.effects.filter((effect) => effect.transfer));
    return [...this.effects, ...transferred].filter((effect) => effect.active);
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
    for (const effect of this.appliedEffects) effect._applyTo(this);
  }

  async _preCreate() {
    const { name, texture } = this.prototypeToken;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src: texture.src ?? this.img } } });
  }

  getActiveTokens() {
    return canvas.ready ? canvas.tokens.placeables.filter((token) => token.actor === this) : [];
  }

  async getTokenDocument(data = {}) {
    return new (getDocumentClass("Token"))({ ...this.toObject().prototypeToken, actorId: this.id, ...data });
  }

  async toggleStatusEffect(id, { active = !this.statuses.has(id) } = {}) {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`"${id}" is not a status.`);
    const existing = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (!active)
      return this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map((effect) => effect.id),
      );
    return (
      existing[0] ??
      ActiveEffect.create({ name: label(status.name), img: status.img, statuses: [id] }, { parent: this })
    );
  }

  modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const current = getProperty(this.system, attribute);
    const next = value + (isDelta ? (current.value ?? current) : 0);
    return this.update(
      isBar
        ? { [`system.${attribute}.value`]: Math.min(current.max, Math.max(0, next)) }
        : { [`system.${attribute}`]: next },
    );
  }
}
