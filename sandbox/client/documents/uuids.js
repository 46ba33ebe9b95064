import { EMBEDDED_KEYS, pairsOf, WORLD_COLLECTIONS } from "../../shared/world.js";

export function childOf(parent, type, id) {
  if (!parent) return game[WORLD_COLLECTIONS[type]].get(id);
  if (type !== "Actor") return parent[EMBEDDED_KEYS[type]].get(id);
  if (parent.actorLink) throw new Error(`${parent.uuid} is linked, so it has no actor of its own.`);
  return parent.actor;
}

const descend = (start, pairs) =>
  pairs.reduce((parent, [type, id]) => parent && childOf(parent, type, id), start) ?? null;

function inPack(uuid) {
  const [, scope, name, ...rest] = uuid.split(".");
  const [[, id], ...pairs] = pairsOf(rest.join("."));
  return { pack: game.packs.get(`${scope}.${name}`), id, pairs };
}

export function fromUuidSync(uuid) {
  if (!uuid) return null;
  if (uuid.startsWith("Compendium.")) {
    const { pack, id, pairs } = inPack(uuid);
    if (pairs.length) throw new Error("fromUuidSync can't fetch an embedded compendium document.");
    return pack?.index.get(id) ?? null;
  }
  const [[type, id], ...pairs] = pairsOf(uuid);
  return type in WORLD_COLLECTIONS ? descend(childOf(null, type, id), pairs) : null;
}

export async function fromUuid(uuid) {
  if (!uuid?.startsWith("Compendium.")) return fromUuidSync(uuid);
  const { pack, id, pairs } = inPack(uuid);
  return descend(await pack?.getDocument(id), pairs);
}
