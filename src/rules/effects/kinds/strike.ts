import { bonus, boolean } from "../../schema/fields";
import { text } from "../../text";
import { defineKind } from "../kind";

export default defineKind(
  "strike",
  {
    toHit: bonus({ label: "attackBonus" }),
    spreads: boolean(),
  },
  {
    on: ["technique"],
    general: true,
    harmful: true,
    describe: ({ toHit, spreads }) =>
      text(spreads ? "Effect.strike.spread" : toHit ? "Effect.strike.with" : "Effect.strike.line", {
        bonus: toHit > 0 ? `+${toHit}` : toHit,
      }),
  },
);
