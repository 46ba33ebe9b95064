// The stored world, as plain data. The server and every client apply the same operations to their own copy.
import { deepClone, mergeObject } from "./objects.js";

export const WORLD_ID = "sandbox";

export const WORLD_COLLECTIONS = {
  Setting: "settingDocuments",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  RollTable: "tables",
  Playlist: "playlists",
  Macro: "macros",
  ChatMessage: "messages",
};

export const EMBEDDED_KEYS = {
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Level: "levels",
  Note: "notes",
  Wall: "walls",
  Tile: "tiles",
  AmbientLight: "lights",
  Region: "regions",
  RegionBehavior: "behaviors",
  Combatant: "combatants",
  JournalEntryPage: "pages",
  TableResult: "results",
  PlaylistSound: "sounds",
};

export const emptyWorld = () => Object.fromEntries(Object.keys(WORLD_COLLECTIONS).map((type) => [type, {}]));

export const pairsOf = (uuid) =>
  uuid.split(".").flatMap((part, index, parts) => (index % 2 ? [] : [[part, parts[index + 1]]]));

/** An unlinked token's actor: the base actor under the token's delta. */
export function withDelta(base, delta) {
  const { items = [], effects = [], ...own } = delta ?? {};
  const overlay = (inherited = [], changed) => [
    ...inherited.filter(({ _id }) => !changed.some((entry) => entry._id === _id)),
    ...changed.filter((entry) => !entry._tombstone),
  ];
  return deepClone({
    ...mergeObject(deepClone(base), own),
    _id: base._id,
    items: overlay(base.items, items),
    effects: overlay(base.effects, effects),
  });
}

export function locate(world, uuid) {
  const [[rootType, rootId], ...steps] = pairsOf(uuid);
  return steps.reduce((data, [type, id]) => {
    if (type !== "Actor") return data?.[EMBEDDED_KEYS[type]]?.find(({ _id }) => _id === id);
    return data && world.Actor[id] && withDelta(world.Actor[id], data.delta);
  }, world[rootType][rootId]);
}

/** The data that writes to a document go into. For an unlinked actor that is its token's delta. */
function writable(world, uuid) {
  const pairs = pairsOf(uuid);
  const [type, id] = pairs.pop();
  if (!pairs.length) return world[type][id];
  const parent = writable(world, pairs.flat().join("."));
  if (type === "Actor") return (parent.delta ??= {});
  const list = (parent[EMBEDDED_KEYS[type]] ??= []);
  // An inherited item is copied into the delta when it is first changed.
  if (!list.some(({ _id }) => _id === id)) list.push(locate(world, uuid));
  return list.find(({ _id }) => _id === id);
}

export const uuidIn = ({ parent, type }, id) => (parent ? `${parent}.${type}.${id}` : `${type}.${id}`);

/** A world's own compendiums are under `packs`, by collection. Their documents can be updated, and their lock changed. */
function applyInPack(pack, { action, type, parent, data, locked }) {
  if (action === "configure") pack.locked = locked;
  else if (pack.locked || action !== "update") throw new Error("The compendium is locked.");
  else {
    const shelf = {
      [pack.metadata.type]: Object.fromEntries(pack.documents.map((document) => [document._id, document])),
    };
    applyOperation(shelf, { action, type, data, parent: parent?.split(".").slice(3).join(".") });
  }
}

export function applyOperation(world, operation) {
  const { action, type, parent, pack } = operation;
  if (pack) return applyInPack(world.packs[pack], operation);
  for (const { _id, ...data } of operation.data) {
    if (action === "update") mergeObject(writable(world, uuidIn(operation, _id)), data, { performDeletions: true });
    else if (!parent && action === "create") world[type][_id] = deepClone({ _id, ...data });
    else if (!parent) delete world[type][_id];
    else {
      const owner = writable(world, parent);
      const inDelta = /Token\.\w+\.Actor\.\w+$/.test(parent);
      const gone = inDelta ? [{ _id, _tombstone: true }] : [];
      const others = (owner[EMBEDDED_KEYS[type]] ?? []).filter((entry) => entry._id !== _id);
      owner[EMBEDDED_KEYS[type]] = [...others, ...(action === "create" ? [deepClone({ _id, ...data })] : gone)];
    }
  }
}
