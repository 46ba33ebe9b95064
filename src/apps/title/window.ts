import { beginCampaign, readyHeroes, takeReadyHero } from "../../actions/campaign/beginning";
import { BUNDLED_CAMPAIGN, campaigns } from "../../actions/library/adventure";
import { artPath } from "../../actions/library/art";
import { isUnbegun, isWorldBlank, partyActor, partyFounded } from "../../actions/records/party";
import { rulesLoaded } from "../../actions/records/rules-in-force";
import { memberUuids } from "../../actions/world/snapshots";
import { actorAt } from "../../foundry/documents";
import { renderInView } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { isOneOf } from "../../rules/vocabulary";
import { adoptPreset, PRESETS } from "../campaign/presets";
import { command } from "../shared/kit/commands";
import { partsIn } from "../shared/kit/templates";
import { button } from "../shared/kit/widgets";
import { GameWindow } from "../shared/kit/window";
import { windows } from "../windows";
import {
  campaignOptions,
  continueOptions,
  heroOptions,
  isInUsualParty,
  modeOptions,
  MODES,
  presetOptions,
  type Mode,
  type TitleOption,
  type TitleStep,
} from "./steps";

const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

function firstStep(): TitleStep {
  if (!isUnbegun()) return "continue";
  return game.user.isGM && !game.settings.get(SYSTEM_ID, "campaign") ? "mode" : "heroes";
}

/** Asks how a new world will be played, gathers its heroes and begins it. Later it goes back to where they stopped. */
class TitleScreen extends GameWindow<object> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-title-screen"],
    position: { width: 860, height: "auto" as const },
    actions: {
      answer: command((screen: TitleScreen, { value }) => screen.#answer(value)),
      back: command((screen: TitleScreen) => screen.#turnTo(screen.#step === "heroes" ? "preset" : "mode")),
      creator: command(() => windows.creator()),
      begin: command((screen: TitleScreen) => screen.#begin()),
    },
  };

  static override PARTS = partsIn("title", "banner", "question");

  #step = firstStep();
  #mode: Mode | undefined;
  #campaign = game.settings.get(SYSTEM_ID, "campaign") || BUNDLED_CAMPAIGN;
  readonly #picked = new Set<string>();

  /** One that opened unasked makes way for a user who has other plans. */
  constructor(
    private readonly heroes: Actor.Implementation[],
    private isUnasked: boolean,
  ) {
    super();
  }

  override get title(): string {
    return t("Title.Title");
  }

  watches(): boolean {
    return this.rendered;
  }

  get #isOvertaken(): boolean {
    const hasOtherPlans = game.settings.get(SYSTEM_ID, "smallScreen") || (this.#step === "mode" && !isWorldBlank());
    return (this.isUnasked && hasOtherPlans) || (this.#step !== "continue" && !isUnbegun());
  }

  #options(): TitleOption[] {
    const heroes = (): TitleOption[] => heroOptions(this.heroes, this.#picked);
    return { continue: continueOptions, mode: modeOptions, campaign: campaignOptions, preset: presetOptions, heroes }[
      this.#step
    ]();
  }

  protected context(): object {
    const { isGM } = game.user;
    const isGathering = this.#step === "heroes";
    const mayGoBack = isGM && !["mode", "continue"].includes(this.#step);
    const names = memberUuids().map((uuid) => actorAt(uuid)?.name ?? "");
    return {
      picture: artPath("backdrops", "starfall"),
      name: campaigns().find(({ id }) => id === this.#campaign)?.name,
      question: t(`Title.Ask.${this.#step}`),
      options: this.#options(),
      party: isGathering && names.length > 0 && t("Title.Party", { names: names.join(", ") }),
      advice: isGathering && t(isGM ? "Title.HostAdvice" : "Title.PlayerAdvice"),
      buttons: [
        ...(isGathering
          ? [button("begin", isGM ? "Title.Begin" : "Title.Join"), button("creator", "Creator.Title", { quiet: true })]
          : []),
        ...(mayGoBack ? [button("back", "Game.Back", { quiet: true })] : []),
      ],
    };
  }

  async #turnTo(step: TitleStep): Promise<void> {
    this.#step = step;
    await this.render();
    this.placeCursor();
  }

  placeCursor(): void {
    const start = this.#picked.size && this.#step === "heroes" ? "begin" : "answer";
    if (this.rendered) this.element.querySelector<HTMLElement>(`[data-action=${start}]:enabled`)?.focus();
  }

  async #answer(value: string): Promise<unknown> {
    this.isUnasked = false;
    switch (this.#step) {
      case "continue":
        await this.close({ animate: false });
        return windows.game();
      case "mode":
        this.#mode = isOneOf(MODES, value) ? value : "own";
        return this.#turnTo(campaigns().length > 1 && this.#mode !== "own" ? "campaign" : "preset");
      case "campaign":
        this.#campaign = value;
        return this.#turnTo("preset");
      case "preset":
        return this.#setUp(value);
      case "heroes":
        if (!this.#picked.delete(value)) this.#picked.add(value);
        return this.render();
    }
  }

  /** Naming the campaign comes last, since it is what calls the players to this screen. */
  async #setUp(preset: string): Promise<unknown> {
    const mode = this.#mode;
    if (PRESETS[preset]) await adoptPreset(PRESETS[preset]);
    if (mode) await game.settings.set(SYSTEM_ID, "storyRunsItself", mode === "alone" || mode === "together");
    await game.settings.set(SYSTEM_ID, "campaign", mode === "own" ? "" : this.#campaign);
    if (mode === "own") return this.close();
    this.#picked.clear();
    const isEmptyParty = mode === "alone" && !memberUuids().length;
    for (const { uuid } of isEmptyParty ? this.heroes.filter(isInUsualParty) : []) this.#picked.add(uuid);
    return this.#turnTo("heroes");
  }

  async #begin(): Promise<unknown> {
    await rulesLoaded();
    for (const hero of this.heroes.filter(({ uuid }) => this.#picked.has(uuid))) await takeReadyHero(hero);
    this.#picked.clear();
    if (!game.user.isGM) return this.rendered && this.render();
    if (memberUuids().length) return beginCampaign();
    warn(t("Title.NoHeroes"));
    return null;
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      const stops = [...this.element.querySelectorAll<HTMLElement>(".window-content button:enabled")];
      if (step) stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
      // Foundry would otherwise move a token, cycle through them or pause the game.
      if (step ?? ["Tab", " "].includes(event.key)) event.stopPropagation();
    });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (this.#isOvertaken) void this.close({ animate: false });
  }
}

let screen: TitleScreen | undefined;

export async function openTitle(isUnasked: boolean): Promise<void> {
  const [heroes] = await Promise.all([readyHeroes(), rulesLoaded(), partyFounded()]);
  if (isUnasked && game.settings.get(SYSTEM_ID, "smallScreen")) return;
  if (!partyActor()) {
    warn(t("Refuse.NoGM"));
    return;
  }
  await screen?.close({ animate: false });
  const opened = (screen = new TitleScreen(heroes, isUnasked));
  await renderInView(opened);
  opened.placeCursor();
}
