import { t } from "../../foundry/i18n";
import { onceAtATime } from "../shared/kit/commands";
import { windows } from "../windows";

type Tool = [key: string, run: () => unknown];

/** Puts our row of buttons at the top of a sidebar tab, in place of the one from its last render. */
function showButtons(tab: HTMLElement, tools: Tool[]): void {
  tab.querySelector(".jrpg-toolbar")?.remove();
  if (!tools.length) return;
  const bar = document.createElement("div");
  bar.className = "jrpg jrpg-toolbar";
  for (const [key, run] of tools) {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "jrpg-button",
      textContent: t(key),
    });
    button.addEventListener("click", (event) => {
      if (event.detail <= 1) void onceAtATime(key, run);
    });
    bar.append(button);
  }
  (tab.querySelector(".window-content") ?? tab).prepend(bar);
}

function combatTools(): Tool[] {
  const { combat } = game;
  const screen: Tool = ["Battle.Title", () => windows.battle()];
  if (!combat || !game.user.isGM) return combat || game.user.isGM ? [screen] : [];
  const surprise: Tool = [
    "Action.Surprise",
    async () => (await import("../shared/play/fight-tools")).askSurprise(combat),
  ];
  const assault: Tool = [
    "Action.Assault",
    async () => (await import("../shared/play/fight-tools")).monstersAttack(combat),
  ];
  return [screen, ...(combat.round <= 1 ? [surprise] : []), ...(combat.started ? [assault] : [])];
}

export function addSidebarButtons(): void {
  Hooks.on("renderCombatTracker", (_app, tab) => {
    showButtons(tab, combatTools());
  });
  Hooks.on("renderActorDirectory", (_app, tab) => {
    const tools: Tool = ["Tool.Title", windows.tools];
    showButtons(tab, [["Creator.Title", () => windows.creator()], ...(game.user.isGM ? [tools] : [])]);
  });
}
