import type { Party } from "../creatures/types";
import { blankState } from "../schema";

/** Stands in for the party in a world that has none yet. */
export const blankParty = (): Party => ({
  ...blankState("party"),
  id: "party",
  name: "",
  img: "",
  hidden: false,
  items: [],
  effects: [],
  place: "exploring",
  dark: false,
});
