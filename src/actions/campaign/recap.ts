import { recapOf } from "../../rules/party/chronicle";
import { deedsTonight } from "../records/chronicle";
import { forParty } from "../pipeline/party-actions";
import type { Performed } from "../pipeline/posting";

/** Ends the session, with a recap of what has happened since it began. */
export const closeSession = (order: { success?: boolean; xp?: number }): Performed =>
  forParty({ action: "endSession", ...order, recap: recapOf(deedsTonight()) });
