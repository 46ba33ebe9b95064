import { boolean, choice, formula } from "../../schema/fields";
import { text } from "../../text";
import { DAMAGE_TYPES } from "../../vocabulary";
import { defineKind } from "../kind";

export default defineKind(
  "damage",
  {
    formula: formula("1d6", { use: "scaling" }),
    damageType: choice(DAMAGE_TYPES, "Damage", { initial: "fire" }),
    half: boolean(),
  },
  {
    describe: ({ formula, damageType, half }, words) =>
      text(half ? "Effect.damage.half" : "Effect.damage.line", {
        dice: words.dice(formula, "damage"),
        type: text(`Damage.${damageType}`),
      }),
    threats: ({ damageType }) => [damageType],
    damage: ({ formula, damageType: type, half }) => ({ formula, type, half }),
  },
);
