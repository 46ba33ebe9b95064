import { fixedFormula } from "../../dice/scaling";
import { formula } from "../../schema/fields";
import { text } from "../../text";
import { repeating, roundsCounted } from "../each-round";
import { defineKind, type Effect } from "../kind";

export default defineKind(
  "healEachRound",
  { formula: formula("1d4", { use: "scaling" }), rounds: roundsCounted },
  {
    describe: ({ formula }, words) => text("Effect.healEachRound.line", { dice: words.dice(formula) }),
    ...repeating((effect: Effect & { rounds: number; formula: string }, use) => ({
      formula: fixedFormula(use.amount(effect, effect.formula)),
      type: null,
    })),
  },
);
