import { choice, formula } from "../../schema/fields";
import { text } from "../../text";
import { DAMAGE_TYPES } from "../../vocabulary";
import { defineKind } from "../kind";

export default defineKind(
  "drain",
  { formula: formula("1d4", { use: "scaling" }), damageType: choice(DAMAGE_TYPES, "Damage", { initial: "shadow" }) },
  {
    describe: ({ formula, damageType }, words) =>
      text("Effect.drain.line", { dice: words.dice(formula, "damage"), type: text(`Damage.${damageType}`) }),
    threats: ({ damageType }) => [damageType],
    damage: ({ formula, damageType: type }) => ({ formula, type, drains: true }),
  },
);
