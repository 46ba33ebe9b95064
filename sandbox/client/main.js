import { catchUp, connect, makeSocket } from "./core/connection.js";
import { element } from "./core/strict.js";
import { receiveOperation } from "./documents/responses.js";
import { labelModels, loadDocuments, makeGame } from "./game.js";
import { installGlobals } from "./globals.js";
import { makeCanvas } from "./ui/canvas.js";
import { buildInterface } from "./ui/interface.js";

const query = new URLSearchParams(location.search);
const packs = await (await fetch("packs.json")).json();
const { listen, ...welcome } = await connect(query.get("user") ?? "Gamemaster");
const { world, manifest } = welcome;

Object.assign(globalThis, {
  game: makeGame(welcome, query.get("lang") ?? "en", makeSocket()),
  canvas: makeCanvas(!query.has("noCanvas")),
  sandbox: { catchUp },
});
installGlobals(welcome.generation);

// A hosting service serves a system's scripts from another origin. Loopback's other name stands in for it.
const otherName = location.hostname === "localhost" ? "127.0.0.1" : "localhost";
const folder = `systems/${manifest.id}`;
const scripts = `${query.has("hosted") ? `http://${otherName}:${location.port}` : location.origin}/${folder}`;

document.body.classList.add(`system-${manifest.id}`);
const imports = manifest.styles.map(
  (style) => `@import url("${folder}/${style.src ?? style}") layer(${style.layer ?? "system"});`,
);
document.head.append(element("style", {}, imports));
for (const path of manifest.scripts)
  await new Promise((onload, onerror) =>
    document.head.append(element("script", { src: `${scripts}/${path}`, onload, onerror })),
  );
for (const path of manifest.esmodules) await import(`${scripts}/${path}`);

Hooks.callAll("init");
await game.i18n._load(manifest);
labelModels();
Hooks.callAll("i18nInit");
loadDocuments({ ...welcome, packs });
Hooks.callAll("setup");

buildInterface();
listen((message) => {
  if (message.operation) return receiveOperation(world, message.operation, message.userId);
  if (message.emitted) return game.socket._receive(message.emitted, message.userId);
  const changed = game.users.filter((user) => user.active !== message.online.includes(user.id));
  game.users.online = message.online;
  for (const user of changed) Hooks.callAll("userConnected", user, user.active);
});
game.ready = true;
Hooks.callAll("ready");
game.combats.isTracked = true;
ui.refresh("Combat");
