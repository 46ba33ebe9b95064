// Every client's half of a write: it applies what the server broadcast, then calls back and redraws.
import { applyOperation, pairsOf, uuidIn, WORLD_COLLECTIONS } from "../../shared/world.js";
import { watchRegions } from "./region-events.js";
import { fromUuidSync } from "./uuids.js";

/** What a directory shows of a document. */
const LISTED = ["name", "img", "type", "ownership", "active"];

/** Which children of its root document a write is to, or inside. */
function childrenOf({ type, parent, data }) {
  const [childType, id] = pairsOf(parent)[1] ?? [type];
  return { childType, ids: new Set(id ? [id] : data.map(({ _id }) => _id)) };
}

function refresh(world, [type, id], operation) {
  const collection = game[WORLD_COLLECTIONS[type]];
  const stored = world[type][id];
  const DocumentClass = getDocumentClass(type);
  if (type === "Scene" && operation.parent) {
    const { childType, ids } = childrenOf(operation);
    const scene = collection.get(id);
    scene._resetChildren(stored, childType, ids);
    // A write inside one token changes no other token's actor.
    if (childType === "Token") for (const tokenId of ids) scene.tokens.get(tokenId)?._refreshActor();
    return;
  }
  if (!stored) collection.delete(id);
  else if (collection.has(id)) collection.get(id).reset(DocumentClass.cleanData(stored));
  else collection.set(id, new DocumentClass(stored));
  if (type !== "Actor" && type !== "Scene") return;
  for (const scene of game.scenes)
    for (const token of scene.tokens) if ((type === "Actor" ? token.actorId : scene.id) === id) token._refreshActor();
}

function announce({ action, type, options }, document, data, userId) {
  const args = action === "delete" ? [options, userId] : [data, options, userId];
  try {
    document[`_on${action[0].toUpperCase()}${action.slice(1)}`](...args);
  } catch (error) {
    console.error(error);
  }
  Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? args : [options, userId]));
  // A new type may have another sheet, so the old one closes.
  if (action === "delete" || (action === "update" && data.type))
    for (const app of Object.values(document.apps)) app.close();
  for (let shown = document; shown; shown = shown.parent) shown.render(false, { renderContext: `${action}${type}` });
}

export function receiveOperation(world, operation, userId) {
  const { action, type, parent, data } = operation;
  if (operation.pack) {
    applyOperation(world, operation);
    return game.packs.get(operation.pack)._receive(operation);
  }
  const documents = () => data.map(({ _id }) => fromUuidSync(uuidIn(operation, _id)));
  const before = action === "delete" && documents();
  const combat = type === "Combatant" && fromUuidSync(parent);
  const acting = combat?.combatant;
  const fireRegionEvents = watchRegions(operation, userId);
  applyOperation(world, operation);
  const roots = parent ? [pairsOf(parent)[0]] : data.map(({ _id }) => [type, _id]);
  for (const root of roots) refresh(world, root, operation);
  if (combat && acting && userId === game.userId) combat._keepTurnOn(acting.id);
  const affected = before || documents();
  affected.forEach((document, index) => announce(operation, document, data[index], userId));
  fireRegionEvents?.();
  const isListed = action !== "update" || data.some((changes) => LISTED.some((field) => field in changes));
  ui.refresh(type, action, affected, isListed && !parent);
  return affected;
}
