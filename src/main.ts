import "../styles/main.scss";
import { poolInForce } from "./actions/records/party";
import { loadRules, onRulesChange } from "./actions/records/rules-in-force";
import { api } from "./api";
import { openBattlesAsTheyStart } from "./apps/battle/launch";
import { fillMessage } from "./apps/chat/card-message";
import { addJournalTools } from "./apps/journal/hooks";
import { countPresses, onHotbarDrop } from "./apps/play/hotbar";
import { keepWindowsCurrent, redrawStale, refreshWindows } from "./apps/shared/kit/refresh";
import { partialsLoaded } from "./apps/shared/kit/templates";
import { onRecruitDrop } from "./apps/sheet/drag-data";
import { addSidebarButtons } from "./apps/sidebar/buttons";
import { registerTextButtons } from "./apps/text-buttons/enricher";
import { windows } from "./apps/windows";
import { clearDefeat } from "./documents/combat";
import { keepActorsIndexed } from "./foundry/actor-index";
import { checkDataFormat } from "./setup/data-format";
import { refreshActors, registerDocuments } from "./setup/documents";
import { registerPartyMenuKey, tellCardsAsTheyCome } from "./setup/game-screen";
import { registerMenus } from "./setup/menus";
import { watchPools } from "./setup/pools";
import { keepNewScenesInactive } from "./setup/scenes";
import { registerSettings } from "./setup/settings";
import { registerSheets } from "./setup/sheets";
import { startWriting } from "./setup/writer";

const applyRules = (): void => {
  loadRules().catch(console.error);
};

Hooks.on("renderChatMessageHTML", fillMessage);

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  registerSettings(applyRules, redrawStale, () => {
    refreshWindows();
    void windows.show();
  });
  onRulesChange(refreshActors);
  onRulesChange(refreshWindows);
  keepActorsIndexed();
  watchPools();
  keepNewScenesInactive();
  registerMenus();
  registerDocuments();
  registerSheets();
  addSidebarButtons();
  keepWindowsCurrent();
  registerTextButtons();
  addJournalTools();
  countPresses();
  Hooks.on("deleteActiveEffect", clearDefeat);
  Hooks.on("updateActiveEffect", clearDefeat);
  registerPartyMenuKey();
  Hooks.on("hotbarDrop", onHotbarDrop);
  Hooks.on("dropActorSheetData", onRecruitDrop);
});

Hooks.once("setup", () => {
  applyRules();
  void partialsLoaded();
  // It notes the rules under which this client joined.
  poolInForce();
});
Hooks.once("ready", () => {
  void checkDataFormat().then((writable) => {
    if (writable) startWriting();
  });
  openBattlesAsTheyStart();
  tellCardsAsTheyCome();
  void windows.show();
});
