import { countDice, die } from "../../dice/formula";
import { boolean, formula, integer } from "../../schema/fields";
import { text } from "../../text";
import { defineKind } from "../kind";

export default defineKind(
  "heal",
  {
    formula: formula("1d6", { use: "scaling" }),
    hitDice: integer(0, { max: 20, label: "healHitDice" }),
    revives: boolean(false, { label: "revive" }),
  },
  {
    describe({ formula, hitDice, revives }, words) {
      const rest = words.dice(formula, "healing");
      const own = text(rest === "0" ? "Chip.HitDice" : "Effect.heal.hitDice", { count: hitDice, rest });
      return text(revives ? "Effect.heal.revives" : "Effect.heal.line", { dice: hitDice ? own : rest });
    },
    async apply(effect, use, target) {
      const { dice, terms } = use.amount(effect, effect.formula, "healing");
      if (effect.hitDice) dice.unshift(die(target.hitDie, effect.hitDice));
      // A summon rerolls that many of its own dice instead.
      const total = target.type === "summon" ? 0 : await use.roll(text("Roll.Healing"), { dice, terms });
      use.context.onConfirm({
        kind: "heal",
        who: target.id,
        amount: Math.max(1, total),
        dice: countDice(dice),
        revives: effect.revives,
      });
    },
  },
);
