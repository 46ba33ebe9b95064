import { runClocks } from "../actions/chores/clock";
import { reconcilePools, switchPools } from "../actions/chores/pools";
import { noteClaims, paySpoils, shakeMorale } from "../actions/chores/spoils";
import { requestSweep, sweep, SWEEP_HOOKS } from "../actions/chores/sweep";
import { startWriter } from "../actions/commit/desk";
import { resumeAlone } from "../actions/commit/direct";
import { foundParty } from "../actions/party";
import { watchDepartures } from "../foundry/departures";

export function startWriting(): void {
  watchDepartures();
  resumeAlone();
  for (const hook of SWEEP_HOOKS) Hooks.on(hook, requestSweep);
  // Spoils come before the sweep, which clears away the tokens of a fight that has ended.
  startWriter(
    [foundParty, switchPools, reconcilePools, noteClaims, paySpoils, sweep, shakeMorale, runClocks],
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
