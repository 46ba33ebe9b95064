import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { manifest } from "../paths.js";
import { actorOf, itemOf } from "./actors-and-items.js";
import { stamp } from "./library.js";
import { sceneOf } from "./maps.js";
import { idOf } from "./sources.js";
import { journalOf, tableOf } from "./texts.js";

/** @import { Library } from "./library.js" */
/** @import { Entry, Source } from "./sources.js" */
/** @typedef {{ _id: string, [key: string]: unknown }} PackRecord */

/** @type {Record<string, { collection: string, build: (library: Library, slug: string, entry: Entry) => object }>} */
const KINDS = {
  Item: { collection: "items", build: itemOf },
  Actor: { collection: "actors", build: actorOf },
  JournalEntry: { collection: "journal", build: journalOf },
  RollTable: { collection: "tables", build: tableOf },
  Scene: { collection: "scenes", build: sceneOf },
};

const EMBEDDED = [
  "items",
  "pages",
  "results",
  "tokens",
  "delta",
  "walls",
  "lights",
  "notes",
  "tiles",
  "regions",
  "behaviors",
];

/** The compiler skips a record with no key, and needs one on every embedded record. @param {string} collection @param {PackRecord} record @returns {PackRecord} */
function keyed(collection, record, parentIds = "") {
  const ids = [parentIds, record._id].filter(Boolean).join(".");
  const children = EMBEDDED.filter((name) => name in record).map((name) => {
    const value = /** @type {PackRecord | PackRecord[]} */ (record[name]);
    /** @param {PackRecord} child */
    const within = (child) => keyed(`${collection}.${name}`, child, ids);
    return [name, Array.isArray(value) ? value.map(within) : within(value)];
  });
  return { ...record, ...Object.fromEntries(children), _key: `!${collection}!${ids}` };
}

/** @param {Library} library @param {Source} source @returns {PackRecord} */
export function documentOf(library, { slug, pack, kind, folder, entry }) {
  try {
    const built = KINDS[kind].build(library, slug, entry);
    return { _id: idOf(slug), folder: folder ? idOf(`${pack}/${folder}`) : null, ownership: { default: 0 }, ...built };
  } catch (cause) {
    throw new Error(`packs/${pack}: ${slug}.yaml: ${String(cause)}`, { cause });
  }
}

/** One that is named after a chapter takes its name. @param {Library} library @param {Source[]} sources */
function foldersOf(library, sources) {
  const inFolders = new Map(sources.filter(({ folder }) => folder).map((source) => [source.folder, source]));
  return [...inFolders.values()].map(({ pack, kind, folder }) => {
    const name =
      library.sources.get(folder)?.entry.name ??
      folder.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
    return keyed("folders", {
      _id: idOf(`${pack}/${folder}`),
      name,
      type: kind,
      folder: null,
      sorting: "a",
      sort: 0,
      ...stamp(),
    });
  });
}

/** @param {Library} library @param {string} destination */
export async function compilePacks(library, destination) {
  for (const { name, type } of manifest.packs) {
    const sources = [...library.sources.values()].filter(({ pack }) => pack === name);
    const records = [
      ...foldersOf(library, sources),
      ...sources.map((source) => keyed(KINDS[type].collection, documentOf(library, source))),
    ];
    const staging = mkdtempSync(join(tmpdir(), "jrpg-pack-"));
    for (const record of records) writeFileSync(join(staging, `${record._id}.json`), JSON.stringify(record));
    await compilePack(staging, join(destination, name));
    rmSync(staging, { recursive: true });
  }
}
