// The GM's buttons on a journal page: Play, on the page and each section, and one that reads a quote aloud.
import { playFrom } from "../../actions/campaign/story";
import { editionOf } from "../../actions/library/adventure";
import { forParty } from "../../actions/pipeline/party-actions";
import { flagOf } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { rowsOfHtml } from "../../rules/story/outline";
import { narrationIn } from "../../rules/story/script";
import { plainName } from "../../rules/text";
import { readablePages } from "../campaign/pages";
import { onceAtATime } from "../shared/kit/commands";
import { linkButton, onPress } from "../shared/kit/link-button";
import { confirm } from "../shared/kit/prompts";
import { windows } from "../windows";
import { keepTicked } from "./ticks";

const TOOL = "jrpg-page-tool";

/** Foundry lists a page's headings by their text, so a tool inside one has only an icon. */
function toolFor(icon: string, label: string, run: () => unknown, showsLabel = false): HTMLElement {
  const tool = linkButton(icon, showsLabel ? label : "", TOOL);
  const id = foundry.utils.randomID();
  if (!showsLabel) {
    tool.ariaLabel = label;
    tool.dataset.tooltipText = label;
  }
  onPress(tool, () => onceAtATime(id, run));
  return tool;
}

/** Without what only the GM is shown of it. */
function paragraphsIn(quote: Element): string[] {
  const copy = quote.cloneNode(true) as Element;
  for (const tool of copy.querySelectorAll(`.${TOOL}`)) tool.remove();
  for (const button of copy.querySelectorAll<HTMLElement>(".jrpg-text-button"))
    button.replaceWith(button.dataset.label ?? "");
  return rowsOfHtml(copy)
    .filter(({ kind }) => kind !== "note")
    .map(({ words }) => narrationIn(words))
    .filter(Boolean);
}

/** The first edition's chapters keep their fights in notes, so playing one would read out what comes after them. */
async function playOnceSure(page: JournalEntryPage, section?: number): Promise<unknown> {
  const isByHand = page.parent && flagOf(page.parent, "chapter") !== undefined && editionOf(page.parent) === 1;
  return (!isByHand || (await confirm(page.name, t("Story.ByHand"), t("Story.Play")))) && playFrom(page, section);
}

function addSectionTools(page: JournalEntryPage, content: Element): void {
  const sections = readablePages([page])[0]?.script.sections ?? [];
  const left = [...sections.entries()];
  for (const heading of content.querySelectorAll("h1, h2, h3, h4, h5, h6")) {
    const at = left.findIndex(([, section]) => plainName(section.heading) === plainName(heading.textContent));
    const [[index, section] = []] = at < 0 ? [] : left.splice(at, 1);
    if (section)
      heading.append(
        toolFor("play", t("Story.PlaySection", { name: section.heading }), () => playOnceSure(page, index)),
      );
  }
}

export function addPageTools(page: JournalEntryPage, element: HTMLElement): void {
  const content = element.querySelector(".journal-page-content");
  const { parent: journal } = page;
  // Of the compendiums' pages, only a chapter's are there to be played.
  if (!content || !journal || content.querySelector(`.${TOOL}`) || (page.pack && !flagOf(journal, "chapter"))) return;
  addSectionTools(page, content);
  for (const quote of content.querySelectorAll("blockquote"))
    quote.prepend(
      toolFor("volume-high", t("Story.ReadAloud"), () =>
        forParty({ action: "readAloud", paragraphs: paragraphsIn(quote) }),
      ),
    );
  const bar = Object.assign(document.createElement("div"), { className: "jrpg-page-tools" });
  bar.append(toolFor("play", t("Story.Play"), () => playOnceSure(page), true));
  if (!page.pack) bar.append(toolFor("list-check", t("Story.Check"), () => windows.journalCheck(journal), true));
  bar.append(toolFor("book-open", t("Story.Window"), windows.story, true));
  content.prepend(bar);
  keepTicked(page, content);
}
