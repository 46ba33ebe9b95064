import { formula } from "../../schema/fields";
import { text } from "../../text";
import { defineKind } from "../kind";

export default defineKind(
  "leech",
  { formula: formula("1d4", { use: "scaling" }) },
  {
    harmful: true,
    evenIfFelled: true,
    describe: ({ formula }, words) => text("Effect.leech.line", { dice: words.dice(formula) }),
    async apply(effect, use, target) {
      const { context, user } = use;
      const spent = `leech:${target.id}`;
      if (target.side === user.side || user.fight.usedThisFight.includes(spent)) return;
      const total = await use.roll(text("Row.TempMana"), use.amount(effect, effect.formula));
      context.onConfirm({ kind: "spend", who: user.id, use: spent, per: "fight", once: true });
      context.onConfirm({ kind: "gainTemporaryMana", who: user.id, amount: Math.max(0, total) });
    },
  },
);
