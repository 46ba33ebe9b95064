import { generateNexus, resetNexusPool } from "../actions/nexus-generator";
import { openSheet } from "../foundry/documents";
import { t } from "../foundry/i18n";
import { startAdventure } from "./chat/welcome";
import { confirm, menu, type MenuEntry } from "./kit/prompts";
import { activeExtensions } from "./variants";

const resetPool = async (): Promise<unknown> =>
  (await confirm(t("Tool.ResetPool"), t("Tool.ResetPoolHint"), t("Action.OK"))) && resetNexusPool();

/** The GM's tools that belong to no sheet. */
export async function openTools(): Promise<unknown> {
  const core: MenuEntry[] = [
    { label: t("Rules.Choose"), run: async () => (await import("./rules-window")).openRules() },
    { label: t("Import.Title"), run: async () => (await import("./importer")).openImporter() },
    { label: t("Welcome.Adventure"), run: startAdventure },
    { label: t("Tool.Nexus"), run: () => generateNexus().then(openSheet) },
    { label: t("Tool.ResetPool"), run: resetPool },
  ];
  return menu(t("Tool.Title"), [
    ...core,
    ...(await activeExtensions()).flatMap((extension) => extension.tools?.() ?? []),
    { label: t("Check.Title"), run: async () => (await import("./install-check")).checkInstall() },
  ]);
}
