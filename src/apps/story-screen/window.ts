import { pickChoice } from "../../actions/campaign/story";
import { cardAt, isSettled, isTold } from "../../actions/cards/card";
import { say } from "../../actions/cards/wording";
import { openJournal } from "../../actions/commit/host";
import type { Art } from "../../actions/library/art";
import type { Performed } from "../../actions/pipeline/posting";
import { storedStory } from "../../actions/records/party";
import { currentMenu } from "../../actions/story/storybook";
import { actorAt, openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { runningCombats } from "../../foundry/tokens";
import { valueAt } from "../../rules/schema/values";
import { command } from "../shared/kit/commands";
import { partsIn } from "../shared/kit/templates";
import { GameWindow } from "../shared/kit/window";
import { Typewriter } from "../show/typewriter";
import { windows } from "../windows";
import type { Passage } from "./passages";
import { choiceViews, stageLookView } from "./view";

const WIDTH = 780;
const HEIGHTS = { plain: 270, staged: 470 };
/** Clear of Foundry's hotbar. */
const FOOTROOM = 80;
/** Clear of the battle screen's turn order. */
const HEADROOM = 150;
/** The key that hurried the words along must not answer them too. */
const CHOICE_MS = 400;
/** Nor must the second half of a slow double click answer the next menu. */
const DOUBLE_CLICK_MS = 600;
const MAX_UNREAD = 200;
const SCROLL_STEP = 40;
const TYPING_IN = "input, textarea, select, [contenteditable=true], .jrpg-prompt";

/** What a page says, at this user's pace, and then its menu. It keeps only what this user has yet to read. */
export class StoryScreen extends GameWindow<object> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-story-screen"],
    window: { resizable: true },
    actions: {
      next(this: StoryScreen): void {
        this.#next();
      },
      skip: command((screen: StoryScreen) => screen.#skipToMenu()),
      choose: command((screen: StoryScreen, { value }) => screen.#choose(value)),
      shop: command(() => openSheet(actorAt(storedStory()?.merchant ?? ""))),
      story: command(() => windows.story()),
    },
  };

  static override PARTS = partsIn("story-screen", "stage", "words", "menu");

  /** The first is on screen. */
  #unread: Passage[] = [];
  /** The passage that the typewriter was last started on, and a number that tells it from any with the same words. */
  #shown: { passage?: Passage; serial: number } = { serial: 0 };
  #typewriter: Typewriter | undefined;
  #typedInto: Element | undefined;
  /** The menu that is on screen, by its stop. */
  #menuSeen = "";
  #hasStage = false;
  #wantsFocus = false;

  constructor(private readonly art: Art) {
    super();
  }

  override get title(): string {
    return t("Story.Title");
  }

  watches(): boolean {
    return this.rendered;
  }

  readonly watchesCards = true;

  /** Adds a card to what there is to read. Words that were only waiting on a menu make way for it. */
  add(passages: Passage[]): void {
    const [current, ...more] = this.#unread;
    const wasOnlyWaiting = this.#menuSeen !== "" && this.#menuSeen !== storedStory()?.stop && !more.length;
    const isOnlyStage = current && !current.words && !current.news.length;
    this.#unread = [...(wasOnlyWaiting || isOnlyStage ? [] : this.#unread), ...passages].slice(-MAX_UNREAD);
    if (wasOnlyWaiting) this.#menuSeen = "";
  }

  /** Forgets what has been undone. */
  drop(card: string): void {
    this.#unread = this.#unread.filter((passage) => passage.card !== card);
  }

  /** Opens, redraws or closes, as there is something to show. */
  async follow(): Promise<unknown> {
    if (isMidTelling()) return undefined;
    this.add([]);
    if (!this.#unread.length && !currentMenu().choices.length) return this.rendered && this.close({ animate: false });
    if (this.rendered) return this.render({ force: this.#unread[0] !== this.#shown.passage });
    const isTyping = document.activeElement?.closest(TYPING_IN);
    this.#wantsFocus = !isTyping && !game.user.isGM;
    return this.render({ force: true, position: this.#openingBox() });
  }

  /** A fight's commands are at the bottom, so in one it stands at the top. */
  #openingBox() {
    const width = Math.min(WIDTH, innerWidth);
    const height = this.#hasStage ? HEIGHTS.staged : HEIGHTS.plain;
    const isHigh = isOverFight();
    return { width, height, left: (innerWidth - width) / 2, top: isHigh ? HEADROOM : innerHeight - height - FOOTROOM };
  }

  get #isTyping(): boolean {
    const [passage] = this.#unread;
    return Boolean(passage?.words) && (passage !== this.#shown.passage || this.#typewriter?.isTyping !== false);
  }

  protected context(): object {
    const story = storedStory();
    const [passage] = this.#unread;
    if (passage !== this.#shown.passage) {
      this.#typewriter?.stop();
      this.#typewriter = undefined;
      this.#shown = { passage, serial: this.#shown.serial + 1 };
    }
    const menu = this.#unread.length > 1 || isMidTelling() ? { choices: [] } : currentMenu();
    const isAtMenu = menu.choices.length > 0 && !this.#isTyping;
    const said = passage ?? story?.bookmarks.at(-1)?.prompt;
    const look = passage && !menu.choices.length ? passage.stage : story?.stage;
    if (isAtMenu) this.#menuSeen = story?.stop ?? "";
    return {
      ...said,
      serial: this.#shown.serial,
      isTyped: !passage,
      stage: look && !isOverFight() ? stageLookView(this.art, look, said?.name) : undefined,
      hasNext: !isAtMenu,
      hasMore: this.#unread.length > 1,
      hasMenu: menu.choices.length > 0,
      heading: isAtMenu && (story?.isHeld ? t("Story.Held") : menu.heading && say(menu.heading)),
      choices: isAtMenu ? choiceViews(menu, story?.stop ?? "") : [],
      shop: isAtMenu && actorAt(story?.merchant ?? "")?.name,
      isGM: game.user.isGM,
    };
  }

  #next(): void {
    if (this.#typewriter?.isTyping) {
      this.#typewriter.finish();
      return;
    }
    const staysWithMenu = this.#unread.length === 1 && currentMenu().choices.length > 0;
    if (staysWithMenu) return;
    const read = this.#unread.shift();
    if (read?.shop && read.shop === storedStory()?.merchant) void openSheet(actorAt(read.shop));
    void this.follow();
  }

  #skipToMenu(): Promise<unknown> {
    this.#unread = [];
    return this.follow();
  }

  #choose(value: string): Performed | undefined {
    const [stop = "", key] = value.split(" ");
    const choice = currentMenu().choices.find((other) => other.key === key);
    const { classList } = this.element;
    if (!choice) return undefined;
    classList.add("is-answering");
    setTimeout(() => {
      classList.remove("is-answering");
    }, DOUBLE_CLICK_MS);
    return pickChoice(choice, stop);
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const stops = [...this.element.querySelectorAll<HTMLElement>("[data-action=choose], [data-action=shop]")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isPress = event.key === "Enter" || event.key === " ";
    const target = event.target as HTMLElement;
    if (event.key === "Escape") void this.#skipToMenu();
    else if (step && !stops.length) this.element.querySelector(".jrpg-telling")?.scrollBy(0, step * SCROLL_STEP);
    else if (step) stops.at((Math.max(stops.indexOf(target), step < 0 ? 0 : -1) + step) % stops.length)?.focus();
    else if (!isPress) return;
    // A held key reads on, but never chooses.
    else if (!target.matches("button")) this.#next();
    else if (!event.repeat || target.dataset.action === "next") target.click();
    // Foundry would otherwise pause the game, close every window or move a token.
    event.preventDefault();
    event.stopPropagation();
  };

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", this.#onKey);
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.#wantsFocus ||= content.contains(content.ownerDocument.activeElement);
    super._replaceHTML(parts, content, options);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    const words = element.querySelector<HTMLElement>(".jrpg-words");
    const { passage } = this.#shown;
    if (words && words !== this.#typedInto && passage?.words)
      this.#typewriter = new Typewriter(words, passage.words, () => void this.render());
    this.#typedInto = words ?? undefined;
    this.#fitStage(valueAt(context, "stage") !== undefined);
    if (element.classList.contains("is-over-fight") !== isOverFight()) this.setPosition(this.#openingBox());
    element.classList.toggle("is-over-fight", isOverFight());
    if (this.#wantsFocus)
      setTimeout(() => {
        this.#placeCursor();
      });
    this.#wantsFocus = false;
    // Someone else's write may have ended the story, or undone it.
    if (!passage && !valueAt(context, "hasMenu")) void this.follow();
  }

  /** It grows upward for a picture, so that the words stay where they were. */
  #fitStage(hasStage: boolean): void {
    if (hasStage === this.#hasStage) return;
    const by = (HEIGHTS.staged - HEIGHTS.plain) * (hasStage ? 1 : -1);
    const { top, height } = this.position;
    this.#hasStage = hasStage;
    this.setPosition({ top: Math.max(0, top - by), height: Number(height) + by });
  }

  /** The cursor rests on the words, and moves to a new menu after a moment. */
  #placeCursor(): void {
    if (!this.rendered) return;
    const { element } = this;
    const panel = element.querySelector<HTMLElement>(".jrpg-telling");
    if (!element.contains(element.ownerDocument.activeElement)) panel?.focus();
    setTimeout(() => {
      const isResting = element.ownerDocument.activeElement === panel;
      if (isResting) element.querySelector<HTMLElement>("[data-action=choose]:not(.is-dim)")?.focus();
    }, CHOICE_MS);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#typewriter?.stop();
    this.#unread = [];
    this.#menuSeen = "";
  }
}

const isOverFight = (): boolean => runningCombats().length > 0;

/** The party has the next menu, but its card has yet to say what leads up to it. */
function isMidTelling(): boolean {
  const card = cardAt(openJournal()?.id ?? "");
  return card !== undefined && isTold(card.system.request) && !isSettled(card) && card.id === storedStory()?.stop;
}
