import { fixedFormula } from "../../dice/scaling";
import { choice, formula } from "../../schema/fields";
import { text } from "../../text";
import { DAMAGE_TYPES } from "../../vocabulary";
import { defineKind } from "../kind";

export default defineKind(
  "burst",
  { formula: formula("2d6", { use: "scaling" }), damageType: choice(DAMAGE_TYPES, "Damage", { initial: "psychic" }) },
  {
    on: ["crystal", "consumable"],
    general: true,
    describe: ({ formula, damageType }, words) =>
      text("Effect.burst.line", { dice: words.dice(formula, "damage"), type: text(`Damage.${damageType}`) }),
    keepUp: (effect, use) => ({
      burst: { damage: fixedFormula(use.amount(effect, effect.formula, "damage")), type: effect.damageType },
    }),
  },
);
