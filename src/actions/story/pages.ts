// Journal pages as scripts.
import { refuse } from "../../rules/refusal";
import { rowsOfText } from "../../rules/story/markers";
import { rowsOfHtml } from "../../rules/story/outline";
import { scriptOf, type Script } from "../../rules/story/script";
import type { StoryPage } from "../../rules/story/storybook";
import { plainName } from "../../rules/text";

const MAX_CHARACTERS = 500_000;
/** Foundry's number for a page that is written in Markdown. */
const MARKDOWN = 2;

/** A compendium's page is played from the world's copy of it. */
export function journalPageAt(uuid: string): JournalEntryPage | undefined {
  const [, journalUuid = "", journalId = "", pageId = ""] =
    /^(.*\b(\w{16}))\.JournalEntryPage\.(\w+)$/.exec(uuid) ?? [];
  const journal =
    game.journal.get(journalId) ?? game.journal.find(({ _stats }) => _stats.compendiumSource === journalUuid);
  return journal?.pages.get(pageId);
}

export const pagesIn = (journal: JournalEntry | null | undefined): JournalEntryPage[] =>
  journal?.pages.filter(({ type }) => type === "text").sort((a, b) => a.sort - b.sort) ?? [];

export const everyPage = (): JournalEntryPage[] => game.journal.contents.flatMap(pagesIn);

const isMarkdown = ({ text: { format, markdown } }: JournalEntryPage): boolean =>
  format === MARKDOWN && Boolean(markdown);

export const sourceOfPage = (page: JournalEntryPage): string =>
  (isMarkdown(page) ? page.text.markdown : page.text.content) ?? "";

const scripts = new WeakMap<JournalEntryPage, { source: string; script: Script }>();

/** It is read again only once it has been edited. */
export function storyPageOf(page: JournalEntryPage): StoryPage {
  const source = sourceOfPage(page);
  if (source.length > MAX_CHARACTERS) refuse("Story.TooLong", { max: MAX_CHARACTERS });
  let read = scripts.get(page);
  if (read?.source !== source) {
    const rows = isMarkdown(page)
      ? rowsOfText(source)
      : rowsOfHtml(new DOMParser().parseFromString(source, "text/html").body);
    scripts.set(page, (read = { source, script: scriptOf(rows) }));
  }
  return { uuid: page.uuid, name: page.name, script: read.script };
}

/** By UUID, or by name in this journal and then in any. A journal's own name stands for its first page. */
export function pageNamed(name: string, from: string): string | undefined {
  const isIt = (document: { name: string }): boolean => plainName(document.name) === plainName(name);
  const found =
    journalPageAt(name) ??
    pagesIn(journalPageAt(from)?.parent).find(isIt) ??
    everyPage().find(isIt) ??
    pagesIn(game.journal.find(isIt))[0];
  return found?.uuid;
}
