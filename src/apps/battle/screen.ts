import { asCard, type CardMessage } from "../../actions/card";
import { addFighters } from "../../actions/muster";
import { seenAs } from "../../actions/wording";
import { t, warn } from "../../foundry/i18n";
import { fighters, standing } from "../../rules/combat/sides";
import { hasSpent } from "../../rules/combat/spending";
import type { Commands } from "../kit/dispatch";
import { part } from "../kit/templates";
import { GameWindow } from "../kit/window";
import { dropOf } from "../play/drag-data";
import { candidatesFor, editArea, isKnown, type Candidate } from "../play/targeting";
import { activeExtensions, type Extension } from "../variants";
import type { Entry } from "./entries";
import { ForecastPanel } from "./forecast-panel";
import { cursorStops, onBattleKey } from "./keyboard";
import { popResults, spoilsOf, summaryOf } from "./results";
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
  /** The label of the command whose list is open. */
  #opened = "";
  #aiming: Entry | null = null;
  /** Someone that the user chose to act with out of turn. */
  #standIn = "";
  #turn = "";
  #message = "";
  /** What the cursor was among when it was last placed. */
  #focused = "";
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

  watches(): boolean {
    return true;
  }

  #state(): BattleState {
    return battleState(this.combat, this.#extensions, this.#standIn);
  }

  #candidates({ table, commander }: BattleState): Candidate[] | null {
    const aim = this.#aiming?.aim;
    return aim && commander ? candidatesFor(table, commander, aim.item, aim.thrown) : null;
  }

  protected async context(): Promise<object> {
    this.#extensions = await activeExtensions();
    const { combat } = this;
    const turn = `${combat.round}:${combat.combatant?.id ?? ""}`;
    if (turn !== this.#turn) [this.#turn, this.#opened, this.#aiming, this.#standIn] = [turn, "", null, ""];
    const state = this.#state();
    const { table, winner, commander } = state;
    this.#entries = menuFor(combat, state, this.#extensions);
    const planning = !combat.started && game.user.isGM;
    if (planning) this.#forecast.follow(fighters(table));
    else this.#forecast.cancel();
    const candidates = this.#candidates(state);
    const acting = winner || !combat.started ? [] : state.acting.map(({ id }) => id);
    const order = standing(table)
      .filter(isKnown)
      .map(({ id }) => id);
    const place = Math.max(0, order.indexOf(acting[0] ?? ""));
    const sides = stageView(table, this.#extensions, acting, candidates);
    for (const figure of sides.flatMap(({ blocks }) => blocks.flatMap(({ figures }) => figures))) {
      Object.assign(figure, {
        rank: figure.target && String(candidates?.findIndex(({ creature }) => creature.id === figure.id)),
      });
    }
    const list = this.#entries.find(({ label }) => label === this.#opened)?.list;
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
      status: this.#extensions.flatMap((extension) => extension.status?.(table) ?? []).join(" · "),
      sides,
      banner: winner && t(winner === "party" ? "Party.Victory" : "Battle.Defeat"),
      commander: !winner && combat.started && commander?.name,
      commands: this.#entries.map((entry) => ({ ...entry, open: entry.label === this.#opened })),
      list: candidates ? null : list,
      aiming: candidates && {
        label: t("Prompt.Target", { item: this.#aiming?.label ?? "" }),
        hint: this.#aiming?.hint,
        obstacles: [...new Set(candidates.map(({ obstacle }) => obstacle))].filter(Boolean),
      },
      forecast: planning && this.#forecast.view,
      spoils: winner === "party" && spoilsOf(combat.uuid),
      message: this.#message,
      roster: rosterView(table),
    };
  }

  async #choose(entry: Entry | undefined): Promise<unknown> {
    if (!entry) return null;
    if (entry.list) {
      [this.#opened, this.#aiming] = [entry.label, null];
      return this.render();
    }
    const item = entry.aim?.item;
    const { table, commander } = this.#state();
    const target = !item || item.type === "weapon" ? "foe" : item.spell.target;
    if (!item || !commander || ["self", "allies", "foes"].includes(target)) return this.#run(entry, []);
    if (target === "area" && item.type !== "weapon" && table.rules.field.hasMelee)
      return this.#run(entry, await editArea(table, commander, item, []));
    this.#aiming = entry;
    return this.render();
  }

  async #aimAt(id: string): Promise<unknown> {
    const state = this.#state();
    const { table, commander } = state;
    const [entry, creature] = [this.#aiming, table.creature(id)];
    if (!entry?.aim || !commander)
      return figureMenu(this.combat, table, creature, this.#extensions, () => ((this.#standIn = id), this.render()));
    const { obstacle = t("Refuse.PickTarget") } =
      this.#candidates(state)?.find((candidate) => candidate.creature.id === id) ?? {};
    if (obstacle && !game.user.isGM) {
      warn(obstacle);
      return null;
    }
    const { item } = entry.aim;
    return this.#run(
      entry,
      item.type !== "weapon" && item.spell.target === "area"
        ? await editArea(table, commander, item, [creature])
        : [id],
    );
  }

  /** The turn passes by itself once its action is spent, unless a card still has something to offer. */
  async #run(entry: Entry, targets: string[] | null): Promise<unknown> {
    const turn = this.#turn;
    const result = targets && (await entry.run?.(targets));
    if (result) [this.#opened, this.#standIn] = ["", ""];
    this.#aiming = null;
    const { acting, winner } = this.#state();
    const card = asCard((result ?? undefined) as { type: string } | undefined);
    const spent = card?.system.status === "done" && acting.every((creature) => hasSpent(creature, "action"));
    const stillOurs =
      turn === `${this.combat.round}:${this.combat.combatant?.id ?? ""}` && this.combat.combatant?.isOwner;
    if (
      spent &&
      stillOurs &&
      !winner &&
      !card.system.offers.some(({ request }) => request.action === "use" || request.action === "direct")
    )
      await this.combat.nextTurn();
    await this.render();
    return result;
  }

  readonly #back = (): boolean => {
    if (!this.#aiming && !this.#opened) return false;
    if (this.#aiming) this.#aiming = null;
    else this.#opened = "";
    void this.render();
    return true;
  };

  protected override readonly commands: Commands<undefined> = {
    command: (_, { value }) => this.#choose(this.#entries[Number(value)]),
    entry: (_, { value }) =>
      this.#choose(this.#entries.find(({ label }) => label === this.#opened)?.list?.[Number(value)]),
    figure: (_, { value }) => this.#aimAt(value),
    back: this.#back,
    stopForecast: () => {
      this.#forecast.cancel();
      return this.render();
    },
  };

  #announce(card: CardMessage): void {
    const live = this.element.querySelector("[aria-live]");
    if (live && card.system.outcome.title) {
      live.textContent = this.#message = summaryOf(card);
      popResults(this.element, card);
    }
    void this.render();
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
    const hook = Hooks.on("jrpg-basic.done", (card) => {
      this.#announce(card);
    });
    this.#unhook = () => {
      Hooks.off("jrpg-basic.done", hook);
    };
  }

  /** The cursor moves to each new menu, unless the user is working somewhere else. */
  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    const { activeElement, body } = element.ownerDocument;
    const among = [this.#turn, this.#opened, this.#aiming?.label, this.#entries[0]?.label].join();
    const isFree = activeElement === body || (element.contains(activeElement) && among !== this.#focused);
    this.#focused = among;
    if (isFree) cursorStops(element)[0]?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#forecast.cancel();
    this.#unhook();
  }
}
