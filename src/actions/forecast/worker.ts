import type { Cast } from "../../rules/forecast/fight";
import { forecast } from "../../rules/forecast/forecast";
import { rulesWith, type RuleSetName } from "../../variants";

export interface ForecastJob {
  cast: Cast;
  ruleSets: RuleSetName[];
  runs: number;
  seed: number;
}

async function run({ cast, ruleSets, runs, seed }: ForecastJob): Promise<void> {
  // Objects that came in a message are slower to read and copy than those that were parsed.
  const parsed = JSON.parse(JSON.stringify(cast)) as Cast;
  for await (const figures of forecast(await rulesWith(ruleSets), parsed, runs, seed)) postMessage(figures);
}

addEventListener("message", ({ data }: MessageEvent<ForecastJob>) => {
  run(data).catch(reportError);
});
