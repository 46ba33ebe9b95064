import { windows } from "../apps/windows";
import { langKey } from "../foundry/i18n";
import { SYSTEM_ID } from "../foundry/system";

/** Foundry wants a window's class at start-up. This one only loads the real window. */
class RulesMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await windows.ruleSets();
    return this;
  }
}

export function registerMenus(): void {
  game.settings.registerMenu(SYSTEM_ID, "rules", {
    name: langKey("Rules.Title"),
    label: langKey("Rules.Choose"),
    hint: langKey("Rules.Hint"),
    icon: "fa-solid fa-book",
    type: RulesMenu,
    restricted: true,
  });
}
