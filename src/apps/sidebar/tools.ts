import { generateNexus, resetNexusPool } from "../../actions/library/nexus-generator";
import { openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { chooseChapter } from "../campaign/chapters";
import { fromExtensions, loadExtensions } from "../shared/kit/extensions";
import { confirm, menu, type MenuEntry } from "../shared/kit/prompts";
import { refereeSwitch } from "../show/options";
import { chooseMusic } from "../show/tracks";
import { windows } from "../windows";

const resetPool = async (): Promise<unknown> =>
  (await confirm(t("Tool.ResetPool"), t("Tool.ResetPoolHint"), t("Action.OK"))) && resetNexusPool();

/** The GM's tools that belong to no sheet. */
export async function openTools(): Promise<unknown> {
  await loadExtensions();
  const core: MenuEntry[] = [
    { label: t("Rules.Choose"), run: windows.ruleSets },
    { label: t("Catalogue.Title"), run: () => windows.catalogue() },
    { label: t("Import.Title"), run: windows.importer },
    { label: t("Welcome.Chapters"), run: chooseChapter },
    { label: t("Story.Window"), run: windows.story },
    { label: t("Title.Title"), run: () => windows.title() },
    refereeSwitch(),
    { label: t("Music.Title"), run: chooseMusic },
    { label: t("Tool.Nexus"), run: () => generateNexus().then(openSheet) },
    { label: t("Tool.ResetPool"), run: resetPool },
  ];
  return menu(t("Tool.Title"), [
    ...core,
    ...fromExtensions((extension) => extension.tools?.()),
    { label: t("Check.Title"), run: windows.installCheck },
  ]);
}
