// With no GM, a session begins when the table comes back to the game, and the last one ends then.
import { runningCombats } from "../../foundry/tokens";
import { closeSession } from "../campaign/recap";
import { forParty } from "../pipeline/party-actions";
import { partySnapshot } from "../records/party";
import { rulesLoaded } from "../records/rules-in-force";

/** A break that is shorter than this is part of the same evening. */
const REST_MS = 6 * 60 * 60 * 1000;

let turning = Promise.resolve();

async function turnSession(): Promise<void> {
  await rulesLoaded();
  const party = partySnapshot();
  if (!party?.session || runningCombats().length) return;
  const lastPlayed = game.messages.contents.at(-1)?.timestamp ?? Date.now();
  const isNewEvening = Date.now() - lastPlayed > REST_MS;
  if (party.inSession && isNewEvening) await closeSession({ success: true, xp: party.xp });
  if (!party.inSession || isNewEvening) await forParty({ action: "startSession" });
}

/** Several players may come at once. */
export const turnSessionIfDue = (): Promise<void> => (turning = turning.then(turnSession).catch(console.error));
