import { WORLD_COLLECTIONS } from "../shared/world.js";
import { connect } from "./core/connection.js";
import { loadLanguage } from "./core/i18n.js";
import { Settings } from "./core/settings.js";
import { element, strict } from "./core/strict.js";
import { Collection } from "./data/collection.js";
import { CompendiumCollection, Scenes, Users, WorldCollection } from "./documents/collections.js";
import { receiveOperation } from "./documents/responses.js";
import { installGlobals } from "./globals.js";
import { makeCanvas } from "./ui/canvas.js";
import { MODES } from "./ui/chat.js";
import { buildInterface } from "./ui/interface.js";

const query = new URLSearchParams(location.search);
const { world, generation, userId, online, manifest, packs, listen } = await connect(query.get("user") ?? "Gamemaster");

// The user, documents and translations are missing during `init`, as in Foundry.
globalThis.game = strict("game", {
  ready: false,
  _documentsReady: false,
  userId,
  release: { generation },
  system: manifest,
  settings: new Settings(),
  dice3d: undefined,
  get combat() {
    return this.combats.contents.at(-1) ?? null;
  },
});
installGlobals(generation);
globalThis.canvas = makeCanvas(!query.has("noCanvas"));
game.settings.register("core", MODES[generation].setting, { scope: "client", default: MODES[generation].values[0] });

document.body.classList.add(`system-${manifest.id}`);
document.head.append(
  element(
    "style",
    {},
    manifest.styles.map((path) => `@import url("systems/${manifest.id}/${path}") layer(system);`),
  ),
);
for (const path of manifest.esmodules) await import(`./systems/${manifest.id}/${path}`);
Hooks.callAll("init");
game.i18n = await loadLanguage(manifest, query.get("lang") ?? "en");
Hooks.callAll("i18nInit");

game.packs = new Collection(
  packs.map((pack) => new CompendiumCollection(pack, manifest.id)).map((pack) => [pack.collection, pack]),
);
for (const [type, name] of Object.entries(WORLD_COLLECTIONS)) {
  game[name] = new ({ User: Users, Scene: Scenes }[type] ?? WorldCollection)();
  for (const data of Object.values(world[type])) game[name].set(data._id, new (getDocumentClass(type))(data));
}
game.users.online = online;
game.user = game.users.get(userId);
game._documentsReady = true;
for (const name of Object.values(WORLD_COLLECTIONS)) game[name].forEach((document) => document._prepare());
Hooks.callAll("setup");

buildInterface();
listen((message) => {
  if (message.operation) return receiveOperation(world, message.operation, message.userId);
  const changed = game.users.filter((user) => user.active !== message.online.includes(user.id));
  game.users.online = message.online;
  for (const user of changed) Hooks.callAll("userConnected", user, user.active);
});
game.ready = true;
Hooks.callAll("ready");
