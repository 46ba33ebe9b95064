import { choice } from "../../schema/fields";
import { text } from "../../text";
import { ELEMENTS } from "../../vocabulary";
import { chosenElement, ELEMENT_CHOICES } from "../elements";
import { defineKind, rounds } from "../kind";

export default defineKind(
  "ward",
  { damageType: choice(["", ...ELEMENTS], "Damage", { label: "warded", blank: "Effect.ward.chosen" }), rounds },
  {
    describe: ({ damageType }) =>
      damageType ? text("Effect.ward.of", { type: text(`Damage.${damageType}`) }) : text("Effect.ward.line"),
    choices: ({ damageType }) => (damageType ? [] : ELEMENT_CHOICES),
    linger({ damageType }, { user, options }) {
      const type = chosenElement(options.element ?? (damageType || undefined));
      return { ward: { type, amount: Math.max(1, user.abilities.wis) }, detail: text(`Damage.${type}`) };
    },
  },
);
