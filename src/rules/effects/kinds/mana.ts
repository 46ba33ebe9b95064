import { formula } from "../../schema/fields";
import { text } from "../../text";
import { defineKind } from "../kind";

export default defineKind(
  "mana",
  { formula: formula("1d4", { use: "scaling" }) },
  {
    describe: ({ formula }, words) => text("Effect.mana.line", { dice: words.dice(formula) }),
    async apply(effect, use, { id: who }) {
      const total = await use.roll(text("Pool.mana"), use.amount(effect, effect.formula));
      use.context.onConfirm({ kind: "gainMana", who, amount: Math.max(1, total) });
    },
  },
);
