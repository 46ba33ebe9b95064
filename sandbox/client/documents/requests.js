// The requesting client's half of a write: callbacks, cleaning and the diff.
import { diffObject, expandObject, randomID } from "../../shared/objects.js";
import { send } from "../core/connection.js";
import { withOperatorKeys } from "../data/operators.js";
import { childOf } from "./uuids.js";

async function request(action, type, given, data) {
  const { parent, pack, ...options } = given;
  const within = pack ?? parent?.pack ?? undefined;
  if (within && game.packs.get(within).locked) throw new Error("The compendium is locked.");
  return data.length ? send({ action, type, pack: within, parent: parent?.uuid ?? null, data, options }) : [];
}

/** Invalid data is reported and skipped, and the write resolves without it. */
function validly(build) {
  try {
    return build();
  } catch (error) {
    console.error(error);
  }
}

function existing(type, id, options) {
  const { parent, pack } = options;
  const document = pack && !parent ? game.packs.get(pack).get(id) : childOf(parent, type, id);
  if (!document) throw new Error(`${type} ${id} does not exist.`);
  return document;
}

export async function createDocuments(type, list, options = {}) {
  const data = [];
  for (const entry of list) {
    const given = expandObject(entry.toObject?.() ?? entry);
    if (!options.keepId) delete given._id;
    const document = validly(() => new (getDocumentClass(type))(given, { parent: options.parent }));
    if (!document || (await document._preCreate(given, options, game.user)) === false) continue;
    if (!Hooks.call(`preCreate${type}`, document, given, options, game.userId)) continue;
    const source = { ...document.toObject(), _id: document.id ?? randomID() };
    if (source.ownership && !options.parent) source.ownership[game.userId] = 3;
    data.push(source);
  }
  const created = await request("create", type, options, data);
  if (options.renderSheet) for (const document of created) document.sheet?.render({ force: true });
  return created;
}

/** `recursive: false` replaces each top-level key that it names. */
function mergeable(document, changes, { recursive = true }) {
  const keyed = withOperatorKeys(changes);
  if (keyed.type && keyed.type !== document.type && !keyed["==system"] && (recursive || !keyed.system))
    throw new Error("A change of type must force-replace system.");
  return recursive
    ? keyed
    : Object.fromEntries(Object.entries(keyed).map(([key, value]) => [key.replace(/^(?![-=]=)/, "=="), value]));
}

const blanked = (changes) =>
  Object.fromEntries(
    Object.keys(changes)
      .filter((key) => !/^[-=]=/.test(key))
      .map((key) => [key, undefined]),
  );

export async function updateDocuments(type, updates, options = {}) {
  const data = [];
  for (const update of updates) {
    const document = existing(type, update._id, options);
    const changes = expandObject(update);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${type}`, document, changes, options, game.userId)) continue;
    const before = options.diff === false ? { ...document._source, ...blanked(changes) } : document._source;
    const keyed = mergeable(document, changes, options);
    const diff = validly(() => {
      const after = document._sourceWith(keyed);
      const { system, ...rest } = diffObject(before, after, { deletions: true });
      // The stored data may hold keys that this client's migration has dropped.
      return { ...rest, ...(keyed["==system"] ? { "==system": after.system } : system && { system }) };
    });
    if (Object.keys(diff ?? {}).length) data.push({ ...diff, _id: document.id });
  }
  return request("update", type, options, data);
}

export async function deleteDocuments(type, ids, options = {}) {
  const data = [];
  for (const _id of ids) {
    const document = existing(type, _id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${type}`, document, options, game.userId)) data.push({ _id });
  }
  return request("delete", type, options, data);
}
