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
    describe: ({ toHit, spreads }, words) =>
      spreads
        ? text("Effect.strike.spread")
        : text(toHit ? "Effect.strike.with" : "Effect.strike.line", {
            modifiers: words.modifiers([{ stat: "attack", value: toHit, perLevel: 0 }]),
          }),
  },
);
