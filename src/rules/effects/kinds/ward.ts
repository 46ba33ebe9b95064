import { refuse } from "../../refusal";
import { choice } from "../../schema/fields";
import { text } from "../../text";
import { ELEMENTS, isOneOf } from "../../vocabulary";
import { defineKind, rounds } from "../kind";

export default defineKind(
  "ward",
  { damageType: choice(["", ...ELEMENTS], "Damage", { label: "warded", blank: "Effect.ward.chosen" }), rounds },
  {
    describe: ({ damageType }) =>
      damageType ? text("Effect.ward.of", { type: text(`Damage.${damageType}`) }) : text("Effect.ward.line"),
    choices: ({ damageType }) =>
      damageType ? [] : ELEMENTS.map((element) => ({ label: text(`Damage.${element}`), sets: { element } })),
    linger({ damageType }, { user, options }) {
      const type = options.element ?? (damageType || "fire");
      if (!isOneOf(ELEMENTS, type)) refuse("Refuse.Unknown", { value: type, choices: ELEMENTS.join(", ") });
      return { ward: { type, amount: Math.max(1, user.abilities.wis) }, detail: text(`Damage.${type}`) };
    },
  },
);
