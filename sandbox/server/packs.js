import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The extractor adds an empty list for every kind of child, including those that the sandbox doesn't model. */
function withoutKeys(record) {
  const filled = Object.entries(record).filter(([, value]) => value?.length !== 0 || typeof value === "string");
  return JSON.parse(JSON.stringify(Object.fromEntries(filled)), (key, value) => (key === "_key" ? undefined : value));
}

/** Reads a built system: its manifest and its compiled packs. */
export async function readSystem(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
  // Opening a LevelDB locks and rewrites it, so a copy is opened.
  const scratch = mkdtempSync(join(tmpdir(), "sandbox-packs-"));
  const packs = [];
  for (const metadata of manifest.packs) {
    const pack = { metadata, documents: [], folders: [] };
    cpSync(join(folder, metadata.path), join(scratch, metadata.name), { recursive: true });
    await extractPack(join(scratch, metadata.name), join(scratch, "unused"), {
      transformEntry(record) {
        pack[record._key.startsWith("!folders!") ? "folders" : "documents"].push(withoutKeys(record));
        return false;
      },
    });
    packs.push(pack);
  }
  rmSync(scratch, { recursive: true });
  return { folder, manifest, packs };
}
