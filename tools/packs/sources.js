import { createHash } from "node:crypto";
import { basename, dirname } from "node:path";
import { parse } from "yaml";
import { filesIn, inProject, manifest, readText } from "../paths.js";

/**
 * One YAML file, or one entry inside it. packs/README.md describes the keys.
 * @typedef {{ name: string, type: string, icon?: string, sprite?: string, description?: string, notes?: string,
 *   system?: Record<string, unknown>, items?: (string | Carried)[], results?: (string | { result: string, weight: number })[] }
 *   & ChapterKeys & MapKeys} Entry
 * @typedef {{ chapter?: number, brings?: string[], pages?: { name: string, text: string}[] }} ChapterKeys
 * @typedef {{ map?: string, legend?: Record<string, string>, look?: string, backdrop?: string, journal?: string, daylight?: boolean, doors?: Record<number, string>, disguised?: string,
 *   monsters?: Record<string, string>, people?: Record<string, string>, tokens?: string }} MapKeys
 * @typedef {Partial<Entry> & { use?: string, in?: string }} Carried
 * @typedef {{ slug: string, pack: string, kind: string, folder: string, entry: Entry }} Source
 */

/** The same seed always gives the same id, so links survive rebuilds. @param {string} seed */
export const idOf = (seed) =>
  createHash("sha256")
    .update(seed)
    .digest("base64")
    .replace(/[^a-z0-9]/gi, "")
    .slice(0, 16);

/** @param {string} name */
export const slugOf = (name) =>
  name
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

/** @param {Source} source */
export const uuidOf = ({ pack, kind, slug }) => `Compendium.${manifest.id}.${pack}.${kind}.${idOf(slug)}`;

export function readSources() {
  /** @type {Map<string, Source>} */
  const sources = new Map();
  for (const { name: pack, type: kind } of manifest.packs) {
    for (const file of filesIn(inProject("packs", pack)).filter((name) => name.endsWith(".yaml"))) {
      /** @type {Entry | Entry[]} */
      const read = parse(readText("packs", pack, file));
      const [name, parent] = [basename(file, ".yaml"), dirname(file) === "." ? "" : dirname(file)];
      // A file that lists many entries is their folder.
      for (const entry of [read].flat()) {
        const [slug, folder] = Array.isArray(read) ? [slugOf(entry.name), name] : [name, parent];
        if (sources.has(slug)) throw new Error(`Two pack entries are named ${slug}.`);
        sources.set(slug, { slug, pack, kind, folder, entry });
      }
    }
  }
  return sources;
}
