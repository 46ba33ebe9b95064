import { actorUuids, type Target } from "../../foundry/tokens";
import type { ForecastOptions } from "../../public";
import { has } from "../../rules/creatures/conditions";
import { isCreature, type Creature, type Monster } from "../../rules/creatures/types";
import { blankParty } from "../../rules/forecast/cast";
import { requireForecastable, type Forecast } from "../../rules/forecast/forecast";
import { formAt } from "../library/content";
import { partySnapshot } from "../records/party";
import { activeRuleSets, rulesLoaded } from "../records/rules-in-force";
import { snapshotAt } from "../world/snapshots";
import type { ForecastJob } from "./worker";
import workerPath from "./worker?worker&url";

/** A worker's own script must be from the page's origin, and hosting services serve ours from another. */
const STARTER = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(workerPath, import.meta.url).href)};`], { type: "text/javascript" }),
);

export const DEFAULT_RUNS = 10_000;

/** Every monster that these can turn into or call for, and that those can in their turn. */
export async function formsOf(fighters: Creature[]): Promise<Record<string, Monster>> {
  const named = (creature: Creature): string[] =>
    creature.type === "monster"
      ? [...creature.phases.map(({ becomes }) => becomes), ...creature.pattern.map(({ calls }) => calls.uuid)].filter(
          Boolean,
        )
      : [];
  const uuids = new Set(fighters.flatMap(named));
  const forms = {} as Record<string, Monster>;
  for (const uuid of uuids) {
    const form = await formAt(uuid);
    if (form) forms[uuid] = form;
    for (const next of form ? named(form) : []) uuids.add(next);
  }
  return forms;
}

/** Plays the fight in a worker. Throws a Refusal at once if it is too big, and rejects if it is cancelled. */
export function runForecast(
  fighters: Creature[],
  { runs = DEFAULT_RUNS, seed = 1, onProgress, signal }: ForecastOptions,
): Promise<Forecast> {
  const cast = {
    party: partySnapshot() ?? blankParty(),
    fighters: fighters.filter((fighter) => !has(fighter, "dead")),
  };
  requireForecastable(cast, runs);
  signal?.throwIfAborted();
  const worker = new Worker(STARTER, { type: "module" });
  return new Promise<Forecast>((resolve, reject) => {
    signal?.addEventListener("abort", () => {
      reject(signal.reason as Error);
    });
    // A script that fails to load gives no message.
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message || `The forecast's worker could not load ${workerPath}.`));
    };
    worker.onmessage = ({ data }: MessageEvent<Forecast>) => {
      onProgress?.(data);
      if (data.runs === runs) resolve(data);
    };
    formsOf(cast.fighters).then((forms) => {
      worker.postMessage({ cast: { ...cast, forms }, ruleSets: activeRuleSets(), runs, seed } satisfies ForecastJob);
    }, reject);
  }).finally(() => {
    worker.terminate();
  });
}

/** One actor may be named several times, and may come from a compendium. */
export async function forecastFor({
  party,
  foes,
  ...options
}: ForecastOptions & Record<"party" | "foes", Target[]>): Promise<Forecast> {
  await rulesLoaded();
  const seen = new Set<string>();
  const side = (targets: Target[], name: Creature["side"]): Creature[] =>
    targets.flatMap((target, index) => {
      const [uuid = ""] = actorUuids([target]);
      const snapshot = snapshotAt(uuid) ?? (target instanceof Actor ? target.system.snapshot() : undefined);
      const id = seen.has(uuid) ? `${uuid}#${name}${index}` : uuid;
      seen.add(uuid);
      return isCreature(snapshot) ? [{ ...snapshot, id, side: name }] : [];
    });
  return runForecast([...side(party, "party"), ...side(foes, "foe")], options);
}
