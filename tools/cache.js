import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn, inProject } from "./paths.js";

/** @typedef {Record<string, Uint8Array | string>} Files */

const CACHE = inProject("node_modules/.cache/jrpg-art");

/** @param {string[]} folders @param {unknown} data */
function fingerprint(folders, data) {
  const hash = createHash("sha256").update(JSON.stringify(data));
  for (const folder of folders) {
    for (const name of filesIn(inProject(folder))) hash.update(name).update(readFileSync(inProject(folder, name)));
  }
  return hash
    .update(readFileSync(inProject("package.json")))
    .digest("hex")
    .slice(0, 16);
}

/**
 * The folder that holds what `make` makes. It is made again only when `data` or a file in `sources` has changed.
 * @param {string} name @param {string[]} sources @param {unknown} data @param {() => Promise<Files>} make
 */
export async function cached(name, sources, data, make, cache = CACHE) {
  const folder = join(cache, name, fingerprint(sources, data));
  if (existsSync(folder)) return folder;
  const files = await make();
  rmSync(dirname(folder), { recursive: true, force: true });
  // Renamed last, so that a build which is cut short leaves nothing that looks finished.
  const unfinished = `${folder}.new`;
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(unfinished, path)), { recursive: true });
    writeFileSync(join(unfinished, path), bytes);
  }
  renameSync(unfinished, folder);
  return folder;
}
