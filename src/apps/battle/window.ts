import { asCard, isSettled } from "../../actions/cards/card";
import { turnEnder } from "../../actions/jobs/clock";
import type { Art } from "../../actions/library/art";
import { actorAt } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { patch } from "../../foundry/system";
import { fighters } from "../../rules/combat/sides";
import { candidatesFor, editArea, type Candidate } from "../play/targeting";
import { command, type Click } from "../shared/kit/commands";
import { IN_USE } from "../shared/kit/focus";
import { entryIn, menuView, type Entry } from "../shared/kit/menu";
import { refreshWindows } from "../shared/kit/refresh";
import { despite } from "../shared/kit/spent";
import { partsIn } from "../shared/kit/templates";
import { GameWindow } from "../shared/kit/window";
import { dropOf } from "../sheet/drag-data";
import { pickBackdrop } from "../show/backdrop";
import { fillsWindow, frameBox, holdFrame, openScreens, releaseFrame, toggleFill } from "../show/frame";
import { chooseOptions } from "../show/options";
import { playSound } from "../show/sounds";
import { addFighter } from "./combat-setup";
import { commandGroups } from "./command-groups";
import { fieldContext, type BattleContext } from "./context";
import { ForecastPanel } from "./forecast-panel";
import { onBattleKey, placeCursor } from "./keyboard";
import { cardsOf } from "./offers";
import { switchAuto, toolsView } from "./options";
import { figureMenu } from "./setup";
import { battleState, menuFor, type BattleState } from "./state";
import { Theatre } from "./theatre";

/** Where the user keeps their cursor, whatever happens in the fight. */
const AT_WORK = `${IN_USE}, .jrpg-dialogue, .jrpg-game-screen`;

/** A side view of an ordinary Combat. It keeps only where this user's cursor is; every action is the sheets' own. */
export class BattleScreen extends GameWindow<BattleContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-battle"],

    window: { resizable: true },
    actions: {
      command: command((screen: BattleScreen, click) => screen.#choose(screen.#noting(click), screen.#entries, [])),
      entry: command((screen: BattleScreen, click) => screen.#choose(screen.#noting(click), screen.#list)),
      figure: command((screen: BattleScreen, click) => screen.#aimAt(screen.#noting(click))),
      back: command((screen: BattleScreen) => screen.#back()),
      ask: command((screen: BattleScreen) => {
        screen.#asks = !screen.#asks;
        return screen.render();
      }),
      backdrop: command((screen: BattleScreen) => pickBackdrop(screen.combat)),
      auto: command(switchAuto),
      options: command(chooseOptions),
      fill: command((screen: BattleScreen) => {
        toggleFill(screen);
        return screen.render();
      }),
      stopForecast: command((screen: BattleScreen) => {
        screen.#forecast.cancel();
        return screen.render();
      }),
    },
  };
  static override PARTS = {
    ...partsIn("battle", "order", "stage", "commands", "list"),
    ...partsIn("shared", "roster"),
  };

  #entries: Entry[] = [];
  /** The keys of the entries whose lists are open, outermost first. */
  #path: string[] = [];
  #aiming: { key: string; entry: Entry } | null = null;
  /** Someone that the user chose to act with out of turn. */
  #standIn = "";
  #turn = "";
  /** A command is under way. */
  #busy = false;
  /** What the cursor was among when it was last placed, and the entry that it should go back to. */
  #cursor = { among: "", backTo: "" };
  /** Which menu the redraw under way shows. The user may have opened another since it was read. */
  #drawnMenu = "";
  /** The cursor is placed only if the user was working here, or their turn has come. */
  #wantsFocus = true;
  /** The next weapon, spell or item asks for modifiers first. */
  #asks = false;

  #theatre: Theatre | undefined;
  readonly #forecast = new ForecastPanel(() => void this.render());

  /** `isOpening` is true until the fight has been seen to start. */
  constructor(
    readonly combat: Combat.Implementation,
    private readonly art: Art,
    private isOpening: boolean,
  ) {
    super({ position: frameBox() });
  }

  override get title(): string {
    return t("Battle.Title");
  }

  get isSeen(): boolean {
    return this.#theatre !== undefined && !this.minimized && !this.element.ownerDocument.hidden;
  }

  get watchesCards(): boolean {
    return this.isSeen;
  }

  watches(): boolean {
    return this.isSeen;
  }

  override async minimize(): Promise<void> {
    await super.minimize();
    this.#theatre?.sightChanged();
  }

  override async maximize(): Promise<void> {
    const wasHidden = this.minimized;
    await super.maximize();
    if (wasHidden) this.#theatre?.sightChanged();
  }

  /** For when the game screen's words have gone from over it. */
  placeCursor(): void {
    placeCursor(this.element, "");
  }

  #noting({ value, ask }: Click): string {
    this.#asks ||= ask;
    return value;
  }

  #state(): BattleState {
    return battleState(this.combat, this.#standIn);
  }

  /** Until the last command has played out, the menu is not the one that the next should be chosen from. */
  get #isLocked(): boolean {
    if (this.#busy || !game.users.activeGM) return this.#busy;
    return (
      cardsOf(this.combat).some((card) => card.isAuthor && !isSettled(card)) || turnEnder(this.combat) !== undefined
    );
  }

  get #list(): Entry[] | undefined {
    const open = this.#path.reduce<Entry[] | undefined>((entries, key) => entryIn(entries, key)?.list, this.#entries);
    return this.#path.length ? open : undefined;
  }

  #candidates({ draft, commander }: BattleState): Candidate[] | null {
    const aim = this.#aiming?.entry.aim;
    return aim && commander ? candidatesFor(draft, commander, aim.item, aim.thrown) : null;
  }

  protected context(): BattleContext {
    const { combat } = this;
    const turn = `${combat.round}:${combat.combatant?.id ?? ""}`;
    const isNewTurn = turn !== this.#turn;
    if (isNewTurn) [this.#turn, this.#path, this.#aiming, this.#standIn, this.#asks] = [turn, [], null, "", false];
    const state = this.#state();
    const { draft, ending, commander } = state;
    this.#entries = menuFor(combat, state);
    if (!this.#list) this.#path = [];
    // Someone else may end the fight while this user is picking a target.
    if (ending) this.#aiming = null;
    const isOwnTurn = isNewTurn && commander !== undefined && !(isReferee() && actorAt(commander.id)?.hasPlayerOwner);
    this.#wantsFocus ||= isOwnTurn;
    if (isOwnTurn && !isReferee() && !ending && combat.started) playSound("turn");

    const planning = !combat.started && isReferee();
    if (planning) this.#forecast.follow(fighters(draft));
    else this.#forecast.cancel();
    const candidates = this.#candidates(state);
    const list = candidates ? undefined : this.#list;
    const start = menuView(this.#entries).find(({ starts }) => starts)?.id;
    this.#drawnMenu = [this.#turn, ...this.#path, this.#aiming?.key, start].join();
    return {
      ...fieldContext(this.art, combat, state, candidates),
      tools: toolsView({
        asks: this.#asks,
        isFull: fillsWindow(),
        commands: combat.started && !ending && commander !== undefined,
      }),
      commander: !ending && combat.started && commander?.name,
      locked: this.#isLocked,
      commandGroups: commandGroups(this.#entries, this.#path[0]),
      list: list && menuView(list),
      aiming: candidates && {
        label: t("Prompt.Target", { item: this.#aiming?.entry.label ?? "" }),
        hint: this.#aiming?.entry.hint,
        breakdown: this.#aiming?.entry.breakdown,
        obstacles: [...new Set(candidates.map(({ obstacle }) => obstacle))].filter(Boolean),
      },
      forecast: planning && this.#forecast.view,
    };
  }

  async #choose(key: string, entries: Entry[] = [], path = this.#path): Promise<unknown> {
    const entry = entryIn(entries, key);
    if (!entry || this.#isLocked) return null;
    if (entry.list) {
      [this.#path, this.#aiming] = [[...path, key], null];
      return this.render();
    }
    if (!(await despite(entry.objection))) return null;
    const item = entry.aim?.item;
    const { draft, commander } = this.#state();
    const target = !item || item.type === "weapon" ? "foe" : item.target;
    if (!item || !commander || ["self", "allies", "foes"].includes(target)) return this.#run(entry, []);
    if (target === "area" && item.type !== "weapon" && draft.rules.field.hasMelee)
      return this.#run(entry, editArea(draft, commander, item, []));
    [this.#path, this.#aiming] = [path, { key, entry }];
    return this.render();
  }

  async #aimAt(id: string): Promise<unknown> {
    if (this.#isLocked) return null;
    const state = this.#state();
    const { draft, commander } = state;
    const entry = this.#aiming?.entry;
    const creature = draft.creature(id);
    if (!entry?.aim || !commander)
      return figureMenu(this.combat, draft, creature, () => ((this.#standIn = id), this.render()));
    const { obstacle = t("Refuse.PickTarget") } =
      this.#candidates(state)?.find((candidate) => candidate.creature.id === id) ?? {};
    if (obstacle && !isReferee()) {
      warn(obstacle);
      return null;
    }
    const { item } = entry.aim;
    return this.#run(
      entry,
      item.type !== "weapon" && item.target === "area" ? editArea(draft, commander, item, [creature]) : [id],
    );
  }

  /** The card is marked so that the writer passes the turn after it, once nothing is left to do. */
  async #run(entry: Entry, choosing: string[] | Promise<string[] | null>): Promise<unknown> {
    const hook = Hooks.on("preCreateChatMessage", (message) => {
      if (asCard(message)?.system.at?.combat === this.combat.uuid)
        message.updateSource(patch({ "system.endsTurn": true }));
    });
    const backTo = this.#aiming?.key ?? "";
    [this.#busy, this.#aiming] = [true, null];
    let result: unknown;
    try {
      const targets = await choosing;
      this.element.ariaBusy = "true";
      result = targets && (await entry.run?.(targets, this.#asks));
    } finally {
      Hooks.off("preCreateChatMessage", hook);
      this.#busy = false;
      if (this.#theatre) this.element.ariaBusy = null;
      this.#cursor = { among: "", backTo: result ? "" : backTo };
      if (result) [this.#path, this.#standIn, this.#asks] = [[], "", false];
      // A prompt may have taken the cursor.
      this.#wantsFocus = true;
      refreshWindows();
    }
    return result;
  }

  readonly #back = (): boolean => {
    const left = this.#aiming?.key ?? this.#path.pop();
    if (left === undefined) return false;
    this.#aiming = null;
    this.#cursor.backTo = left;
    void this.render();
    return true;
  };

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    this.#theatre = new Theatre(this, this.art);
    this.setPosition(frameBox());
    holdFrame(this);
    openScreens.battle = this;
    openScreens.onHandover?.();
    element.addEventListener("keydown", (event) => {
      onBattleKey(element, event, this.#back);
    });
    element.addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      const { type, uuid } = dropOf(event);
      if (isReferee() && type === "Actor" && uuid) void addFighter(this.combat, uuid);
    });
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.#wantsFocus ||= content.contains(content.ownerDocument.activeElement);
    super._replaceHTML(parts, content, options);
  }

  /** The cursor moves to each new menu, unless the user is working somewhere else. */
  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    this.#theatre?.drawn();
    const hasJustBegun = this.isOpening && this.combat.started;
    if (hasJustBegun) this.#theatre?.director.open();
    this.isOpening = !this.combat.started;
    const { activeElement, body } = element.ownerDocument;
    const among = this.#drawnMenu;
    const isInNewMenu = element.contains(activeElement) && among !== this.#cursor.among;
    // A button that was last pressed somewhere else would keep the arrow keys from the fight.
    const isOnIdleButton = !element.contains(activeElement) && !activeElement?.closest(AT_WORK);
    const isFree = activeElement === body || isInNewMenu || (isOnIdleButton && (hasJustBegun || !this.#cursor.among));
    if (isFree && (this.#wantsFocus || hasJustBegun)) placeCursor(element, this.#cursor.backTo);
    [this.#cursor, this.#wantsFocus] = [{ among, backTo: "" }, false];
  }

  protected override async _preClose(options: object): Promise<void> {
    await super._preClose(options);
    releaseFrame(this);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (openScreens.battle === this) openScreens.battle = undefined;
    openScreens.onHandover?.();
    this.#forecast.cancel();
    this.#theatre?.close();
    this.#theatre = undefined;
  }
}
