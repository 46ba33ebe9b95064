import { MAX_FIGHTERS } from "../combat/sides";
import { has } from "../creatures/conditions";
import { diceFrom } from "../dice/dice";
import { seededDie } from "../dice/seeded";
import { refuse } from "../refusal";
import { withPerks, type Rules } from "../rule-set";
import { playFight, type Cast } from "./fight";

export const MAX_RUNS = 1_000_000;

const BATCH = 500;
/** The chart's last bar holds this many rounds or more. */
export const CHART_ROUNDS = 10;
const Z_95 = 1.96;

export interface Forecast {
  runs: number;
  winRate: number;
  deathRate: number;
  meanRounds: number;
  /** Half the width of each figure's 95% confidence interval. */
  margins: { winRate: number; deathRate: number; meanRounds: number };
  /** The share of fights won and lost in each round. */
  byRound: { won: number; lost: number }[];
}

/** The Agresti-Coull interval, which doesn't shrink to nothing when every fight ends alike. */
function marginOf(count: number, runs: number): number {
  const share = (count + 2) / (runs + 4);
  return Z_95 * Math.sqrt((share * (1 - share)) / (runs + 4));
}

export function requireForecastable({ fighters }: Cast, runs: number): void {
  if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS)
    refuse("Forecast.BadRuns", { value: String(runs), max: MAX_RUNS });
  if (fighters.length > MAX_FIGHTERS) refuse("Forecast.TooMany", { count: fighters.length, max: MAX_FIGHTERS });
  if (new Set(fighters.map(({ side }) => side)).size < 2) refuse("Forecast.OneSide");
}

/** Plays a fight many times, and yields better and better figures. The last is for all the runs. */
export async function* forecast(
  rules: Rules,
  { party, fighters, forms }: Cast,
  runs: number,
  seed: number,
): AsyncGenerator<Forecast> {
  const living = fighters.filter((fighter) => !has(fighter, "dead"));
  const cast = { party, forms, fighters: living.map((fighter) => withPerks(rules, fighter, () => party)) };
  requireForecastable(cast, runs);
  const die = seededDie(seed);
  const dice = diceFrom(die);
  const byRound = Array.from({ length: CHART_ROUNDS }, () => ({ won: 0, lost: 0 }));
  let wins = 0;
  let deaths = 0;
  let rounds = 0;
  let squares = 0;
  for (let run = 1; run <= runs; run++) {
    const ending = await playFight(rules, cast, dice, die);
    wins += Number(ending.won);
    deaths += Number(ending.someoneDied);
    rounds += ending.rounds;
    squares += ending.rounds ** 2;
    const bar = byRound[Math.min(ending.rounds, CHART_ROUNDS) - 1];
    if (bar) bar[ending.won ? "won" : "lost"]++;
    if (run % BATCH && run < runs) continue;
    const spread = Math.sqrt(Math.max(0, squares / run - (rounds / run) ** 2) / run);
    yield {
      runs: run,
      winRate: wins / run,
      deathRate: deaths / run,
      meanRounds: rounds / run,
      margins: { winRate: marginOf(wins, run), deathRate: marginOf(deaths, run), meanRounds: Z_95 * spread },
      byRound: byRound.map(({ won, lost }) => ({ won: won / run, lost: lost / run })),
    };
  }
}
