import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { parse } from "yaml";
import { inProject, manifest, readText } from "../paths.js";

/**
 * One YAML file, or one entry inside it. packs/README.md describes the keys.
 * @typedef {{ name: string, type: string, icon: string, sprite?: string, backdrop?: string, description?: string, notes?: string,
 *   system?: Record<string, unknown>, items?: (string | Carried)[], pages?: { name: string, text: string }[],
 *   results?: (string | { result: string, weight: number })[], map?: string, monsters?: Record<string, string> }} Entry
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

/** @param {Source} source */
export const uuidOf = ({ pack, kind, slug }) => `Compendium.${manifest.id}.${pack}.${kind}.${idOf(slug)}`;

export function readSources() {
  /** @type {Map<string, Source>} */
  const sources = new Map();
  for (const { name: pack, type: kind } of manifest.packs) {
    const files = readdirSync(inProject("packs", pack), { recursive: true, encoding: "utf8" });
    for (const file of files.filter((name) => name.endsWith(".yaml")).sort()) {
      const slug = basename(file, ".yaml");
      if (sources.has(slug)) throw new Error(`Two pack files are named ${slug}.yaml.`);
      const folder = dirname(file) === "." ? "" : dirname(file);
      sources.set(slug, { slug, pack, kind, folder, entry: parse(readText("packs", pack, file)) });
    }
  }
  return sources;
}
