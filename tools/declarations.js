// The types that ship with the system: src/public.ts, and the parts of the rules that it names.
import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { inProject } from "./paths.js";

const COMPILER = inProject("node_modules/ts7/bin/tsc");
const PROJECT = inProject("tools/tsconfig.declarations.json");

/** @param {string} folder */
export async function buildDeclarations(folder) {
  await promisify(execFile)(process.execPath, [COMPILER, "-p", PROJECT, "--outDir", join(folder, "types")]);
  // Each adds its type to the rules' own list, and nothing imports it by name.
  const prepared = readdirSync(inProject("src/prepared")).map((type) => `import "./types/prepared/${type}/fields";\n`);
  writeFileSync(join(folder, "jrpg-basic.d.ts"), `${prepared.join("")}export * from "./types/public";\n`);
}
