import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { build } from "vite";
import { buildDeclarations } from "./declarations.js";
import { gatherPartials } from "./partials.js";
import { DIST, inProject, manifest } from "./paths.js";

const COPIES = {
  templates: "templates",
  lang: "lang",
  LICENSE: "LICENSE",
  "assets/ICONS.md": "licences/game-icons.md",
  "node_modules/@fontsource/dotgothic16/LICENSE": "licences/DotGothic16.txt",
  "node_modules/@fontsource/atkinson-hyperlegible-next/LICENSE": "licences/AtkinsonHyperlegibleNext.txt",
  "node_modules/idiomorph/LICENSE": "licences/idiomorph.txt",
};

// The folder itself stays, since it may be a link into Foundry's data. So does a repository that is kept in it.
mkdirSync(DIST, { recursive: true });
const lastBuild = readdirSync(DIST).filter((name) => name !== ".git");
for (const name of lastBuild) rmSync(join(DIST, name), { recursive: true });

await Promise.all([
  once(new Worker(inProject("tools/build-content.js")), "exit"),
  build({ root: inProject(), logLevel: "warn", build: { outDir: DIST, emptyOutDir: false } }),
  buildDeclarations(DIST),
]);
for (const [from, to] of Object.entries(COPIES)) cpSync(inProject(from), join(DIST, to), { recursive: true });
gatherPartials(DIST);
writeFileSync(join(DIST, "system.json"), `${JSON.stringify(manifest, null, 2)}\n`);
// Not on standard output, which `npm pack --json` needs for itself.
console.error(`Built ${manifest.id} ${manifest.version}.`);
