import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { applyOperation, locate, uuidIn } from "../shared/world.js";
import { authorise } from "./permissions.js";
import { sanitise } from "./sanitise.js";
import { openWorld } from "./storage.js";
import { answerFileRequest, isFileRequest, uploadsIn, WORLD_PATH } from "./uploads.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const EDITOR_PARTS = "commands history inputrules keymap model schema-basic schema-list state tables transform view";

/** The libraries that the client loads, as `index.html` names them. */
const VENDORS = {
  handlebars: "handlebars/dist",
  dompurify: "dompurify/dist",
  fontawesome: "@fortawesome/fontawesome-free",
  orderedmap: "orderedmap/dist",
  "rope-sequence": "rope-sequence/dist",
  "visibility-polygon": "visibility-polygon/dist",
  "w3c-keyname": "w3c-keyname",
  ...Object.fromEntries(EDITOR_PARTS.split(" ").map((part) => [`prosemirror-${part}`, `prosemirror-${part}/dist`])),
};

function staticFiles(system, modules, worldFolder, client, isCached) {
  const { folder, manifest } = system;
  const packs = [system, ...modules].flatMap((one) => one.packs);
  const mounts = Object.entries({
    ...Object.fromEntries(modules.map((module) => [`/modules/${module.manifest.id}/`, module.folder])),
    [`/systems/${manifest.id}/`]: folder,
    [`/${WORLD_PATH}/`]: uploadsIn(worldFolder),
    "/shared/": here("../shared"),
    ...Object.fromEntries(
      Object.entries(VENDORS).map(([name, path]) => [`/vendor/${name}/`, here(`../../node_modules/${path}`)]),
    ),
    "/": here("../client"),
  }).map(([prefix, root]) => ({ prefix, serve: sirv(root, { dev: true }) }));
  return (request, response) => {
    if (isCached && !request.url.startsWith(`/${WORLD_PATH}/`)) response.setHeader("Cache-Control", "max-age=3600");
    if (request.url === "/packs.json")
      return response.setHeader("Content-Type", "application/json").end(JSON.stringify(packs));
    if (Object.hasOwn(client, request.url))
      return response.setHeader("Content-Type", "text/javascript; charset=utf-8").end(client[request.url]);
    // Foundry's own pictures can't be shipped, so one stands for them all.
    if (/^\/(icons|ui)\/.*\.(svg|png|webp|jpe?g)$/.test(request.url)) request.url = "/placeholder.svg";
    if (isOwnPage(request.headers, request.socket.localPort))
      response.setHeader("Access-Control-Allow-Origin", request.headers.origin);
    const { prefix, serve } = mounts.find((mount) => request.url.startsWith(mount.prefix)) ?? mounts[mounts.length - 1];
    request.url = request.url.slice(prefix.length - 1);
    serve(request, response);
  };
}

/** Other sites' pages can reach loopback too, so only our own may join. */
const isOwnPage = ({ origin }, port) => [`http://127.0.0.1:${port}`, `http://localhost:${port}`].includes(origin);

/**
 * Serves a system (from `readSystem`) and one world, on loopback. `lag` may be changed while it runs.
 * `client` is our own modules as a few scripts, by path. `isCached` lets a browser keep the files.
 * `sent` counts the messages that have gone to each tab, in the order that they joined.
 */
export async function startSandbox({
  system,
  modules = /** @type {{ manifest: object }[]} */ ([]),
  worldFolder,
  seed,
  port = 0,
  generation = 14,
  lag = 0,
  client = {},
  isCached = false,
}) {
  const { world, save, changed } = openWorld(worldFolder, seed, generation);
  const serveFile = staticFiles(system, modules, worldFolder, client, isCached);
  const http = createServer(async (request, response) => {
    if (!isFileRequest(request)) return serveFile(request, response);
    if (!isOwnPage({ origin: request.headers.origin }, bound)) return response.writeHead(403).end();
    const answer = await answerFileRequest(worldFolder, world, request);
    response.setHeader("Content-Type", "application/json").end(JSON.stringify(answer));
  });
  await once(http.listen(port, "127.0.0.1"), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (http.address()).port;
  const sockets = new WebSocketServer({ server: http, verifyClient: (info) => isOwnPage(info, bound) });
  const sandbox = { url: `http://127.0.0.1:${bound}`, lag, world, sent: /** @type {number[]} */ ([]), close };
  const joined = new Map();
  let closed = false;
  const online = () => [...joined.values()].map(({ _id }) => _id);
  const tabNumbers = new WeakMap();
  const sendTo = (receivers, message) => {
    const json = JSON.stringify(message);
    for (const socket of receivers) {
      sandbox.sent[tabNumbers.get(socket)]++;
      socket.send(json);
    }
  };
  const broadcast = (message) => sendTo(joined.keys(), message);

  /** Without `socket` in the manifest, what a system emits vanishes. */
  function relay(sender, user, emitted) {
    const others = system.manifest.socket ? [...joined.keys()].filter((socket) => socket !== sender) : [];
    sendTo(others, { emitted, userId: user._id });
  }

  function write(socket, user, { id, operation, emitted }) {
    if (closed) return;
    if (emitted) return relay(socket, user, emitted);
    try {
      if (!operation.pack) authorise(world, user, operation);
      else if (user.role < 3) throw new Error(`${user.name} may not change a compendium.`);
      for (const data of operation.data) {
        sanitise(
          system.manifest,
          operation.type,
          data.type ?? (!operation.pack && locate(world, uuidIn(operation, data._id))?.type),
          data,
        );
      }
      applyOperation(world, operation);
      changed(operation);
      broadcast({ id, operation, userId: user._id });
    } catch (error) {
      sendTo([socket], { id, error: /** @type {Error} */ (error).message });
    }
  }

  sockets.on("connection", (socket, request) => {
    const name = new URL(request.url ?? "", sandbox.url).searchParams.get("user");
    const user = Object.values(world.User).find((candidate) => candidate.name === name);
    if (!user) return socket.close(1000, `There is no user named ${name}.`);
    broadcast({ online: [...online(), user._id] });
    joined.set(socket, user);
    const tabNumber = sandbox.sent.push(0) - 1;
    tabNumbers.set(socket, tabNumber);
    sendTo([socket], {
      tabNumber,
      welcome: {
        world,
        generation,
        userId: user._id,
        online: online(),
        manifest: system.manifest,
        model: system.model,
        modules: modules.map(({ manifest }) => manifest),
      },
    });
    // A socket keeps its messages in order, even if the lag falls between two of them.
    let earlier = Promise.resolve();
    socket.on("message", (json) => {
      earlier = Promise.all([earlier, sleep(sandbox.lag)]).then(() => write(socket, user, JSON.parse(String(json))));
    });
    socket.on("close", () => {
      joined.delete(socket);
      broadcast({ online: online() });
    });
  });

  async function close() {
    closed = true;
    for (const socket of sockets.clients) socket.terminate();
    http.closeAllConnections();
    await once(http.close(), "close");
    save();
  }

  return sandbox;
}
