import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { buildArt } from "./art/build.js";
import { buildDeclarations } from "./declarations.js";
import { compilePacks } from "./packs/compile.js";
import { Library } from "./packs/library.js";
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

await build({ root: inProject(), logLevel: "warn", build: { outDir: DIST, emptyOutDir: true } });
for (const [from, to] of Object.entries(COPIES)) cpSync(inProject(from), join(DIST, to), { recursive: true });
gatherPartials(DIST);
const library = new Library();
await compilePacks(library, join(DIST, "packs"));
await buildArt(library, join(DIST, "assets"));
await buildDeclarations(DIST);
writeFileSync(join(DIST, "system.json"), `${JSON.stringify(manifest, null, 2)}\n`);
// Not on standard output, which `npm pack --json` needs for itself.
console.error(`Built ${manifest.id} ${manifest.version} with ${library.sources.size} compendium entries.`);
