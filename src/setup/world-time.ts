// Foundry's calendar and its effect durations follow the party's clock.
import { PARTY_ID } from "../foundry/system";
import { valueAt } from "../rules/schema/values";

const clockIn = (data: object): number => Number(valueAt(data, "system.clock"));

export function keepWorldTime(): void {
  // Only the tab that makes a write hears of it beforehand, so only that one passes the time.
  let before = NaN;
  let passing: Promise<unknown> = Promise.resolve();
  Hooks.on("preUpdateActor", (actor, changed) => {
    if (actor.id === PARTY_ID && game.user.isGM && Math.abs(clockIn(changed) - clockIn(actor)) > 0)
      before = clockIn(actor);
  });
  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    const minutes = clockIn(changed) - before;
    if (actor.id !== PARTY_ID || userId !== game.userId || !minutes) return;
    before = NaN;
    passing = passing.then(() => game.time.advance(minutes * 60)).catch(console.error);
  });
}
