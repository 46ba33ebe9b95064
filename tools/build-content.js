// The compendiums, and the pictures and sounds that they ask for. The build runs this on a thread of its own.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildArt } from "./art/build.js";
import { cached } from "./cache.js";
import { SOURCES } from "./cache-sources.js";
import { DIST, manifest } from "./paths.js";

const makePacks = async () => (await import("./packs/files.js")).packFiles();

const compiled = await cached("packs", SOURCES.packs, manifest, makePacks);
cpSync(join(compiled, "packs"), join(DIST, "packs"), { recursive: true });
await buildArt(JSON.parse(readFileSync(join(compiled, "commission.json"), "utf8")), join(DIST, "assets"));
