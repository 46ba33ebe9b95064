import { resumeAlone } from "../actions/commit/direct";
import { loadingWork } from "../actions/commit/event-plan";
import { startWriter, type Job } from "../actions/commit/host";
import { catchUpChronicle } from "../actions/jobs/chronicle";
import { foundParty } from "../actions/jobs/founding";
import { lightTokens } from "../actions/jobs/light";
import { reconcilePools, switchPools } from "../actions/jobs/pools";
import { requestSweep, sweep, SWEEP_HOOKS } from "../actions/jobs/sweep";
import { followClock } from "../actions/jobs/world-time";
import { claims } from "../actions/records/claims";
import { livingScenes, sceneDelved } from "../actions/records/living-scenes";
import { isStoryUnderWay } from "../actions/records/party";
import { rulesLoaded } from "../actions/records/rules-in-force";
import { watchDepartures } from "../foundry/departures";
import { isCommitting } from "../foundry/documents";
import { areMonstersOnAuto, runsItself } from "../foundry/referee";
import { valueAt } from "../rules/schema/values";

const monsterTurns = () => import("../actions/jobs/monster-turns");

function playMonsters(): void {
  if (game.user.isActiveGM && areMonstersOnAuto())
    void monsterTurns().then(({ playMonstersSoon }) => {
      playMonstersSoon();
    });
}

/** What the host's tab does when somebody comes or goes, or it has itself just come. */
async function keepTable(user?: User.Implementation): Promise<void> {
  if (!game.user.isActiveGM || !runsItself()) return;
  if (user && !user.active) (await monsterTurns()).noteLeaving(user.id ?? "");
  else await (await import("../actions/jobs/evenings")).turnSessionIfDue();
}

/** A job whose code loads only once it may have something to do. */
function whenNeeded(id: string, isNeeded: () => boolean, load: () => Promise<Job>): Job {
  let job: Job | undefined;
  const loading = loadingWork(id, async () => ([job] = await Promise.all([load(), rulesLoaded()])));
  return (waiting) => (isNeeded() ? (job ? job(waiting) : loading) : undefined);
}

const inFights = (name: keyof typeof import("../actions/jobs/fight-jobs")): Job =>
  whenNeeded(
    name,
    () => game.combats.size > 0 || claims().length > 0,
    async () => (await import("../actions/jobs/fight-jobs"))[name],
  );

/** The story also looks after a party that is on a map with no page under way. */
const hasStory = (): boolean => runsItself() || isStoryUnderWay() || sceneDelved() !== undefined;

export function startWriting(): void {
  for (const hook of ["updateCombat", "createCombatant", "createSetting", "updateSetting", "userConnected"] as const)
    Hooks.on(hook, playMonsters);
  document.addEventListener("visibilitychange", playMonsters);
  playMonsters();
  Hooks.on("userConnected", (user) => void keepTable(user));
  void keepTable();
  watchDepartures();
  Hooks.on("updateActor", (actor, changed, options, userId) => {
    const isEdit =
      userId === game.userId && !isCommitting(options) && valueAt(changed, "system.forecast") === undefined;
    if (actor.type === "encounter" && !actor.pack && changed.system && isEdit)
      void import("../actions/forecast/encounters").then(({ saveForecast }) => saveForecast(actor));
  });
  resumeAlone();
  for (const hook of SWEEP_HOOKS) Hooks.on(hook, requestSweep);
  // Spoils come before the sweep, which clears away the tokens of a fight that has ended.
  startWriter(
    [
      foundParty,
      catchUpChronicle,
      followClock,
      inFights("changePhases"),
      switchPools,
      reconcilePools,
      inFights("noteClaims"),
      inFights("paySpoils"),
      sweep,
      inFights("openFights"),
      inFights("letterMonsters"),
      inFights("admitLatecomers"),
      inFights("shakeMorale"),
      inFights("runClocks"),
      whenNeeded("story", hasStory, async () => (await import("../actions/jobs/story")).moveStoryOn),
      whenNeeded(
        "scenery",
        () => livingScenes().length > 0,
        async () => (await import("../actions/jobs/scenery")).followStory,
      ),
      lightTokens,
    ],
    [
      "userConnected",
      "createCombat",
      "updateCombat",
      "updateActor",
      "createCombatant",
      "createToken",
      "updateChatMessage",
      "updateJournalEntryPage",
      "updateScene",
      "updateWall",
      "createTile",
      "updateTile",
      "canvasReady",
      "createSetting",
      "updateSetting",
      ...SWEEP_HOOKS,
    ],
  );
}
