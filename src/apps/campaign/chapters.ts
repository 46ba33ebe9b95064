import { importAdventure } from "../../actions/campaign/import-requests";
import { chapters, type Chapter } from "../../actions/library/adventure";
import { openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { menu } from "../shared/kit/prompts";

export const chapterName = ({ number, journal }: Chapter): string =>
  t("Welcome.Chapter", { number, name: journal.name });

/** Imports it the first time. What the GM has deleted since then stays deleted. */
export const openChapter = async ({ number, journal }: Chapter): Promise<unknown> =>
  openSheet(game.journal.get(journal.id ?? "") ?? (await importAdventure(number)));

export async function chooseChapter(): Promise<unknown> {
  const entries = (await chapters()).map((chapter) => ({
    label: chapterName(chapter),
    note: chapter.isImported ? t("Welcome.ImportAgain") : "",
    run: async () => openSheet(await importAdventure(chapter.number)),
  }));
  return menu(t("Welcome.Chapters"), entries);
}
