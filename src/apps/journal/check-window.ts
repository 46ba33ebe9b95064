import { say } from "../../actions/cards/wording";
import { writersStorybook } from "../../actions/commit/telling";
import { partyFounded } from "../../actions/records/party";
import { rulesLoaded } from "../../actions/records/rules-in-force";
import { journalPageAt, pagesIn, storyPageOf } from "../../actions/story/pages";
import { storySetting } from "../../actions/story/storybook";
import { t } from "../../foundry/i18n";
import { refusalOf } from "../../rules/refusal";
import { checkPages } from "../../rules/story/checking";
import { lineLabel } from "../../rules/story/storybook";
import { openJournalAt, readablePages } from "../campaign/pages";
import { command } from "../shared/kit/commands";
import { partsIn } from "../shared/kit/templates";
import { GameWindow } from "../shared/kit/window";

const MAX_SHOWN = 200;

async function findingsIn(journal: JournalEntry) {
  await Promise.all([rulesLoaded(), partyFounded()]);
  const own = pagesIn(journal);
  const tooLong = own.flatMap((page) => {
    const problem = refusalOf(() => storyPageOf(page));
    return problem ? { uuid: page.uuid, place: page.name, line: "", problem: say(problem), isError: true } : [];
  });
  const checker = { ...storySetting(), book: writersStorybook() };
  const everywhere = readablePages();
  const pages = everywhere.filter(({ uuid }) => own.some((page) => page.uuid === uuid));
  const findings = (await checkPages(checker, pages, everywhere)).map(({ page, section, line, problem, isError }) => ({
    uuid: page.uuid,
    place: section === page.script.sections[0] ? page.name : `${page.name}: ${section.heading}`,
    line: line ? say(lineLabel(line)) : "",
    problem: say(problem),
    isError,
  }));
  return [...tooLong, ...findings];
}

/** Check this journal. It looks again whenever a page is saved. */
class JournalCheck extends GameWindow<object> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-journal-check"],
    position: { width: 520, height: 480 },
    window: { resizable: true },
    actions: {
      page: command((_check: JournalCheck, { value }) => openJournalAt(journalPageAt(value))),
    },
  };

  static override PARTS = partsIn("journal", "check");

  constructor(readonly journal: JournalEntry) {
    super();
  }

  override get title(): string {
    return t("Story.CheckTitle", { name: this.journal.name });
  }

  watches(actor: Actor.Implementation | undefined): boolean {
    return !actor || !["character", "retainer", "summon"].includes(actor.type);
  }

  protected async context(): Promise<object> {
    const findings = await findingsIn(this.journal);
    const count = findings.length;
    return {
      findings: findings.slice(0, MAX_SHOWN),
      summary: count ? t("Story.Findings", { count }) : t("Story.AllClear"),
    };
  }
}

let check: JournalCheck | undefined;

export function checkJournal(journal: JournalEntry): Promise<unknown> {
  if (check?.journal !== journal) {
    void check?.close();
    check = new JournalCheck(journal);
  }
  return check.render({ force: true });
}
