import { canUndo, cardAt, isSettled, isTold, mayUndo, type CardMessage } from "../../actions/cards/card";
import { say } from "../../actions/cards/wording";
import { openJournal } from "../../actions/commit/host";
import { undo } from "../../actions/pipeline/follow-ups";
import { isStoryUnderWay, storedStory } from "../../actions/records/party";
import { currentMenu } from "../../actions/story/storybook";
import { actorAt, combatAt, openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isHost, isReferee } from "../../foundry/referee";
import { hasGameScreen } from "../../foundry/system";
import type { Draft } from "../../rules/engine/draft";
import { valueAt } from "../../rules/schema/values";
import { fightBookmarkIn } from "../../rules/story/fighting";
import type { Utterance } from "../../rules/story/state";
import { playSound } from "../show/sounds";
import { cardsOnTheirWay } from "../windows";
import type { Standpoint } from "./context";
import { isOuting, prefersSmall } from "./launch";
import { isTellable } from "./log";
import { MenuPath } from "./menu-path";
import {
  asideEntries,
  cardOfferEntries,
  choiceEntries,
  everyList,
  exploringAsides,
  idleEntries,
  placeEntries,
} from "./menus/root";
import { peopleEntries } from "./menus/town";
import type { Panel, ScreenEntry } from "./panel";
import { isScene, noticeOf, passagesOn, stageNow, type Passage } from "./passages";
import { Reader } from "./reader";
import type { ScreenSize } from "./sizes";

export const BACK_ENTRY = "back";

const isUtterance = (result: unknown): result is Utterance => typeof valueAt(result, "words") === "string";

/** The party has the next menu, but its card has yet to say what leads up to it. */
export function isMidTelling(): boolean {
  if (cardsOnTheirWay.has(storedStory()?.stop ?? "")) return true;
  const card = cardAt(openJournal()?.id ?? "");
  return card !== undefined && isTold(card.system.request) && !isSettled(card) && card.id === storedStory()?.stop;
}

export function hasPageMenu(): boolean {
  const { choices, isMaps } = currentMenu();
  return choices.length > 0 && !isMaps;
}

/** One user's place in the game: what they have yet to read, and which list they have open. It writes nothing itself. */
export class Seat {
  readonly reader = new Reader();
  readonly path = new MenuPath();
  /** Whether this user wants a map's menu, which never opens the screen by itself. */
  explores = false;
  #notice: Passage | undefined;
  /** The id of the card of what this user last did in the list that they have open. */
  #ownCard = "";
  #entries: ScreenEntry[] = [];
  #spots: ScreenEntry[] = [];

  /** Takes in a card that has been played or undone. */
  take(card: CardMessage, isOnScreen: boolean): void {
    cardsOnTheirWay.delete(card.id);
    if (card.system.status === "undone") {
      this.reader.drop(card.id);
      if (this.#notice?.card === card.id) this.#notice = undefined;
    } else if (card.isAuthor && !card.isRevealed && isOnScreen && !isScene(card))
      this.#notice = { card: card.id, news: [{ text: t("Game.RolledBlind"), tone: "plain" }], stage: stageNow() };
    else if (!card.visible || !card.isRevealed) this.reader.add([]);
    else if (isScene(card)) this.#takeScene(card);
    else if (isOnScreen && isTellable(card) && !combatAt(card.system.at?.combat ?? "")) this.#takeNotice(card);
  }

  #takeScene(card: CardMessage): void {
    const passages = passagesOn(card, fightBookmarkIn(storedStory() ?? { bookmarks: [] }) !== undefined);
    const isUnasked = card.system.request.action === "goOnWithStory";
    // A GM who runs the table has no need to page through what is past.
    if (isReferee() && !isUnasked && passages.length) this.reader.skip();
    // Nobody has answered the menu, so the words beside it may not have been read.
    if (isUnasked) this.reader.menuSeen = "";
    this.reader.add(passages);
    if (!passages.length) return;
    this.#notice = undefined;
    // Someone else's story waits for this user to finish with a list. Their own, and the road, do not.
    const isOwn = card.isAuthor && !(isHost() && isUnasked);
    if (isOwn || isOuting(card)) this.path.goTo();
  }

  #takeNotice(card: CardMessage): void {
    const notice = noticeOf(card);
    if (card.isAuthor) this.#ownCard = card.id;
    const isBehind = this.reader.current !== undefined && !this.path.isOpen;
    if (notice.event && isBehind) this.reader.add([notice]);
    else {
      this.#notice = notice;
      if (notice.event) playSound(notice.event.sound);
    }
  }

  get hasAnythingToShow(): boolean {
    return this.reader.current !== undefined || (this.path.isOpen && hasGameScreen()) || hasPageMenu();
  }

  /** What stands beside the last passage: the story's menu, or its own card's replies. */
  #answers(): ScreenEntry[] {
    const { current, hasMore } = this.reader;
    if (hasMore || current?.feature || isMidTelling()) return [];
    const card = cardAt(current?.card ?? "");
    const replies = card?.system.request.action === "speak" ? cardOfferEntries(card) : [];
    const later = {
      id: "later",
      label: t("Game.Later"),
      isAside: true,
      isWide: true,
      run: () => void this.reader.next(),
    };
    if (replies.length) return [...replies, later];
    const menu = currentMenu();
    return menu.isMaps && !this.explores ? [] : choiceEntries(menu);
  }

  /** A list ends with a way back, and with Undo for what this user has just done in it. */
  #listEntries({ entries }: Panel): ScreenEntry[] {
    const card = cardAt(this.#ownCard);
    const isUndoable = card && canUndo(card) && mayUndo(game.user, card);
    const undoing = isUndoable
      ? [{ id: "undo", label: t("Action.Undo"), isAside: true, wary: true, run: () => undo(card) }]
      : [];
    return [...entries, { id: BACK_ENTRY, label: t("Game.Back"), isAside: true }, ...undoing];
  }

  /** Works out what is on screen. `sizeFor` is told whether there is anything to look at. */
  standpoint(draft: Draft, sizeFor: (stage: "list" | "picture" | "none") => ScreenSize): Standpoint {
    const { reader } = this;
    if (!hasGameScreen()) this.path.goTo();
    // The story may have gone on before its card has reached the screen.
    if (!isMidTelling()) reader.add([]);
    const panel = this.path.isOpen ? this.path.panelAmong(everyList(draft)) : undefined;
    const passage = panel ? undefined : reader.current;
    const { picture, cast } = passage?.stage ?? stageNow();
    const isStaged = (passage ?? isStoryUnderWay()) && (picture !== "" || cast.length > 0);
    const size = sizeFor(panel ? "list" : isStaged || passage?.feature ? "picture" : "none");
    const answers = panel || reader.isTyping ? [] : this.#answers();
    const isAtStoryMenu = answers.some(({ isChoice }) => isChoice);
    const isIdle = !panel && !passage && !answers.length && !isMidTelling();
    if (isAtStoryMenu) reader.menuSeen = storedStory()?.stop ?? "";
    const isExploring = isAtStoryMenu && currentMenu().isMaps === true;
    if (panel) this.#entries = this.#listEntries(panel);
    else if (isExploring) this.#entries = [...answers, ...exploringAsides(draft)];
    else if (isAtStoryMenu) this.#entries = [...answers, ...asideEntries(draft, size === "large")];
    else this.#entries = isIdle ? idleEntries(draft) : answers;
    this.#spots =
      size === "large" && (isIdle || isAtStoryMenu) ? [...placeEntries(draft), ...peopleEntries(draft)] : [];
    return {
      size,
      panel,
      passage,
      notice: this.#notice,
      entries: this.#entries,
      spots: this.#spots,
      isExploring,
      heading: isAtStoryMenu ? storyHeading() : undefined,
      isStoryWaiting: panel !== undefined && reader.current !== undefined && (reader.isNew || reader.hasMore),
    };
  }

  /** Goes on to the next passage, or to the shop that this one opened. */
  readOn(): void {
    if (this.path.isOpen || this.reader.hurry() || this.#answers().length) return;
    const { shop } = this.reader.next() ?? {};
    if (!shop || shop !== storedStory()?.merchant) return;
    if (prefersSmall()) void openSheet(actorAt(shop));
    else this.open("merchant");
  }

  #turnAway(): void {
    this.#notice = undefined;
    this.#ownCard = "";
  }

  open(...ids: string[]): void {
    this.#turnAway();
    this.path.goTo(...ids);
  }

  back(): void {
    this.#turnAway();
    if (this.path.isOpen) this.path.back();
    else this.reader.skip();
  }

  /** Opens or runs an entry of the menu, or a door or a person on the stage. */
  async choose(id: string, asks: boolean): Promise<unknown> {
    const entry = [...this.#entries, ...this.#spots].find((other) => other.id === id);
    if (id === BACK_ENTRY) this.back();
    else if (entry?.opens) {
      this.#turnAway();
      this.path.enter(id);
      if (["shop", "inn", "temple"].includes(id)) playSound("door");
    }
    const list = this.path.key;
    const result = entry?.opens ? undefined : await entry?.run?.(asks);
    if (isUtterance(result)) {
      this.path.close();
      this.reader.interject({ ...result, card: "", news: [], stage: stageNow() });
    } else if (result && entry?.closesList && list === this.path.key) this.path.back();
    return result;
  }

  leave(): void {
    this.reader.skip();
    this.reader.menuSeen = "";
    this.open();
  }
}

function storyHeading(): string | undefined {
  const { heading } = currentMenu();
  return storedStory()?.isHeld ? t("Story.Held") : heading && say(heading);
}
