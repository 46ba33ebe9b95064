import "../styles/main.scss";
import { loadRules } from "./actions/rules-in-force";
import { api } from "./api";
import { openBattlesAsTheyStart } from "./apps/battle/launch";
import { keepWindowsCurrent } from "./apps/kit/refresh";
import { onHotbarDrop } from "./apps/play/hotbar";
import { onRecruitDrop } from "./apps/play/drag-data";
import { addSidebarButtons } from "./apps/sidebar";
import { registerTextButtons } from "./apps/text-buttons";
import { registerSettings } from "./foundry/settings";
import { checkDataFormat } from "./setup/data-format";
import { refreshActors, registerDocuments } from "./setup/documents";
import { registerMenus } from "./setup/menus";
import { registerSheets } from "./setup/sheets";
import { startWriting } from "./setup/writer";

const applyRules = (): void => {
  loadRules(refreshActors);
};

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  registerSettings(applyRules);
  registerMenus();
  registerDocuments();
  registerSheets();
  addSidebarButtons();
  keepWindowsCurrent();
  registerTextButtons();
  Hooks.on("hotbarDrop", onHotbarDrop);
  Hooks.on("dropActorSheetData", onRecruitDrop);
});

Hooks.once("setup", applyRules);
Hooks.once("ready", () => {
  void checkDataFormat().then((writable) => {
    if (writable) startWriting();
  });
  openBattlesAsTheyStart();
});
