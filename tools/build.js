import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { buildArt } from "./art/build.js";
import { cached } from "./art/cache.js";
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

/** Entries look for their sprites in art/, and maps take their walls from the rules and a word from lang/. */
const PACK_SOURCES = ["packs", "tools", "assets", "art", "src/rules", "lang"];
const makePacks = async () => (await import("./packs/files.js")).packFiles();

await build({ root: inProject(), logLevel: "warn", build: { outDir: DIST, emptyOutDir: true } });
for (const [from, to] of Object.entries(COPIES)) cpSync(inProject(from), join(DIST, to), { recursive: true });
gatherPartials(DIST);
const compiled = await cached("packs", PACK_SOURCES, manifest, makePacks);
cpSync(join(compiled, "packs"), join(DIST, "packs"), { recursive: true });
await buildArt(JSON.parse(readFileSync(join(compiled, "commission.json"), "utf8")), join(DIST, "assets"));
await buildDeclarations(DIST);
writeFileSync(join(DIST, "system.json"), `${JSON.stringify(manifest, null, 2)}\n`);
// Not on standard output, which `npm pack --json` needs for itself.
console.error(`Built ${manifest.id} ${manifest.version}.`);
