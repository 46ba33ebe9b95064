// The player of pages. It plays from where it is put until the next menu, all in one draft.
import { fallBack } from "../delving/arriving";
import { partyOn } from "../party/place";
import { refuse } from "../refusal";
import { copyData } from "../schema/fields";
import { text } from "../text";
import { bookmarkOf, cursorAt, cursorAtTop } from "./bookmarks";
import { Cursor } from "./cursor";
import type { Destination } from "./destinations";
import type { Sequel, Teller } from "./doing";
import { forgetEndedFight, type FightOutcome } from "./endings";
import { outcomeOfFight, roundDue, roundLinesAt } from "./fighting";
import { guardsHold } from "./holding";
import { CONDITION_STEPS, hasLineFor, isChoiceLine, OUTCOME_STEPS, ownerOfOutcome } from "./lines";
import { storyOn } from "./memory";
import { choicesAt, stepMenuAt } from "./menus";
import { markOnce } from "./once";
import { requireReadable } from "./reading-steps";
import { retreatTo } from "./retreat";
import type { PageStep, ScriptLine, ScriptSection } from "./script";
import type { Bookmark, LineResult, StoryFight, StoryState } from "./state";
import { playStep } from "./steps";
import { peek, problemAt, type StoryPage } from "./storybook";

export const MAX_STEPS = 1000;
/** With more pages than this waiting on one another, the first is let go. */
const MAX_WAITING = 8;

/** The cursor to go on with, "stopped" at a menu or a fight, or undefined when a page has ended. */
type Next = Cursor | "stopped" | undefined;

export class StoryPlayer {
  /** The combat of a fight whose outcome has been played. */
  endedCombat: string | undefined;
  #steps = 0;
  readonly #checked = new Set<ScriptSection>();

  constructor(readonly teller: Teller) {}

  get story(): StoryState {
    return storyOn(this.teller.draft);
  }

  change(story: Partial<StoryState>): void {
    this.teller.context.now({ kind: "changeStory", story });
  }

  /** Takes off the last bookmark, so that its page can be played. */
  lift(): Bookmark | undefined {
    const { bookmarks } = this.story;
    this.change({ bookmarks: bookmarks.slice(0, -1) });
    return bookmarks.at(-1);
  }

  #keep(cursor: Cursor, waits: Bookmark["waits"]): "stopped" {
    const bookmarks = [...this.story.bookmarks, copyData(bookmarkOf(cursor, waits))];
    this.change({ bookmarks: bookmarks.slice(-MAX_WAITING) });
    return "stopped";
  }

  async #checking(cursor: Cursor): Promise<Cursor> {
    if (!this.#checked.has(cursor.section)) await requireReadable(this.teller, cursor);
    this.#checked.add(cursor.section);
    return cursor;
  }

  open({ page, section }: Destination, carried?: Cursor["carried"]): Promise<Cursor> {
    return this.#checking(new Cursor(page, section, carried));
  }

  /** The page that has been called for longest. One that has been deleted is reported to the GM, and passed over. */
  async takeCue(carried?: Cursor["carried"]): Promise<Cursor | undefined> {
    const { context, draft, book } = this.teller;
    const [cue, ...cues] = this.story.cues;
    if (!cue) return undefined;
    this.change({ cues });
    const page = book.page(cue.page);
    if (!page) context.note(partyOn(draft), text("Story.PageGone"), { secret: true, tone: "hurt" });
    return page && this.open({ page, section: page.script.sections[0] }, carried);
  }

  /** Plays on until a menu, a fight or the end. With no cursor, it goes on from the last bookmark. */
  async run(first?: Next): Promise<void> {
    let next = first;
    while (next !== "stopped" && (next ?? this.story.bookmarks.length + this.story.cues.length)) {
      const bookmark = this.story.bookmarks.at(-1);
      if (next) next = await this.#advance(next);
      else next = await (bookmark ? this.#resume(bookmark) : this.takeCue());
    }
  }

  /** A refusal says which line it came from. */
  async at<Result>({ page, line }: Cursor, play: () => Promise<Result> | Result): Promise<Result> {
    try {
      return await play();
    } catch (error) {
      throw line ? problemAt(page, line, error) : error;
    }
  }

  #advance(cursor: Cursor): Promise<Next> {
    return this.at(cursor, async () => {
      const { line, step } = cursor;
      if (!line) return undefined;
      if (cursor.stepIndex === 0 && cursor.isOnIdleLine) cursor.leave(false);
      else if (isChoiceLine(line) && !cursor.isPicked) return this.#offerMenu(cursor);
      else if (!step) cursor.descend();
      else if (++this.#steps > MAX_STEPS) refuse("Story.Loop", { max: MAX_STEPS });
      else if (CONDITION_STEPS.includes(step.kind)) this.#test(cursor, line);
      else if (step.kind === "end") {
        this.#abandonEndedFight();
        return undefined;
      } else return this.follow(cursor, await playStep(this.teller, cursor, step));
      return cursor;
    });
  }

  #offerMenu(cursor: Cursor): Next {
    if (choicesAt(this.teller, cursor).length) return this.#keep(cursor, "choice");
    cursor.leave(false);
    return cursor;
  }

  /** Conditions that stand together are tested together, so a `once` isn't used up when the `if` after it fails. */
  #test(cursor: Cursor, line: ScriptLine): void {
    const rest = line.steps.slice(cursor.stepIndex);
    const end = rest.findIndex(({ kind }) => !CONDITION_STEPS.includes(kind));
    const conditions = end < 0 ? rest : rest.slice(0, end);
    const cameOutAs = ({ kind }: PageStep): boolean => {
      const owner = ownerOfOutcome(line, kind);
      return !(kind in OUTCOME_STEPS) || (owner !== undefined && cursor.results.get(owner)?.outcome === kind);
    };
    const wasOnMenu = isChoiceLine(line);
    if (!wasOnMenu && !(conditions.every(cameOutAs) && guardsHold(this.teller, cursor.page, line, conditions))) {
      // A line that began with a condition has been played once that held, whatever a later one says.
      cursor.leave(cursor.stepIndex > 0 && CONDITION_STEPS.includes(line.steps[0]?.kind ?? ""));
      return;
    }
    if (conditions.some(({ kind }) => kind === "once")) markOnce(this.teller.context, cursor.page, line);
    cursor.stepIndex += conditions.length;
  }

  /** A command that has ended its fight and goes elsewhere takes the place of that fight's outcomes. */
  #abandonEndedFight(): boolean {
    const { fight, waits } = this.story.bookmarks.at(-1) ?? {};
    const hasEnded = waits === "fight" && fight !== undefined && outcomeOfFight(this.teller, fight) !== undefined;
    if (hasEnded) this.lift();
    return hasEnded;
  }

  /** Does what a step has left to do. */
  async follow(cursor: Cursor, sequel: Sequel): Promise<Next> {
    if (sequel && "waits" in sequel) return this.#keep(cursor, sequel.waits);
    if (sequel && "goesTo" in sequel) {
      const { lastMenu, cameFrom, commander } = cursor.carried;
      const staysOnPage = sequel.goesTo.page.uuid === cursor.page.uuid;
      const way = staysOnPage ? { lastMenu, cameFrom } : { cameFrom: lastMenu ?? cameFrom };
      const isFightOver = this.#abandonEndedFight();
      return this.open(sequel.goesTo, { ...way, commander: isFightOver ? undefined : commander });
    }
    // A page that this step has called for is played now, and this one goes on after it.
    if (this.story.cues.length && !sequel) {
      this.#keep(cursor, "return");
      return this.takeCue({ cameFrom: cursor.carried.lastMenu ?? cursor.carried.cameFrom });
    }
    cursor.resolve(sequel?.result);
    return cursor;
  }

  /** Its line has gone, so it goes on from the top of its section. If that has gone too, the GM is told. */
  #restart(page: StoryPage | undefined, bookmark: Bookmark, outcome: FightOutcome): Promise<Cursor> | undefined {
    const { context, draft } = this.teller;
    const cursor = page && cursorAtTop(page, bookmark, bookmark.waits === "fight" ? outcome : undefined);
    if (!cursor) context.note(partyOn(draft), text("Story.PlaceGone"), { secret: true, tone: "hurt" });
    return cursor && this.#checking(cursor);
  }

  /** A page that has itself struck the last blow goes on once the spoils are paid, when its encounter counts as beaten. */
  #awaitsSpoils({ waits, fight }: Bookmark): boolean {
    const encounter = peek(this.teller.draft, fight?.encounter);
    return waits === "fight" && this.#steps > 0 && encounter?.type === "encounter" && !encounter.paid;
  }

  async #resume(bookmark: Bookmark): Promise<Next> {
    const page = this.teller.book.page(bookmark.page);
    const cursor = page && cursorAt(page, bookmark);
    const outcome = bookmark.fight && bookmark.waits === "fight" ? outcomeOfFight(this.teller, bookmark.fight) : "won";
    if (!outcome) return cursor && bookmark.fight ? this.#playRound(cursor, bookmark.fight) : "stopped";
    if (outcome === "won" && this.#awaitsSpoils(bookmark)) return "stopped";
    this.lift();
    if (!page || !cursor) return this.#restart(page, bookmark, outcome);
    await this.#checking(cursor);
    if (bookmark.waits === "fight") return this.afterFight(cursor, outcome);
    if (bookmark.waits === "return") cursor.resolve();
    const { step } = cursor;
    const isStillAsking = bookmark.waits === "step" && step && stepMenuAt(this.teller, step).choices.length > 0;
    return isStillAsking ? this.#keep(cursor, "step") : cursor;
  }

  /** The lines of one round are played in order, each waiting on the one before. */
  #playRound(fighting: Cursor, fight: StoryFight): Next {
    const round = roundDue(this.teller.book, fighting, fight);
    if (round === undefined) return "stopped";
    this.teller.context.now({ kind: "noteOnFight", fight: { round } });
    for (const line of roundLinesAt(fighting, round).reverse()) {
      const cursor = new Cursor(fighting.page, fighting.section);
      cursor.moveTo(line, true);
      this.#keep(cursor, "turn");
    }
    return undefined;
  }

  /** Goes on with a fight's outcome. With no line for a flight the party goes back, and with none for a defeat the page ends. */
  afterFight(cursor: Cursor, outcome: LineResult["outcome"]): Next {
    const { cameFrom, lastMenu, fight } = cursor.carried;
    this.endedCombat = fight?.combat;
    forgetEndedFight(this.teller.draft);
    Object.assign(cursor.carried, { fight: undefined, prompt: undefined });
    if (outcome === "won" || (cursor.line && hasLineFor(cursor.line, outcome))) {
      cursor.resolve({ outcome, cutsShort: outcome !== "won" });
      return cursor;
    }
    // A page that called for this one doesn't go on as if all were well.
    const { bookmarks } = this.story;
    const waiting = bookmarks.slice(0, bookmarks.findLastIndex(({ waits }) => waits !== "return") + 1);
    const back = outcome === "fled" ? retreatTo(this.teller, cameFrom ?? lastMenu) : undefined;
    if (!back) fallBack(this.teller.context);
    this.change({ bookmarks: back ? [...waiting, back] : waiting });
    return undefined;
  }
}
