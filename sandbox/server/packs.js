import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mergeObject } from "../shared/objects.js";

/** The extractor adds an empty list for every kind of child. */
function withoutKeys(record) {
  const filled = Object.entries(record).filter(([, value]) => !Array.isArray(value) || value.length);
  return JSON.parse(JSON.stringify(Object.fromEntries(filled)), (key, value) => (key === "_key" ? undefined : value));
}

function readJson(file) {
  try {
    return JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new Error(`${file} can't be read: ${/** @type {Error} */ (error).message}`, { cause: error });
  }
}

/** An older system declares its types, and their starting data, in template.json. */
function readTemplate(folder, { documentTypes }) {
  const file = join(folder, "template.json");
  const model = {};
  for (const [documentName, declared] of Object.entries(existsSync(file) ? readJson(file) : {})) {
    for (const type of declared.types ?? []) {
      const { templates = [], htmlFields = declared.htmlFields, ...own } = declared[type] ?? {};
      (documentTypes[documentName] ??= {})[type] ??= { htmlFields };
      const parts = [...templates.map((name) => declared.templates[name]), own];
      (model[documentName] ??= {})[type] = parts.reduce((whole, part) => mergeObject(whole, part), {});
    }
  }
  return model;
}

/** A pack that was never compiled is empty. */
async function readPack(folder, metadata, scratch) {
  const [documents, folders] = [[], []].map((list) => /** @type {object[]} */ (list));
  const path = join(folder, metadata.path?.replace(/\.db$/, "") ?? `packs/${metadata.name}`);
  if (existsSync(join(path, "CURRENT"))) {
    // Opening a LevelDB locks and rewrites it, so a copy is opened.
    const copy = mkdtempSync(join(scratch, "pack-"));
    cpSync(path, copy, { recursive: true });
    await extractPack(copy, join(scratch, "unused"), {
      async transformEntry(record) {
        (record._key.startsWith("!folders!") ? folders : documents).push(withoutKeys(record));
        return false;
      },
    });
  }
  return { metadata, documents, folders };
}

async function readPacks(folder, manifest) {
  const scratch = mkdtempSync(join(tmpdir(), "sandbox-packs-"));
  try {
    const packs = [];
    for (const metadata of manifest.packs) packs.push(await readPack(folder, metadata, scratch));
    return packs;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Reads a built system: its manifest, its template and its compiled packs. */
export async function readSystem(folder) {
  const lists = {
    esmodules: [],
    scripts: [],
    styles: [],
    languages: [],
    packs: [],
    packFolders: [],
    documentTypes: {},
  };
  const manifest = { ...lists, ...readJson(join(folder, "system.json")) };
  if (!/^[\w-]+$/.test(manifest.id ?? ""))
    throw new Error(`${join(folder, "system.json")} gives the system no valid id.`);
  return { folder, manifest, model: readTemplate(folder, manifest), packs: await readPacks(folder, manifest) };
}

/** Reads a module's manifest and packs. Its scripts, styles and languages are not loaded. */
export async function readModule(folder) {
  const manifest = { packs: [], flags: {}, ...readJson(join(folder, "module.json")) };
  if (!/^[\w-]+$/.test(manifest.id ?? ""))
    throw new Error(`${join(folder, "module.json")} gives the module no valid id.`);
  const packs = await readPacks(folder, manifest);
  return { folder, manifest, packs: packs.map((pack) => ({ ...pack, module: manifest.id })) };
}
