// The compendiums as the files that the system ships.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { filesIn } from "../paths.js";
import { compilePacks } from "./compile.js";
import { Library } from "./library.js";
import { GRID } from "./maps.js";

/** What the compendiums ask of the art. @param {Library} library Once it is compiled. */
const commissionOf = ({ sources, pictures }) => ({
  names: Object.fromEntries([...sources].map(([slug, { entry }]) => [slug, entry.name])),
  icons: [...pictures.icons].sort(),
  maps: [...pictures.maps],
  grid: GRID,
});

/** @typedef {ReturnType<typeof commissionOf>} Commission */

/** Each pack under packs/, and `commission.json`. */
export async function packFiles() {
  const staging = mkdtempSync(join(tmpdir(), "jrpg-packs-"));
  try {
    const library = new Library();
    await compilePacks(library, join(staging, "packs"));
    return {
      ...Object.fromEntries(filesIn(staging).map((path) => [path, readFileSync(join(staging, path))])),
      "commission.json": JSON.stringify(commissionOf(library)),
    };
  } finally {
    rmSync(staging, { recursive: true });
  }
}
