import type { Extension } from "../../../apps/shared/kit/extensions";
import { t } from "../../../foundry/i18n";
import { forged } from "../fields";

const open = async (item?: Item.Implementation): Promise<unknown> => (await import("./window")).openForge(item);

export const extension: Extension = {
  tools: () => [{ label: t("Setting.forge.name"), run: () => open() }],
  forItem: (item) =>
    game.user.isGM && forged.of(item.system.snapshot()).recipe
      ? [{ id: "Forge.Reopen", label: t("Forge.Reopen"), run: () => open(item) }]
      : [],
};
