import { element } from "../core/strict.js";
import { iconButton, PlainWindow, toolbar } from "./widgets.js";

const BATCH = 100;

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
  const next = await message.renderHTML();
  const atBottom = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  if (current) current.replaceWith(next);
  else if (action === "create") log.append(next);
  if (atBottom || !current) log.scrollTop = log.scrollHeight;
  if (log.children.length > BATCH) log.firstChild.remove();
}

export function showMessages(messages, action, targets = logs) {
  for (const log of targets)
    for (const message of messages) queue = queue.then(() => show(log, message, action)).catch(console.error);
}

function newLog() {
  // The log is light whatever the theme, as in Foundry.
  const log = element("ol", { className: "chat-log themed theme-light" });
  logs.add(log);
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
  return [newLog(), toolbar(mode, ...tools)];
}
