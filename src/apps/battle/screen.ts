import { turnEnder } from "../../actions/jobs/clock";
import { asCard, isSettled, type CardMessage } from "../../actions/pipeline/card";
import { isKnown } from "../../actions/world/secrets";
import { seenAs } from "../../actions/world/wording";
import { actorAt } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { patch } from "../../foundry/system";
import { fighters, standing } from "../../rules/combat/sides";
import { dropOf } from "../play/drag-data";
import { despite } from "../play/spent";
import { candidatesFor, editArea, type Candidate } from "../play/targeting";
import { activeExtensions, type Extension } from "../shared/extensions";
import type { Commands } from "../shared/kit/dispatch";
import { keyed, menuView, type Entry } from "../shared/kit/menu";
import { refreshWindows } from "../shared/kit/refresh";
import { part } from "../shared/kit/templates";
import { GameWindow } from "../shared/kit/window";
import { addFighters } from "./combat-setup";
import { ForecastPanel } from "./forecast/panel";
import { onBattleKey, placeCursor } from "./keyboard";
import { cardsOf } from "./offers";
import { latestNews, popResults, spoilsOf, summaryOf } from "./results";
import { figureMenu } from "./setup";
import { rosterView, stageView } from "./stage";
import { battleState, menuFor, type BattleState } from "./state";

const UPCOMING = 8;

/** A side view of an ordinary Combat. It keeps only where this user's cursor is; every action is the sheets' own. */
export class BattleScreen extends GameWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-battle"],
    position: { width: 1040, height: 730 },
    window: { resizable: true },
  };
  static override PARTS = {
    order: part("battle/order"),
    stage: part("battle/stage"),
    commands: part("battle/commands"),
    list: part("battle/list"),
    roster: part("battle/roster"),
  };

  #extensions: Extension[] = [];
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
  /** The cursor is placed only if the user was working here, or their turn has come. */
  #wantsFocus = true;
  #unhook = (): void => undefined;
  readonly #forecast = new ForecastPanel(() => void this.render());

  constructor(
    readonly combat: Combat.Implementation,
    left: number,
  ) {
    super({ position: { left } });
  }

  override get title(): string {
    return t("Battle.Title");
  }

  readonly watchesCards = true;

  watches(): boolean {
    return true;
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
    const open = this.#path.reduce<Entry[] | undefined>(
      (entries, key) => entries && keyed(entries).get(key)?.list,
      this.#entries,
    );
    return this.#path.length ? open : undefined;
  }

  #candidates({ draft, commander }: BattleState): Candidate[] | null {
    const aim = this.#aiming?.entry.aim;
    return aim && commander ? candidatesFor(draft, commander, aim.item, aim.thrown) : null;
  }

  protected async context(): Promise<object> {
    this.#extensions = await activeExtensions();
    const { combat } = this;
    const turn = `${combat.round}:${combat.combatant?.id ?? ""}`;
    const isNewTurn = turn !== this.#turn;
    if (isNewTurn) [this.#turn, this.#path, this.#aiming, this.#standIn] = [turn, [], null, ""];
    const state = this.#state();
    const { draft, ending, commander } = state;
    this.#entries = menuFor(combat, state, this.#extensions);
    if (!this.#list) this.#path = [];
    this.#wantsFocus ||=
      isNewTurn && commander !== undefined && !(game.user.isGM && actorAt(commander.id)?.hasPlayerOwner);

    const planning = !combat.started && game.user.isGM;
    if (planning) this.#forecast.follow(fighters(draft));
    else this.#forecast.cancel();
    const candidates = this.#candidates(state);
    const acting = ending || !combat.started ? [] : state.acting.filter(isKnown).map(({ id }) => id);
    const order = standing(draft)
      .filter(isKnown)
      .map(({ id }) => id);
    const place = Math.max(0, order.indexOf(acting[0] ?? ""));
    const list = candidates ? undefined : this.#list;
    return {
      round: combat.started ? t("Card.Round", { round: combat.round }) : t("Battle.Preparing"),
      acting: acting.map((id) => seenAs(id).name).join(" + "),
      upcoming: acting.length
        ? [...order.slice(place), ...order.slice(0, place)]
            .filter((id) => !acting.includes(id))
            .slice(0, UPCOMING)
            .map((id) => seenAs(id).name)
            .join(" · ")
        : "",
      status: this.#extensions.flatMap((extension) => extension.status?.(draft) ?? []).join(" · "),
      sides: stageView(draft, this.#extensions, acting, candidates),
      banner: ending && t(`Battle.Ending.${ending}`),
      commander: !ending && combat.started && commander?.name,
      locked: this.#isLocked,
      commands: menuView(this.#entries, this.#path[0]),
      list: list && menuView(list),
      aiming: candidates && {
        label: t("Prompt.Target", { item: this.#aiming?.entry.label ?? "" }),
        hint: this.#aiming?.entry.hint,
        obstacles: [...new Set(candidates.map(({ obstacle }) => obstacle))].filter(Boolean),
      },
      forecast: planning && this.#forecast.view,
      spoils: (ending === "won" || ending === "routed") && spoilsOf(combat),
      news: latestNews(combat),
      roster: rosterView(draft),
    };
  }

  async #choose(key: string, entries: Entry[] = [], path = this.#path): Promise<unknown> {
    const entry = keyed(entries).get(key);
    if (!entry || this.#isLocked) return null;
    if (entry.list) {
      [this.#path, this.#aiming] = [[...path, key], null];
      return this.render();
    }
    if (!(await despite(entry.objection))) return null;
    const item = entry.aim?.item;
    const { draft, commander } = this.#state();
    const target = !item || item.type === "weapon" ? "foe" : item.spell.target;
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
    const [entry, creature] = [this.#aiming?.entry, draft.creature(id)];
    if (!entry?.aim || !commander)
      return figureMenu(this.combat, draft, creature, this.#extensions, () => ((this.#standIn = id), this.render()));
    const { obstacle = t("Refuse.PickTarget") } =
      this.#candidates(state)?.find((candidate) => candidate.creature.id === id) ?? {};
    if (obstacle && !game.user.isGM) {
      warn(obstacle);
      return null;
    }
    const { item } = entry.aim;
    return this.#run(
      entry,
      item.type !== "weapon" && item.spell.target === "area" ? editArea(draft, commander, item, [creature]) : [id],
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
      result = targets && (await entry.run?.(targets));
    } finally {
      Hooks.off("preCreateChatMessage", hook);
      this.#busy = false;
      if (this.rendered) this.element.ariaBusy = null;
      this.#cursor = { among: "", backTo: result ? "" : backTo };
      if (result) [this.#path, this.#standIn] = [[], ""];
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

  protected override readonly commands: Commands<undefined> = {
    command: (_, { value }) => this.#choose(value, this.#entries, []),
    entry: (_, { value }) => this.#choose(value, this.#list),
    figure: (_, { value }) => this.#aimAt(value),
    back: this.#back,
    stopForecast: () => {
      this.#forecast.cancel();
      return this.render();
    },
  };

  #announce(card: CardMessage): void {
    const live = this.element.querySelector("[aria-live]");
    if (!live || !card.visible || card.system.at?.combat !== this.combat.uuid) return;
    const isUndone = card.system.status === "undone";
    live.textContent = isUndone ? t("Status.undone") : summaryOf(card);
    if (!isUndone) popResults(this.element, card);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.append(
      Object.assign(element.ownerDocument.createElement("div"), { className: "jrpg-spoken", ariaLive: "polite" }),
    );
    element.addEventListener("keydown", (event) => {
      onBattleKey(element, event, this.#back);
    });
    element.addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      const { type, uuid } = dropOf(event);
      if (game.user.isGM && type === "Actor" && uuid) void addFighters(this.combat, uuid);
    });
    const announce = (card: CardMessage): void => {
      this.#announce(card);
    };
    const hooks = (["jrpg-basic.done", "jrpg-basic.undone"] as const).map(
      (name) => [name, Hooks.on(name, announce)] as const,
    );
    this.#unhook = () => {
      for (const [name, id] of hooks) Hooks.off(name, id);
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.#wantsFocus ||= content.contains(content.ownerDocument.activeElement);
    super._replaceHTML(parts, content, options);
  }

  /** The cursor moves to each new menu, unless the user is working somewhere else. */
  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    const { activeElement, body } = element.ownerDocument;
    const start = menuView(this.#entries).find(({ starts }) => starts)?.key;
    const among = [this.#turn, ...this.#path, this.#aiming?.key, start].join();
    const isFree = activeElement === body || (element.contains(activeElement) && among !== this.#cursor.among);
    if (isFree && this.#wantsFocus) placeCursor(element, this.#cursor.backTo);
    [this.#cursor, this.#wantsFocus] = [{ among, backTo: "" }, false];
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#forecast.cancel();
    this.#unhook();
  }
}
