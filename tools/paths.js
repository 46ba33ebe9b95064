import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @param {string[]} parts */
export const inProject = (...parts) => join(ROOT, ...parts);

/** @param {string[]} parts */
export const readText = (...parts) => readFileSync(inProject(...parts), "utf8");

/** The files in a folder and those inside it, in order, as paths from that folder. @param {string} folder */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();

export const DIST = process.env.JRPG_DIST ?? inProject("dist");

const written = JSON.parse(readText("system.json"));
// Each folder in src/prepared is a type of actor.
for (const type of readdirSync(inProject("src/prepared")))
  written.documentTypes.Actor[type] = { htmlFields: ["description", "notes"] };

/** @type {{ id: string, version: string, compatibility: { minimum: string }, packs: { name: string, type: string }[] }} */
export const manifest = {
  ...written,
  version: JSON.parse(readText("package.json")).version,
};
