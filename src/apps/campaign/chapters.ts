import { importAdventure } from "../../actions/campaign/import-requests";
import { chapters, type Chapter } from "../../actions/library/adventure";
import { openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { confirm, menu } from "../shared/kit/prompts";

export const chapterName = ({ number, journal }: Chapter): string =>
  t("Welcome.Chapter", { number, name: journal.name });

/** Imports it the first time. What the GM has deleted since then stays deleted. */
export const openChapter = async ({ number, journal }: Chapter): Promise<unknown> =>
  openSheet(game.journal.get(journal.id ?? "") ?? (await importAdventure(number)));

const agreesToUpdate = (title: string): Promise<boolean> =>
  confirm(title, t("Welcome.UpdateHint"), t("Welcome.Update"));

/** A story can't run itself on chapters that were written to be run by hand. */
export async function setReferee(hasGM: boolean): Promise<unknown> {
  const outdated = hasGM ? [] : (await chapters()).filter(({ isOutdated }) => isOutdated);
  if (outdated.length && !(await agreesToUpdate(t("Referee.StepDown")))) return null;
  for (const { number } of outdated) await importAdventure(number, true);
  return game.settings.set(SYSTEM_ID, "storyRunsItself", !hasGM);
}

async function importOrUpdate(chapter: Chapter): Promise<unknown> {
  const { number, isOutdated } = chapter;
  if (isOutdated && !(await agreesToUpdate(chapterName(chapter)))) return null;
  return openSheet(await importAdventure(number, isOutdated));
}

export async function chooseChapter(): Promise<unknown> {
  const entries = (await chapters()).map((chapter) => ({
    label: chapterName(chapter),
    note: chapter.isOutdated ? t("Welcome.Update") : chapter.isImported ? t("Welcome.ImportAgain") : "",
    run: () => importOrUpdate(chapter),
  }));
  return menu(t("Welcome.Chapters"), entries);
}
