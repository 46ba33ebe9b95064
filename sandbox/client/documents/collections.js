import { EMBEDDED_KEYS } from "../../shared/world.js";
import { send } from "../core/connection.js";
import { deepClone, getProperty, setProperty } from "../../shared/objects.js";
import { DocumentSheetConfig } from "../apps/sheets.js";
import { Collection } from "../data/collection.js";
import { OWNERSHIP } from "./document.js";

export class WorldCollection extends Collection {
  fromCompendium(document, { keepId = false, clearFolder = false } = {}) {
    const data = document.toObject();
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    delete data.sort;
    if (document.pack) data._stats.compendiumSource = document.uuid;
    return { ...data, ownership: { default: 0 } };
  }
}

/** A collection whose class registers the sheets of its documents. */
const withSheets = (documentName) =>
  class extends WorldCollection {
    static registerSheet = (scope, Sheet, options) =>
      DocumentSheetConfig.registerSheet({ documentName }, scope, Sheet, options);
    static unregisterSheet = (scope, Sheet) => DocumentSheetConfig.unregisterSheet({ documentName }, scope, Sheet);
  };

export class Actors extends withSheets("Actor") {}
export class Items extends withSheets("Item") {}
export class Journal extends withSheets("JournalEntry") {}
export class RollTables extends withSheets("RollTable") {}

export class Users extends WorldCollection {
  /** @type {string[]} */
  online = [];

  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    return this.filter((user) => user.active && user.isGM).sort((a, b) => b.role - a.role)[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  viewedId = "";
  viewedLevelId = "";

  get current() {
    return this.viewed;
  }

  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return this.get(this.viewedId) ?? this.active;
  }
}

export class Combats extends WorldCollection {
  /** The tracker chooses the encounter, so there is none before it has been drawn. */
  isTracked = false;

  /** An encounter that is tied to a scene shows only there. */
  get viewed() {
    const here = this.filter(({ scene }) => !scene || scene === game.scenes.viewed);
    return (this.isTracked && (here.findLast(({ active }) => active) ?? here.at(-1))) || null;
  }
}

const INDEXED = ["_id", "name", "img", "type", "folder", "sort"];

/** A system's is always locked. Documents are built when first asked for. */
export class CompendiumCollection extends Collection {
  #sources;
  /** A system pack's index is built once for each list of fields. */
  #indexes = new Map();

  /** `systemId` is "world" for one of the world's own. */
  constructor({ metadata, documents, folders = [], locked = true, module = "" }, systemId) {
    super();
    this.locked = locked;
    this.collection = `${systemId}.${metadata.name}`;
    this.metadata = {
      ...metadata,
      id: this.collection,
      packageName: systemId,
      packageType: module ? "module" : systemId === "world" ? "world" : "system",
    };
    this.documentName = metadata.type;
    this.title = metadata.label;
    this.folders = folders;
    this.#sources = documents;
    this.index = this.#indexWith([]);
  }

  #indexWith(fields) {
    const index = new Collection();
    for (const source of this.#sources) {
      const entry = { uuid: `Compendium.${this.collection}.${this.documentName}.${source._id}` };
      for (const path of [...INDEXED, ...fields]) setProperty(entry, path, deepClone(getProperty(source, path)));
      index.set(source._id, entry);
    }
    return index;
  }

  configure({ locked }) {
    if (this.metadata.packageType !== "world") throw new Error("The sandbox unlocks only a world's own compendiums.");
    return send({ action: "configure", pack: this.collection, locked, data: [] });
  }

  _receive({ type, parent, data, locked = this.locked }) {
    this.locked = locked;
    return data.map(({ _id }) => {
      const id = parent?.split(".")[4] ?? _id;
      const root = this.get(id);
      root?.reset(root.constructor.cleanData(this.#sources.find((source) => source._id === id)));
      return parent ? root?.[EMBEDDED_KEYS[type]].get(_id) : root;
    });
  }

  getUserLevel(user) {
    return user.isGM ? OWNERSHIP.OWNER : OWNERSHIP[this.metadata.ownership?.PLAYER ?? "OBSERVER"];
  }

  get visible() {
    return this.getUserLevel(game.user) >= OWNERSHIP.OBSERVER;
  }

  async getIndex({ fields = [] } = {}) {
    if (this.metadata.packageType === "world") return this.#indexWith(fields);
    if (!this.#indexes.has(fields.join())) this.#indexes.set(fields.join(), this.#indexWith(fields));
    return this.#indexes.get(fields.join());
  }

  async getDocument(id) {
    const source = this.#sources.find(({ _id }) => _id === id);
    if (source && !this.has(id))
      this.set(id, new (getDocumentClass(this.documentName))(source, { pack: this.collection }));
    return this.get(id) ?? null;
  }

  getDocuments() {
    return Promise.all(this.#sources.map(({ _id }) => this.getDocument(_id)));
  }
}
