import "../styles/main.scss";
import { startWriter } from "./actions/commit/desk";
import { foundParty } from "./actions/party";
import { api } from "./api";
import { onHotbarDrop } from "./apps/play/hotbar";
import { registerSettings } from "./foundry/settings";
import { refreshActors, registerDocuments } from "./setup/documents";
import { registerSheets } from "./setup/sheets";

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  registerSettings(refreshActors);
  registerDocuments();
  registerSheets();
  Hooks.on("hotbarDrop", onHotbarDrop);
});

Hooks.once("ready", () => {
  startWriter([foundParty], ["userConnected"]);
});
