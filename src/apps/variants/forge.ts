import { t } from "../../foundry/i18n";
import type { Extension } from ".";

const open = async (item?: Item.Implementation): Promise<unknown> => (await import("./forge-window")).openForge(item);

export const extension: Extension = {
  tools: () => [{ label: t("Setting.forge.name"), run: () => open() }],
  forItem: (item) =>
    game.user.isGM && "recipe" in item.system && item.system.recipe
      ? [{ label: t("Forge.Reopen"), run: () => open(item) }]
      : [],
};
