import { DEFAULT_RUNS, runForecast } from "../../actions/forecast/run";
import { activeRuleSets } from "../../actions/records/rules-in-force";
import { say } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import type { Creature } from "../../rules/creatures/types";
import { CHART_ROUNDS, type Forecast } from "../../rules/forecast/forecast";
import { Refusal } from "../../rules/refusal";

/** Keeps a forecast running for whoever is in the fight that the GM is building. */
export class ForecastPanel {
  #subject = "";
  #figures: Forecast | null = null;
  #note = "";
  #running: AbortController | null = null;

  constructor(private readonly redraw: () => void) {}

  /** Starts again if the fight has changed. */
  follow(fighters: Creature[]): void {
    const subject = JSON.stringify([activeRuleSets(), fighters]);
    if (subject === this.#subject) return;
    this.cancel();
    this.#subject = subject;
    this.#figures = null;
    this.#note = "";
    void this.#run(fighters);
  }

  async #run(fighters: Creature[]): Promise<void> {
    const running = (this.#running = new AbortController());
    const onProgress = (figures: Forecast): void => {
      this.#figures = figures;
      if (figures.runs === DEFAULT_RUNS) this.#running = null;
      this.redraw();
    };
    try {
      await runForecast(fighters, { onProgress, signal: running.signal });
    } catch (error) {
      if (running.signal.aborted) return;
      this.#running = null;
      this.#note = error instanceof Refusal ? say(error.reason) : t("Forecast.Failed");
      if (error instanceof Refusal) return;
      console.error(error);
      this.#figures = null;
      this.redraw();
    }
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = null;
  }

  get view() {
    const common = { note: this.#note, running: this.#running !== null };
    if (!this.#figures) return common;
    const { runs, winRate, deathRate, meanRounds, margins, byRound } = this.#figures;
    const percent = (share: number, digits: number): string => `${(share * 100).toFixed(digits)}%`;
    const tallest = Math.max(...byRound.map(({ won, lost }) => won + lost));
    return {
      ...common,
      note: t("Forecast.Runs", { runs }),
      tiles: [
        { label: t("Forecast.Victory"), value: percent(winRate, 0), margin: percent(margins.winRate, 1) },
        { label: t("Forecast.Death"), value: percent(deathRate, 0), margin: percent(margins.deathRate, 1) },
        { label: t("Forecast.Rounds"), value: meanRounds.toFixed(1), margin: margins.meanRounds.toFixed(2) },
      ],
      bars: byRound.map(({ won, lost }, index) => ({
        round: `${index + 1}${index + 1 === CHART_ROUNDS ? "+" : ""}`,
        won: (100 * won) / tallest,
        lost: (100 * lost) / tallest,
        tip: t("Forecast.Bar", { round: index + 1, won: percent(won, 0), lost: percent(lost, 0) }),
      })),
    };
  }
}
