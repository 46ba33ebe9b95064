// Foundry's calendar and its effect durations follow the party's clock.
import { flagOf } from "../../foundry/documents";
import type { Job } from "../commit/host";
import type { Plan } from "../commit/plan";
import type { Work } from "../commit/writer";
import { partyActor } from "../records/party";
import { plainWork, recordFlag } from "../commit/event-plan";

/** The party's clock as it was last followed, and the move of Foundry's time that is still to be made for that. */
interface Followed {
  clock: number;
  from: number;
  seconds: number;
}

/** The move is noted before it is made and struck out after, so that a reload neither loses nor repeats it. */
export const followClock: Job = () => {
  const party = partyActor();
  if (!party?.isOfType("party")) return undefined;
  const { clock } = party.system;
  const { worldTime } = game.time;
  const followed = flagOf(party, "worldTime") as Followed | undefined;
  const note = (noted: Followed): Work => plainWork(JSON.stringify(noted), [recordFlag(party, "worldTime", noted)]);
  if (!followed) return note({ clock, from: worldTime, seconds: 0 });
  if (!followed.seconds)
    return clock === followed.clock
      ? undefined
      : note({ clock, from: worldTime, seconds: (clock - followed.clock) * 60 });
  const strikeOut = note({ ...followed, seconds: 0 });
  const plan = async (): Promise<Plan> => {
    if (game.time.worldTime === followed.from) await game.time.advance(followed.seconds);
    return strikeOut.plan();
  };
  return { id: strikeOut.id, plan };
};
