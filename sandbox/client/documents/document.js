import { deepClone, expandObject, getProperty, mergeObject } from "../../shared/objects.js";
import { EMBEDDED_KEYS } from "../../shared/world.js";
import { DataModel } from "../data/model.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./requests.js";

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

function checkScope(scope) {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`"${scope}" is not a valid flag scope.`);
}

export class Document extends DataModel {
  constructor(data, context = {}) {
    super(data, context);
    Object.defineProperty(this, "apps", { value: {} });
    if (!context.cleaned && game._documentsReady) this._prepare();
  }

  static get implementation() {
    return getDocumentClass(this.documentName);
  }

  static async create(data, options) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data, options) {
    return createDocuments(this.documentName, data, options);
  }

  static updateDocuments(updates, options) {
    return updateDocuments(this.documentName, updates, options);
  }

  static deleteDocuments(ids, options) {
    return deleteDocuments(this.documentName, ids, options);
  }

  static fromDropData({ uuid }) {
    return fromUuid(uuid);
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get id() {
    return this._id;
  }

  get pack() {
    return this._pack ?? this.parent?.pack ?? null;
  }

  get uuid() {
    return [this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`), this.documentName, this.id]
      .filter(Boolean)
      .join(".");
  }

  getUserLevel(user) {
    if (this.pack) return game.packs.get(this.pack).getUserLevel(user);
    const level = this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.INHERIT;
    return level === OWNERSHIP.INHERIT ? (this.parent?.getUserLevel(user) ?? OWNERSHIP.NONE) : level;
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = OWNERSHIP[permission] ?? permission;
    return exact ? level === wanted : level >= wanted;
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet() {
    const Sheet = CONFIG[this.documentName].sheetFor?.(this.type);
    if (Sheet && !this._sheet) Object.defineProperty(this, "_sheet", { value: new Sheet({ document: this }) });
    return this._sheet ?? null;
  }

  render(force = false, options = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...options, force });
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  _prepare() {
    try {
      this.prepareData();
    } catch (error) {
      console.error(error);
    }
  }

  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}
  prepareDerivedData() {}

  prepareEmbeddedDocuments() {
    for (const key of Object.values(EMBEDDED_KEYS))
      if (key in this.schema.fields) this[key].forEach((child) => child._prepare());
  }

  reset(source = this._source) {
    this._adopt(source);
    this._prepare();
  }

  /** The source as it would be after some changes. Embedded lists merge by id; other lists are replaced. */
  _sourceWith(changes, replacesSystem = false) {
    const expanded = expandObject(changes);
    for (const key of Object.values(EMBEDDED_KEYS).filter((name) => name in expanded)) {
      const kept = this._source[key].map((child) =>
        mergeObject(deepClone(child), expanded[key].find(({ _id }) => _id === child._id) ?? {}),
      );
      expanded[key] = [...kept, ...expanded[key].filter(({ _id }) => !this[key].has(_id))];
    }
    return this.constructor.cleanData(
      mergeObject({ ...this.toObject(), ...(replacesSystem && { system: {} }) }, expanded),
    );
  }

  updateSource(changes) {
    this.reset(this._sourceWith(changes));
  }

  async update(changes, options) {
    return (
      await this.constructor.updateDocuments([{ ...changes, _id: this.id }], {
        ...options,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }

  async delete(options) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  createEmbeddedDocuments(type, data, options) {
    return createDocuments(type, data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(type, updates, options) {
    return updateDocuments(type, updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(type, ids, options) {
    return deleteDocuments(type, ids, { ...options, parent: this });
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ [`flags.${scope}.${key}`]: value });
  }

  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
