import { recapOf } from "../../rules/party/chronicle";
import { deedsTonight } from "../world/chronicle";
import { forParty } from "./party-actions";
import type { Performed } from "./posting";

/** Ends the session, with a recap of what has happened since it began. */
export const closeSession = (order: { success?: boolean; xp?: number }): Performed =>
  forParty({ action: "endSession", ...order, recap: recapOf(deedsTonight()) });
