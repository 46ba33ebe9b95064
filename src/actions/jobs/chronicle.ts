import { allCards } from "../cards/card";
import type { Job } from "../commit/host";

/** Such cards are made only while no GM is online, so the log is searched only until there are none. */
let isCaughtUp = false;

export const catchUpChronicle: Job = () => {
  const card = isCaughtUp ? undefined : allCards().find(({ system }) => system.isUnchronicled);
  isCaughtUp = !card;
  return card && { id: card.id, plan: async () => (await import("../commit/chronicling")).catchingUp(card) };
};
