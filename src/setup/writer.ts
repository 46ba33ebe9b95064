import { resumeAlone } from "../actions/commit/direct";
import { startWriter } from "../actions/commit/host";
import { runClocks } from "../actions/jobs/clock";
import { changePhases } from "../actions/jobs/phases";
import { reconcilePools, switchPools } from "../actions/jobs/pools";
import { noteClaims, paySpoils, shakeMorale } from "../actions/jobs/spoils";
import { requestSweep, sweep, SWEEP_HOOKS } from "../actions/jobs/sweep";
import { foundParty } from "../actions/world/party";
import { watchDepartures } from "../foundry/departures";
import { SYSTEM_ID } from "../foundry/system";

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
  resumeAlone();
  for (const hook of SWEEP_HOOKS) Hooks.on(hook, requestSweep);
  // Spoils come before the sweep, which clears away the tokens of a fight that has ended.
  startWriter(
    [foundParty, changePhases, switchPools, reconcilePools, noteClaims, paySpoils, sweep, shakeMorale, runClocks],
    [
      "userConnected",
      "updateCombat",
      "updateActor",
      "updateChatMessage",
      "createSetting",
      "updateSetting",
      ...SWEEP_HOOKS,
    ],
  );
}
