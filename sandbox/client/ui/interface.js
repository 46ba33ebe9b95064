import { element, strict } from "../core/strict.js";
import { boardContents, centreNewScene } from "./board.js";
import { chatLog, chatTab } from "./chat.js";
import { compendiumTab, directoryTab } from "./directories.js";
import { listenForKeys } from "./keyboard.js";
import { planToggle } from "./plan.js";
import { settingsTab } from "./settings.js";
import { combatTab } from "./tracker.js";
import { button, dropTarget, iconButton, notifications, watchDocument } from "./widgets.js";

const TABS = {
  chat: { icon: "comments", build: chatTab, hook: "renderChatLog" },
  combat: {
    icon: "hand-fist",
    build: combatTab,
    hook: "renderCombatTracker",
    shows: ["Combat", "Combatant", "ActiveEffect", "Scene"],
  },
  scenes: { icon: "map", build: () => directoryTab("Scene"), lists: "Scene" },
  actors: { icon: "user", build: () => directoryTab("Actor"), hook: "renderActorDirectory", lists: "Actor" },
  items: { icon: "suitcase", build: () => directoryTab("Item"), hook: "renderItemDirectory", lists: "Item" },
  journal: { icon: "book-open", build: () => directoryTab("JournalEntry"), lists: "JournalEntry" },
  compendium: { icon: "book-atlas", build: compendiumTab },
  settings: { icon: "gears", build: settingsTab },
};

/** The documents that the board is drawn from. */
const ON_BOARD =
  "Scene Level Token Actor ActiveEffect Wall Tile AmbientLight Region Note JournalEntry JournalEntryPage".split(" ");

function hotbarContents() {
  return Array.from({ length: 10 }, (_, index) => {
    const slot = index + 1;
    const macro = game.macros.get(game.user.hotbar[slot]);
    const face = macro ? element("img", { src: macro.img, alt: macro.name }) : String(slot % 10);
    return button(face, () => macro?.execute(), {
      title: macro?.name ?? "",
      dataset: { slot },
      ...dropTarget((data) => Hooks.call("hotbarDrop", null, data, slot)),
    });
  });
}

function banner() {
  const others = game.users
    .filter((user) => user !== game.user)
    .map(({ name }) => element("a", { href: `?user=${name}`, target: "_blank" }, name));
  const flip = () => ["theme-dark", "theme-light"].forEach((theme) => document.body.classList.toggle(theme));
  const words = `Sandbox, not Foundry (generation ${game.release.generation}). You are ${game.user.name}. Right-click a token to target it; double-click for its sheet.`;
  return element(
    "div",
    { id: "banner" },
    element("span", {}, words),
    others,
    game.user.isGM && planToggle(),
    iconButton("circle-half-stroke", "Theme", flip),
  );
}

export function buildInterface() {
  const sections = Object.fromEntries(
    Object.keys(TABS).map((id) => [id, element("section", { id, hidden: id !== "chat" })]),
  );
  const nav = element("nav");
  const openTab = (wanted) => {
    for (const [id, section] of Object.entries(sections)) section.hidden = id !== wanted;
    for (const link of nav.children) link.ariaPressed = link.dataset.tab === wanted;
    sections.chat.firstChild.scrollTop = sections.chat.firstChild.scrollHeight;
  };
  nav.append(
    ...Object.entries(TABS).map(([id, { icon }]) => iconButton(icon, id, () => openTab(id), { dataset: { tab: id } })),
  );
  const [board, hotbar] = [element("div"), element("div", { id: "hotbar" })];
  const sidebar = element("div", { id: "sidebar" }, nav, Object.values(sections));
  document.body.append(
    element("div", { id: "interface" }, banner(), element("div", { id: "board" }, board), hotbar, sidebar),
  );

  const fill = (holder, contents) => holder.replaceChildren(...contents.filter(Boolean));
  const drawTab = (id) => {
    fill(sections[id], TABS[id].build());
    if (TABS[id].hook) Hooks.callAll(TABS[id].hook, { element: sections[id] }, sections[id], {});
  };
  /** Draws the tabs that list any of `listed`, and whatever else shows any of `changed`. */
  const redraw = (changed, listed = changed) => {
    const hasChanged = (types) => types.some((type) => changed.has(type));
    for (const [id, { shows = [], lists }] of Object.entries(TABS)) {
      if (hasChanged(shows) || listed.has(lists)) drawTab(id);
    }
    if (hasChanged(ON_BOARD)) fill(board, boardContents());
    if (changed.has("Scene")) centreNewScene();
    if (hasChanged(["User", "Macro"])) fill(hotbar, hotbarContents());
  };
  /** Writes that arrive together are drawn once. A change of hit points leaves a long directory as it is. */
  let stale;
  const redrawStale = () => {
    const { changed, listed } = stale;
    stale = undefined;
    redraw(changed, listed);
  };
  const refreshSoon = (type, isListed) => {
    if (!stale) requestAnimationFrame(redrawStale);
    stale ??= { changed: new Set(), listed: new Set() };
    stale.changed.add(type);
    if (isListed) stale.listed.add(type);
  };
  const refreshAll = (type, action, documents, isListed) => {
    if (type === "ChatMessage") return chatLog._show(documents, action);
    return action ? refreshSoon(type, isListed) : redraw(new Set([type]));
  };
  Object.assign(globalThis, {
    ui: strict("ui", { notifications: notifications(), chat: chatLog, windows: {}, refresh: refreshAll }),
  });
  watchDocument();
  listenForKeys();
  Object.keys(TABS).forEach(drawTab);
  redraw(new Set(["Token", "User"]));
  const own = canvas.tokens?.placeables.find(({ document }) => document.actorLink && document.isOwner);
  board.querySelector(`[data-token-id="${own?.id}"]`)?.scrollIntoView({ block: "center", inline: "center" });
}
