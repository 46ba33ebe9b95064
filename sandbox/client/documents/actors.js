import { getProperty } from "../../shared/objects.js";
import { label } from "../core/i18n.js";
import { EmbeddedCollectionField } from "../data/collection.js";
import { SchemaField, StringField } from "../data/fields.js";
import { TypeDataField } from "../data/model.js";
import { Document } from "./document.js";
import { filed, name } from "./schema.js";
import { tokenLook } from "./scenes.js";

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

  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }

  getUserLevel(user) {
    return this.parent ? this.parent.getUserLevel(user) : super.getUserLevel(user);
  }

  get isOwned() {
    return this.isEmbedded;
  }

  get transferredEffects() {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData() {
    return this.system;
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

  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken() {
    return Boolean(this.parent);
  }

  get token() {
    return this.parent;
  }

  get itemTypes() {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  /** It is the live `system`, not a copy. */
  getRollData() {
    return this.system;
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects();
  }

  applyActiveEffects() {
    const applied = this.appliedEffects;
    this.overrides = {};
    this.statuses = new Set(applied.flatMap((effect) => [...effect.statuses]));
    for (const effect of applied) effect._applyTo(this);
  }

  async _preCreate(data, options, user) {
    const { name, texture } = this.prototypeToken;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src: texture.src ?? this.img } } });
    return super._preCreate(data, options, user);
  }

  getActiveTokens() {
    return canvas.ready ? canvas.tokens.placeables.filter((token) => token.actor === this) : [];
  }

  async getTokenDocument(data = {}) {
    return new (getDocumentClass("Token"))({ ...this.toObject().prototypeToken, actorId: this.id, ...data });
  }

  async toggleStatusEffect(id, { active = !this.statuses?.has(id) } = {}) {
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
      getDocumentClass("ActiveEffect").create(
        { name: label(status.name), img: status.img, statuses: [id] },
        { parent: this },
      )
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
