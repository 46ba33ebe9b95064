import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cached } from "../cache.js";
import { SOURCES } from "../cache-sources.js";

/** @import { Commission } from "../packs/files.js" */

const DRAWINGS = /** @type {const} */ (["monsters", "entities", "people", "portraits", "backdrops", "effects"]);

/** The painter and the encoder load only if there is something to make. */
const painter = () => import("./files.js");

/** Writes the pictures and sounds, and `art.json`, which lists the drawings. @param {Commission} commission @param {string} assets */
export async function buildArt({ names, icons, maps, grid }, assets) {
  /** @param {string} folder */
  const ship = (folder) => cpSync(folder, assets, { recursive: true, filter: (path) => !path.endsWith("index.json") });
  /** @type {Record<string, Record<string, { name?: string, group?: string, identifier?: string }>>} */
  const catalogue = {};
  for (const name of DRAWINGS) {
    const folder = await cached(name, SOURCES[name], null, async () => (await painter()).drawingFiles(name));
    ship(folder);
    catalogue[name] = JSON.parse(readFileSync(join(folder, "index.json"), "utf8"));
  }
  for (const sprite of Object.values({ ...catalogue.monsters, ...catalogue.entities, ...catalogue.people }))
    sprite.name = names[sprite.group ?? sprite.identifier ?? ""];
  writeFileSync(join(assets, "art.json"), JSON.stringify(catalogue));

  ship(await cached("icons", SOURCES.icons, icons, async () => (await painter()).iconFiles(icons)));
  ship(await cached("maps", SOURCES.maps, maps, async () => (await painter()).mapFiles(maps, grid)));
  ship(await cached("map-pieces", SOURCES.maps, grid, async () => (await painter()).mapPieceFiles(grid)));
  ship(await cached("audio", SOURCES.audio, null, async () => (await import("../audio/render.js")).audioFiles()));
}
