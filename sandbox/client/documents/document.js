import { deleteProperty } from "../core/utils.js";
import { deepClone, expandObject, getProperty, hasProperty, mergeObject, setProperty } from "../../shared/objects.js";
import { EMBEDDED_KEYS, WORLD_COLLECTIONS } from "../../shared/world.js";
import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";
import { DataModel } from "../data/model.js";
import { ForcedDeletion } from "../data/operators.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./requests.js";

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

function checkScope(scope) {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`"${scope}" is not a valid flag scope.`);
}

const sheets = new WeakMap();

export class Document extends DataModel {
  static documentName = "";
  constructor(data, context = {}) {
    super(data, context);
    Object.defineProperty(this, "apps", { value: {} });
    if (!context.cleaned && game._documentsReady) this._prepare();
  }

  static get implementation() {
    return getDocumentClass(this.documentName);
  }

  static get TYPES() {
    return ["base", ...Object.keys(game.system.documentTypes[this.documentName] ?? {})];
  }

  static get metadata() {
    return { name: this.documentName, label: `DOCUMENT.${this.documentName}` };
  }

  static defaultName({ type = "" } = {}) {
    const typeLabel = `TYPES.${this.documentName}.${type}`;
    return label(game.i18n.has(typeLabel) ? typeLabel : this.metadata.label);
  }

  static _addDataFieldMigration(data, oldKey, newKey, convert = (source) => getProperty(source, oldKey)) {
    if (!hasProperty(data, oldKey) || hasProperty(data, newKey)) return false;
    setProperty(data, newKey, convert(data));
    return deleteProperty(data, oldKey);
  }

  /** Asks for a name and, of the `types` on offer, a type. */
  static async createDialog(
    data = {},
    options = {},
    { types = Object.keys(game.system.documentTypes[this.documentName]) } = {},
  ) {
    const { documentName } = this;
    const choices = types.map(
      (type) => `<option value="${type}">${game.i18n.localize(`TYPES.${documentName}.${type}`)}</option>`,
    );
    const content = `<input name="name" aria-label="Name"><select name="type" aria-label="Type">${choices.join("")}</select>`;
    const chosen = await foundry.applications.api.DialogV2.input({
      window: { title: `Create ${documentName}` },
      content,
    });
    return (
      chosen &&
      this.create({ ...data, ...chosen, name: chosen.name || documentName }, { renderSheet: true, ...options })
    );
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

  static async fromDropData({ uuid, data }) {
    return data ? new this.implementation(data) : fromUuid(uuid);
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

  get isEmbedded() {
    return this.parent !== null;
  }

  get inCompendium() {
    return this.pack !== null;
  }

  get collection() {
    return this.parent ? this.parent[EMBEDDED_KEYS[this.documentName]] : game[WORLD_COLLECTIONS[this.documentName]];
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  toAnchor() {
    return element("a", { className: "content-link", dataset: { link: "", uuid: this.uuid } }, this.name);
  }

  getEmbeddedCollection(type) {
    return this[EMBEDDED_KEYS[type] ?? type];
  }

  getEmbeddedDocument(type, id) {
    return this.getEmbeddedCollection(type).get(id);
  }

  clone(changes, { keepId = false, save = false } = {}) {
    const copy = super.clone({ ...changes, _id: keepId ? this.id : null });
    return save ? this.constructor.create(copy, { parent: this.parent, keepId }) : copy;
  }

  canUserModify(user) {
    return this.testUserPermission(user, "OWNER");
  }

  get permission() {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(game.user);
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
    const { Sheet } = CONFIG[this.documentName].sheets.find(({ types }) => types?.includes(this.type) ?? true) ?? {};
    if (Sheet && !(sheets.get(this) instanceof Sheet)) sheets.set(this, new Sheet({ document: this }));
    return sheets.get(this) ?? null;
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
    super.reset(source);
    this._prepare();
  }

  /** The source as it would be after some changes. Embedded lists merge by id; other lists are replaced. */
  _sourceWith(changes) {
    const expanded = expandObject(changes);
    for (const key of Object.values(EMBEDDED_KEYS).filter((name) => name in expanded)) {
      const kept = this._source[key].map((child) =>
        mergeObject(deepClone(child), expanded[key].find(({ _id }) => _id === child._id) ?? {}),
      );
      expanded[key] = [...kept, ...expanded[key].filter(({ _id }) => !this[key].has(_id))];
    }
    return super._sourceWith(expanded);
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

  unsetFlag(scope, key) {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(
      game.release.generation >= 14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }

  // A data model hears of each write through its document's `super`.
  async _preCreate(data, options, user) {
    return this.system?._preCreate?.(data, options, user);
  }

  async _preUpdate(changes, options, user) {
    return this.system?._preUpdate?.(changes, options, user);
  }

  async _preDelete(options, user) {
    return this.system?._preDelete?.(options, user);
  }

  _onCreate(data, options, userId) {
    this.system?._onCreate?.(data, options, userId);
  }

  _onUpdate(changes, options, userId) {
    this.system?._onUpdate?.(changes, options, userId);
  }

  _onDelete(options, userId) {
    this.system?._onDelete?.(options, userId);
  }
}
