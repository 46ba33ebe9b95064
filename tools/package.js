import { zipSync } from "fflate";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, filesIn, inProject, manifest } from "./paths.js";

const release = process.argv[2] ?? inProject("release");
const zip = `${manifest.id}.zip`;

// Foundry installs and updates from these. GitHub Actions says which repository it is building.
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
const url = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
const links = GITHUB_REPOSITORY && {
  url,
  bugs: `${url}/issues`,
  changelog: `${url}/blob/v${manifest.version}/CHANGELOG.md`,
  manifest: `${url}/releases/latest/download/system.json`,
  download: `${url}/releases/download/v${manifest.version}/${zip}`,
};
const published = Buffer.from(`${JSON.stringify({ ...manifest, ...links }, null, 2)}\n`);

const files = filesIn(DIST).map((file) => [file.replaceAll("\\", "/"), readFileSync(join(DIST, file))]);

mkdirSync(release, { recursive: true });
writeFileSync(
  join(release, zip),
  zipSync({ ...Object.fromEntries(files), "system.json": published }, { mtime: "2020-01-01" }),
);
writeFileSync(join(release, "system.json"), published);
console.log(`Wrote ${zip} and system.json to ${release}`);
