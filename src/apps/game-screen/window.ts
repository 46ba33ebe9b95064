import { isTold, type CardMessage } from "../../actions/cards/card";
import type { Art } from "../../actions/library/art";
import { sceneDelved } from "../../actions/records/living-scenes";
import { partyActor } from "../../actions/records/party";
import { draftAround } from "../../actions/world/drafts";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { hasGameScreen, PARTY_UUID } from "../../foundry/system";
import { valueAt } from "../../rules/schema/values";
import { command, type Click } from "../shared/kit/commands";
import { IN_USE } from "../shared/kit/focus";
import { refreshWindows } from "../shared/kit/refresh";
import { partsIn } from "../shared/kit/templates";
import { GameWindow } from "../shared/kit/window";
import { holdFrame, openScreens, releaseFrame, toggleFill } from "../show/frame";
import { followGamepad } from "../show/gamepad";
import { chooseOptions } from "../show/options";
import { playSound } from "../show/sounds";
import { windows } from "../windows";
import { Camera } from "./camera";
import { screenContext } from "./context";
import { cursorToList, cursorToWords, onScreenKey } from "./cursor";
import { takeDropsOnStage } from "./drops";
import { LOG, PARTY_MENU } from "./menus/party";
import { isScene, type Passage } from "./passages";
import { BACK_ENTRY, isMidTelling, Seat } from "./seat";
import { boxFor, Shrinking, type ScreenSize } from "./sizes";
import { smallEventOn } from "./small-events";
import { Stagehand } from "./stagehand";

/** The second half of a slow double click must not answer the next menu. */
const DOUBLE_CLICK_MS = { story: 600, list: 400 };
const MAP_HOOKS = ["updateWall", "updateTile", "createToken", "updateToken", "deleteToken"] as const;
const SIZE_CLASSES = {
  large: "is-large",
  box: "is-box",
  boxWithStage: "is-box-with-stage",
  overFight: "is-over-fight",
};

/** Everything between fights, in the battle screen's frame. It keeps only where this user is; every action is the sheets' own. */
export class GameScreen extends GameWindow<object> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-game-screen"],
    window: { resizable: true },
    actions: {
      next(this: GameScreen): void {
        this.next();
      },
      skip: command((screen: GameScreen) => {
        screen.back();
      }),
      choose: command((screen: GameScreen, click) => screen.#answer(click)),
      entry: command((screen: GameScreen, click) => screen.#choose(click)),
      spot: command((screen: GameScreen, click) => screen.#choose(click)),
      site: command((screen: GameScreen, click) => screen.#choose({ ...click, value: click.key })),
      partyMenu: command((screen: GameScreen) => {
        screen.togglePartyMenu();
      }),
      log: command((screen: GameScreen) => {
        screen.#toggleList(LOG);
      }),
      shrink: command((screen: GameScreen) => {
        screen.#shrinking.toggle();
        screen.#seat.open();
        return screen.follow(true);
      }),
      fill: command((screen: GameScreen) => {
        toggleFill(screen);
        return screen.render();
      }),
      options: command(chooseOptions),
      story: command(() => windows.story()),
    },
  };

  static override PARTS = {
    ...partsIn("game-screen", "bar", "stage", "reading", "words", "menu"),
    ...partsIn("shared", "roster"),
  };

  readonly #seat = new Seat();
  readonly #shrinking = new Shrinking();
  readonly #camera = new Camera();
  #stagehand: Stagehand | undefined;
  #closing = new AbortController();
  /** It remains when there is nothing to read, and comes back after a fight. */
  #stays = false;
  #isMakingWay = false;
  #wipesIn = false;
  #wantsFocus = false;
  #lastChosen = "";
  /** The window that a GM is running the game from, which stays in front. */
  #desk: foundry.applications.api.ApplicationV2.Any | undefined;
  /** What the redraw under way shows, and what the last one did. */
  #drawing = {
    size: "box" as ScreenSize,
    list: "",
    serial: 0,
    passage: undefined as Passage | undefined,
    isExploring: false,
  };
  #drawn: Partial<{ size: ScreenSize; list: string; serial: number; passage: Passage }> = {};
  tune = "";

  constructor(private readonly art: Art) {
    super();
    openScreens.onHandover = () => {
      this.#wipesIn = !openScreens.battle;
      if (openScreens.battle) this.#seat.open();
      if (this.rendered || this.#stays) void this.follow();
    };
  }

  override get title(): string {
    return t("Game.Title");
  }

  watches(): boolean {
    return this.rendered && !this.minimized;
  }

  get watchesCards(): boolean {
    return this.watches();
  }

  override async maximize(): Promise<void> {
    const wasHidden = this.minimized;
    await super.maximize();
    if (wasHidden) await this.render();
  }

  /** Whether it tells a card itself, with its own sounds. */
  reads(card: CardMessage): boolean {
    return this.watches() && !openScreens.battle && (isScene(card) || smallEventOn(card) !== undefined);
  }

  take(card: CardMessage): void {
    if (card.system.status === "undone") this.#stagehand?.forget();
    const isByHand = isReferee() && card.isAuthor && !isTold(card.system.request);
    const pressedIn = foundry.applications.instances.get(document.activeElement?.closest(".application")?.id ?? "");
    this.#desk = isByHand && valueAt(pressedIn, "document") instanceof JournalEntry ? pressedIn : undefined;
    this.#seat.take(card, this.watches() && !openScreens.battle);
  }

  /** Opens at the user's own asking. */
  async summon(at?: "party"): Promise<unknown> {
    if (at && !openScreens.battle) this.#seat.open(PARTY_MENU);
    if (openScreens.battle && !this.#seat.hasAnythingToShow) return windows.battle();
    this.#wantsFocus = true;
    this.#stays = hasGameScreen();
    if (this.minimized) await this.maximize();
    return this.render({ force: true });
  }

  /** Opens, redraws or closes, as there is something to show. */
  async follow(stays = false): Promise<unknown> {
    this.#stays = (this.#stays || stays) && hasGameScreen();
    if (isMidTelling()) return undefined;
    const { reader } = this.#seat;
    reader.add([]);
    if (this.#hasNothingToDo) return this.rendered && this.#makeWay();
    const comesToFront = reader.isNew && !this.#seat.path.isOpen && reader.current !== undefined && !this.#desk;
    if (this.rendered) return this.render({ force: comesToFront });
    const { activeElement, body } = document;
    this.#wantsFocus = isReferee() ? activeElement === body && this.#wipesIn : !activeElement?.closest(IN_USE);
    await this.render({ force: true });
    if (this.#desk?.rendered) this.#desk.bringToFront();
    return this;
  }

  get #hasNothingToDo(): boolean {
    const isIdleWanted = this.#stays && hasGameScreen() && !openScreens.battle;
    return !partyActor() || (!isIdleWanted && !this.#seat.hasAnythingToShow);
  }

  async #makeWay(): Promise<void> {
    const hadFocus = this.element.contains(this.element.ownerDocument.activeElement);
    this.#isMakingWay = true;
    await this.close({ animate: false });
    this.#isMakingWay = false;
    if (hadFocus) openScreens.battle?.placeCursor();
  }

  readonly #sizeFor = (stage: "list" | "picture" | "none"): ScreenSize => {
    if (openScreens.battle) return "overFight";
    if (stage === "list" || !this.#shrinking.isSmall) return "large";
    return stage === "picture" ? "boxWithStage" : "box";
  };

  protected async context(): Promise<object> {
    const { reader, path } = this.#seat;
    const draft = draftAround({ actor: PARTY_UUID });
    this.#seat.explores = this.#stays && !openScreens.battle;
    const standpoint = this.#seat.standpoint(draft, this.#sizeFor);
    const { size, passage, entries, panel } = standpoint;
    const serial = panel ? this.#drawing.serial : reader.turnToCurrent();
    this.#drawing = { size, list: path.key, serial, passage, isExploring: standpoint.isExploring };
    this.#stays ||= size === "large" && !panel;
    if (size !== "large") this.#camera.follow(draft);
    const reading = {
      serial: passage ? serial : "",
      hasNext: passage && !entries.length,
      hasMore: passage && reader.hasMore,
    };
    return { ...reading, ...(await screenContext(this.art, draft, standpoint, this.#shrinking.isSmall)) };
  }

  next(): void {
    // A press that comes just before a redraw would skip words that nobody has seen.
    const isOnScreen = this.#drawn.passage === this.#seat.reader.current;
    if (!this.#stagehand?.hurry() && isOnScreen) this.#seat.readOn();
    void this.follow();
  }

  back(): void {
    this.#seat.back();
    void this.follow();
  }

  togglePartyMenu(): void {
    this.#toggleList(PARTY_MENU);
  }

  #toggleList(id: string): void {
    const { path } = this.#seat;
    if (!hasGameScreen() || openScreens.battle) return;
    if (path.startsWith(id)) path.close();
    else this.#seat.open(id);
    this.#wantsFocus = true;
    void this.follow();
  }

  async #choose({ value, ask }: Click): Promise<unknown> {
    const list = this.#seat.path.key;
    this.#lastChosen = value;
    const result = await this.#seat.choose(value, ask);
    if (list !== this.#seat.path.key) this.#ignoreClicks(DOUBLE_CLICK_MS.list);
    // A prompt may have taken the cursor, and a door never had it.
    this.#wantsFocus ||=
      this.rendered && !document.activeElement?.closest(`${IN_USE}, .application:not(.jrpg-game-screen)`);
    if (this.rendered) await this.follow();
    return result;
  }

  #ignoreClicks(ms: number): void {
    if (!this.rendered) return;
    const { classList } = this.element;
    classList.add("is-answering");
    setTimeout(() => {
      classList.remove("is-answering");
    }, ms);
  }

  #answer({ value }: Click): Promise<unknown> {
    this.#ignoreClicks(DOUBLE_CLICK_MS.story);
    return this.#seat.choose(value, false);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    const { signal } = (this.#closing = new AbortController());
    this.#stagehand = new Stagehand(element, signal);
    openScreens.game = this;
    followGamepad(element, signal);
    takeDropsOnStage(element);
    element.addEventListener("keydown", (event) => {
      onScreenKey(element, event, this);
    });
    const onMapChange = (): void => {
      if (sceneDelved()) void this.render();
    };
    const hooks = [["updateScene", refreshWindows], ...MAP_HOOKS.map((hook) => [hook, onMapChange] as const)] as const;
    for (const [hook, listener] of hooks) {
      const id = Hooks.on(hook, listener);
      signal.addEventListener("abort", () => {
        Hooks.off(hook, id);
      });
    }
    void windows.show();
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.#wantsFocus ||= content.contains(content.ownerDocument.activeElement);
    super._replaceHTML(parts, content, options);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    const { size, list, serial, passage } = this.#drawing;
    const before = this.#drawn;
    this.#drawn = { size, list, serial, passage };
    if (size !== before.size) this.#resize(size);
    element.classList.toggle("is-browsing", list !== "");
    element.classList.toggle("is-exploring", this.#drawing.isExploring);
    if (passage) this.#seat.reader.typeInto(element.querySelector(".jrpg-words"), () => void this.render());
    if (serial !== before.serial) this.#sound(passage);
    this.#stagehand?.drawn(list ? -1 : serial);
    if (this.#wipesIn && size === "large") this.#stagehand?.wipe();
    this.#wipesIn = false;
    if (this.#wantsFocus) this.#placeCursor(list !== (before.list ?? ""));
    this.#wantsFocus = false;
    // Someone else's write may have ended the story, or undone it.
    if (this.#hasNothingToDo) void this.follow();
  }

  #resize(size: ScreenSize): void {
    releaseFrame(this);
    const box = boxFor(size);
    for (const [other, name] of Object.entries(SIZE_CLASSES)) this.element.classList.toggle(name, other === size);
    if (size === "large") holdFrame(this);
    this.setPosition(box);
  }

  #sound(passage: Passage | undefined): void {
    const sound = passage?.event?.sound ?? passage?.sound;
    if (sound) playSound(sound);
    const tune = ["picture", "credits"].includes(passage?.feature?.kind ?? "") ? "ending" : "";
    if (tune !== this.tune) void windows.show();
    this.tune = tune;
  }

  /** Foundry shows a window only after its last hook, so the cursor is placed again once it has. */
  #placeCursor(isInNewList: boolean): void {
    const { backTo, isOpen } = this.#seat.path;
    const isLost = (): boolean => !this.element.contains(this.element.ownerDocument.activeElement);
    const place = (): void => {
      if (!this.rendered) return;
      if (isInNewList && !this.#drawing.passage?.words) cursorToList(this.element, [backTo]);
      else if (!isOpen) cursorToWords(this.element);
      // Its entry has gone, and the next along might spend or sell something.
      else if (isLost()) cursorToList(this.element, [this.#lastChosen, BACK_ENTRY]);
    };
    place();
    if (isLost()) setTimeout(place);
  }

  protected override async _preClose(options: object): Promise<void> {
    await super._preClose(options);
    releaseFrame(this);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#closing.abort();
    this.#stagehand = undefined;
    this.#drawn = {};
    this.tune = "";
    openScreens.game = undefined;
    if (!this.#isMakingWay) {
      this.#stays = false;
      this.#seat.leave();
    }
    void windows.show();
  }
}
