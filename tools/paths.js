import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @param {string[]} parts */
export const inProject = (...parts) => join(ROOT, ...parts);

/** @param {string[]} parts */
export const readText = (...parts) => readFileSync(inProject(...parts), "utf8");

export const DIST = process.env.JRPG_DIST ?? inProject("dist");

/** @type {{ id: string, version: string, compatibility: { minimum: string }, packs: { name: string, type: string }[] }} */
export const manifest = {
  ...JSON.parse(readText("system.json")),
  version: JSON.parse(readText("package.json")).version,
};
