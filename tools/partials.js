import { readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { inProject, readText } from "./paths.js";

const PARTIALS = "templates/shared/partials";

/** Writes the templates that all windows share as one file, by name. @param {string} folder */
export function gatherPartials(folder) {
  const sources = readdirSync(inProject(PARTIALS)).map((file) => [
    basename(file, ".hbs"),
    readText(`${PARTIALS}/${file}`),
  ]);
  writeFileSync(join(folder, "templates/partials.json"), JSON.stringify(Object.fromEntries(sources)));
}
