import { fixedFormula } from "../../dice/scaling";
import { choice, formula } from "../../schema/fields";
import { text } from "../../text";
import { AILMENTS, DAMAGE_TYPES, type Condition, type DamageType } from "../../vocabulary";
import { repeating, roundsCounted } from "../each-round";
import { defineKind, type Effect } from "../kind";

export default defineKind(
  "damageEachRound",
  {
    formula: formula("1d4", { use: "scaling" }),
    damageType: choice(DAMAGE_TYPES, "Damage", { initial: "slime" }),
    rounds: roundsCounted,
    condition: choice(["", ...AILMENTS], "Condition", { label: "countsAs" }),
  },
  {
    harmful: true,
    describe: ({ formula, damageType, condition }, words) =>
      text(condition ? "Effect.damageEachRound.with" : "Effect.damageEachRound.line", {
        dice: words.dice(formula),
        type: text(`Damage.${damageType}`),
        condition: words.conditions(condition ? [condition] : []),
      }),
    threats: ({ damageType, condition }) => [damageType, condition],
    ...repeating(
      (
        effect: Effect & { rounds: number; formula: string; damageType: DamageType; condition: Condition | "" },
        use,
      ) => ({
        formula: fixedFormula(use.amount(effect, effect.formula)),
        type: effect.damageType,
        ...(effect.condition && { condition: effect.condition }),
      }),
    ),
  },
);
