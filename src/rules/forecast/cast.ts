import type { Party } from "../creatures/types";

/** Stands in for the party in a world that has none yet. */
export const blankParty = (): Party => ({
  type: "party",
  id: "party",
  name: "",
  img: "",
  hidden: false,
  gold: 0,
  items: [],
  effects: [],
  place: "exploring",
  town: "",
  clock: 0,
  torch: 0,
  dark: false,
  resting: false,
  session: 0,
  week: 0,
  xp: 0,
  unlocked: [],
  encounters: "",
});
