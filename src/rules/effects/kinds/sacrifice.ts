import { formula } from "../../schema/fields";
import { text } from "../../text";
import { defineKind } from "../kind";

export default defineKind(
  "sacrifice",
  { formula: formula("1d4", { use: "scaling" }) },
  {
    describe: ({ formula }, words) => text("Effect.sacrifice.line", { dice: words.dice(formula) }),
    async apply(effect, use, target) {
      const cause = text("Effect.sacrifice.name");
      const amount = Math.min(target.hp.value - 1, await use.roll(cause, use.amount(effect, effect.formula)));
      if (amount > 0)
        use.hurt(target, [{ amount, type: null, magical: false }], { how: "hurt", cause, nonLethal: true });
    },
  },
);
