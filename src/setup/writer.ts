import { resumeAlone } from "../actions/commit/direct";
import { startWriter } from "../actions/commit/host";
import { runClocks } from "../actions/jobs/clock";
import { letterMonsters, lightTokens } from "../actions/jobs/map";
import { changePhases } from "../actions/jobs/phases";
import { reconcilePools, switchPools } from "../actions/jobs/pools";
import { noteClaims, paySpoils, shakeMorale } from "../actions/jobs/spoils";
import { requestSweep, sweep, SWEEP_HOOKS } from "../actions/jobs/sweep";
import { foundParty } from "../actions/world/party";
import { watchDepartures } from "../foundry/departures";
import { isCommitting } from "../foundry/documents";
import { SYSTEM_ID } from "../foundry/system";
import { valueAt } from "../rules/schema/values";

function playMonsters(): void {
  if (game.user.isActiveGM && game.settings.get(SYSTEM_ID, "autoMonsters"))
    void import("../actions/jobs/monster-turns").then(({ playMonstersSoon }) => {
      playMonstersSoon();
    });
}

export function startWriting(): void {
  for (const hook of ["updateCombat", "createSetting", "updateSetting"] as const) Hooks.on(hook, playMonsters);
  playMonsters();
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
      changePhases,
      switchPools,
      reconcilePools,
      noteClaims,
      paySpoils,
      sweep,
      letterMonsters,
      shakeMorale,
      runClocks,
      lightTokens,
    ],
    [
      "userConnected",
      "updateCombat",
      "updateActor",
      "createCombatant",
      "createToken",
      "updateChatMessage",
      "createSetting",
      "updateSetting",
      ...SWEEP_HOOKS,
    ],
  );
}
