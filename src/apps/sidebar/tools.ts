import { generateNexus, resetNexusPool } from "../../actions/world/nexus-generator";
import { openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { startAdventure } from "../chat/welcome";
import { activeExtensions } from "../shared/extensions";
import { confirm, menu, type MenuEntry } from "../shared/kit/prompts";

const resetPool = async (): Promise<unknown> =>
  (await confirm(t("Tool.ResetPool"), t("Tool.ResetPoolHint"), t("Action.OK"))) && resetNexusPool();

/** The GM's tools that belong to no sheet. */
export async function openTools(): Promise<unknown> {
  const core: MenuEntry[] = [
    { label: t("Rules.Choose"), run: async () => (await import("../rule-sets/window")).openRules() },
    { label: t("Import.Title"), run: async () => (await import("../importer/window")).openImporter() },
    { label: t("Welcome.Adventure"), run: startAdventure },
    { label: t("Tool.Nexus"), run: () => generateNexus().then(openSheet) },
    { label: t("Tool.ResetPool"), run: resetPool },
  ];
  return menu(t("Tool.Title"), [
    ...core,
    ...(await activeExtensions()).flatMap((extension) => extension.tools?.() ?? []),
    { label: t("Check.Title"), run: async () => (await import("../install-check/window")).checkInstall() },
  ]);
}
