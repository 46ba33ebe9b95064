import { fixedFormula } from "../../dice/scaling";
import { choice, formula } from "../../schema/fields";
import { text } from "../../text";
import { DAMAGE_TYPES } from "../../vocabulary";
import { defineKind, rounds } from "../kind";

export default defineKind(
  "enchant",
  {
    formula: formula("1d6", { use: "scaling" }),
    damageType: choice(DAMAGE_TYPES, "Damage", { initial: "fire" }),
    rounds,
  },
  {
    describe: ({ formula, damageType }, words) =>
      text("Effect.enchant.line", { dice: words.dice(formula), type: text(`Damage.${damageType}`) }),
    linger(effect, use, target) {
      const { id: weapon, name: detail } = use.weaponOf(target);
      const damage = fixedFormula(use.amount(effect, effect.formula));
      return { enchant: { weapon, damage, type: effect.damageType }, detail: detail || undefined };
    },
  },
);
