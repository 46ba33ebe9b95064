import { modifierList } from "../../schema/modifiers";
import { defineKind, rounds } from "../kind";

export default defineKind(
  "modifiers",
  { rounds, modifiers: modifierList({ label: "whileItLasts" }, [{ stat: "attack", value: 1, perLevel: 0 }]) },
  {
    describe: ({ modifiers }, words) => words.modifiers(modifiers),
    linger: ({ modifiers }) => ({ modifiers }),
  },
);
