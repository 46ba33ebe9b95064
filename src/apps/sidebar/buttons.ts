import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { valueAt } from "../../rules/schema/values";
import { onceAtATime } from "../shared/kit/commands";
import { windows } from "../windows";

type Tool = [key: string, run: () => unknown];

function toolbarOf(tools: Tool[]): HTMLElement {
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
  return bar;
}

/** Puts our row of buttons at the top of a sidebar tab, in place of the one from its last render. */
function showButtons(tab: HTMLElement, tools: Tool[]): void {
  tab.querySelector(".jrpg-toolbar")?.remove();
  if (tools.length) (tab.querySelector(".window-content") ?? tab).prepend(toolbarOf(tools));
}

function combatTools(): Tool[] {
  const { combat } = game;
  const screen: Tool = ["Battle.Title", () => windows.battle()];
  const selected: Tool = ["Encounter.Selected", async () => (await import("../campaign/fights")).fightSelected()];
  if (!isReferee()) return combat ? [screen] : [];
  if (!combat) return [screen, selected];
  const surprise: Tool = ["Action.Surprise", async () => (await import("../play/fight-tools")).askSurprise(combat)];
  const assault: Tool = ["Action.Assault", async () => (await import("../play/fight-tools")).monstersAttack(combat)];
  return [screen, selected, ...(combat.round <= 1 ? [surprise] : []), ...(combat.started ? [assault] : [])];
}

/** A table that is rolled from Foundry's own window links to what came up. */
function addFightButtons(_message: unknown, element: HTMLElement): void {
  for (const link of isReferee() ? element.querySelectorAll<HTMLElement>("a.content-link[data-uuid*='Actor.']") : []) {
    const { uuid = "" } = link.dataset;
    if (
      uuid.split("Actor.")[1]?.includes(".") ||
      valueAt(fromUuidSync(uuid, { strict: false }), "type") !== "encounter"
    )
      continue;
    link.after(toolbarOf([["Battle.Fight", async () => (await import("../campaign/fights")).playEncounter(uuid)]]));
  }
}

export function addSidebarButtons(): void {
  Hooks.on("renderChatMessageHTML", addFightButtons);
  Hooks.on("renderWallConfig", (app, form) => {
    void import("./flag-boxes").then(({ addDoorName }) => {
      addDoorName(app.document, form);
    });
  });
  Hooks.on("renderTileConfig", (app, form) => {
    void import("./flag-boxes").then(({ addTileCondition }) => {
      addTileCondition(app.document, form);
    });
  });
  Hooks.on("renderCombatTracker", (_app, tab) => {
    showButtons(tab, combatTools());
  });
  Hooks.on("renderItemDirectory", (_app, tab) => {
    showButtons(tab, [["Catalogue.Title", () => windows.catalogue()]]);
  });
  Hooks.on("renderActorDirectory", (_app, tab) => {
    const tools: Tool[] = [
      ["Prepared.New", windows.prepare],
      ["Tool.Title", windows.tools],
    ];
    showButtons(tab, [
      ["Game.Title", () => windows.game()],
      ["Creator.Title", () => windows.creator()],
      ...(game.user.isGM ? tools : []),
    ]);
  });
}
