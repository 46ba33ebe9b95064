import { runCombats } from "../actions/chores/combat";
import { requestSweep, sweep, SWEEP_HOOKS } from "../actions/chores/sweep";
import { startWriter } from "../actions/commit/desk";
import { foundParty } from "../actions/party";

export function startWriting(): void {
  for (const hook of SWEEP_HOOKS) Hooks.on(hook, requestSweep);
  startWriter([foundParty, sweep, runCombats], ["userConnected", "updateCombat", ...SWEEP_HOOKS]);
}
