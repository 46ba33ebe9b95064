import { ContextMenu } from "../apps/context-menu.js";
import { element } from "../core/strict.js";
import { iconButton, PlainWindow, toolbar } from "./widgets.js";

const BATCH = 100;
const POP_UP_MS = 5000;

/** The setting's name and values differ between generations. */
export const MODES = {
  13: { setting: "rollMode", values: ["publicroll", "gmroll", "blindroll", "selfroll"] },
  14: { setting: "messageMode", values: ["public", "gm", "blind", "self", "ic"] },
};

const logs = new Set();
let queue = Promise.resolve();

async function show(log, message, action) {
  const current = log.querySelector(`[data-message-id="${message.id}"]`);
  if (action === "delete" || !message.visible) return current?.remove();
  if (!current && action !== "create") return undefined;
  const next = await message.renderHTML();
  const showsLatest = !current || log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  if (current) current.replaceWith(next);
  else if (action === "create") log.append(next);
  if (showsLatest) log.scrollTop = log.scrollHeight;
  if (log.children.length > BATCH) log.firstChild.remove();
}

/** While the log is out of sight, a new message also pops up, drawn afresh. */
const popUps = element("ol", { id: "chat-notifications", className: "chat-log themed theme-light" });

function popUp(messages, action) {
  if (action === "create" && !document.querySelector("#chat[hidden]")) return;
  showMessages(messages, action, [popUps]);
  if (action === "create") setTimeout(showMessages, POP_UP_MS, messages, "delete", [popUps]);
}

export const chatLog = {
  get mode() {
    return game.settings.get("core", MODES[game.release.generation].setting);
  },
  async updateMessage(message) {
    chatLog._show([message], "update");
  },
  _show(messages, action) {
    showMessages(messages, action, logs);
    popUp(messages, action);
  },
};

function menuEntries() {
  const messageIn = ({ dataset }) => game.messages.get(dataset.messageId);
  const entries = [
    {
      name: "Reveal To Everyone",
      condition: (li) => game.user.isGM && messageIn(li).whisper.length > 0,
      callback: (li) => messageIn(li).update({ whisper: [], blind: false }),
    },
    { name: "Delete", condition: () => game.user.isGM, callback: (li) => messageIn(li).delete() },
  ];
  Hooks.callAll("getChatMessageContextOptions", chatLog, entries);
  return entries;
}

function showMessages(messages, action, targets) {
  for (const log of targets)
    for (const message of messages) queue = queue.then(() => show(log, message, action)).catch(console.error);
}

function newLog() {
  // The log is light whatever the theme, as in Foundry.
  const log = element("ol", { className: "chat-log themed theme-light" });
  logs.add(log);
  // On v13 the menu opens inside the message.
  new ContextMenu(log, ".message", menuEntries(), { fixed: game.release.generation >= 14 });
  showMessages(game.messages.contents.slice(-BATCH), "create", [log]);
  return log;
}

export function chatTab() {
  const { setting, values } = MODES[game.release.generation];
  const options = values.map((value) =>
    element("option", { selected: value === game.settings.get("core", setting) }, value),
  );
  const mode = element(
    "select",
    { ariaLabel: "Roll mode", onchange: () => game.settings.set("core", setting, mode.value) },
    options,
  );
  let poppedLog;
  const popout = new PlainWindow({
    id: "chat-popout",
    window: { title: "Chat" },
    position: { width: 340, height: 600, left: 0 },
    build: () => (poppedLog ??= newLog()),
  });
  const clear = () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  const tools = [
    iconButton("up-right-from-square", "Pop out", () => popout.render(true)),
    game.user.isGM && iconButton("trash", "Clear the log", clear),
  ];
  document.body.append(popUps);
  return [newLog(), toolbar(mode, ...tools)];
}
