import { zipSync } from "fflate";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, inProject, manifest } from "./paths.js";

const release = process.argv[2] ?? inProject("release");
const files = readdirSync(DIST, { recursive: true, encoding: "utf8" })
  .filter((file) => statSync(join(DIST, file)).isFile())
  .sort()
  .map((file) => [file.replaceAll("\\", "/"), readFileSync(join(DIST, file))]);

mkdirSync(release, { recursive: true });
writeFileSync(join(release, `${manifest.id}.zip`), zipSync(Object.fromEntries(files), { mtime: "2020-01-01" }));
copyFileSync(join(DIST, "system.json"), join(release, "system.json"));
console.log(`Wrote ${manifest.id}.zip and system.json to ${release}`);
