// Rewrites each sample's data from the recipe that it holds: node tools/forge-samples.js
import { readdirSync, writeFileSync } from "node:fs";
import { parse, stringify } from "yaml";
import { importTypeScript } from "./import-typescript.js";
import { inProject, readText } from "./paths.js";

const FOLDER = "packs/optional/forge-samples";
const { forge } = await importTypeScript(inProject("src/variants/forge/forge.ts"));

for (const file of readdirSync(inProject(FOLDER))) {
  const entry = parse(readText(FOLDER, file));
  const { type, system } = forge(JSON.parse(entry.system.variants.forge.recipe));
  writeFileSync(inProject(FOLDER, file), stringify({ ...entry, type, system: { ...system, ruleSet: "forge" } }));
}
