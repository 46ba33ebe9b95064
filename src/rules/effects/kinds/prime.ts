import type { Creature } from "../../creatures/types";
import { itemsOf } from "../../items/summary";
import { refuse } from "../../refusal";
import { choice } from "../../schema/fields";
import { text } from "../../text";
import { chosenElement, ELEMENT_CHOICES } from "../elements";
import { defineKind } from "../kind";

/** The harmful spells that someone can cast without burning them. */
const spellsForBlade = (user: Creature | undefined) =>
  (user ? itemsOf(user, "crystal") : []).filter(
    ({ holder, form, target }) => (holder || (form && form !== "scroll")) && ["foe", "area", "foes"].includes(target),
  );

/** `techniques/priming.ts` plays what it leaves. */
export default defineKind(
  "prime",
  { how: choice(["twin", "widen", "element", "blade"], "Priming", { label: "priming" }) },
  {
    apart: true,
    describe: ({ how }) => text(`Priming.${how}`),
    choices({ how }, target) {
      if (how === "blade") return spellsForBlade(target).map(({ id, name }) => ({ label: name, sets: { spell: id } }));
      return how === "element" ? ELEMENT_CHOICES : [];
    },
    linger({ how }, { options }, target) {
      if (how === "element") {
        const element = chosenElement(options.element);
        return { primed: { how, element }, detail: text(`Damage.${element}`) };
      }
      if (how !== "blade") return { primed: { how } };
      const spell = spellsForBlade(target).find(({ id }) => id === (options.spell ?? id));
      return spell ? { primed: { how, spell: spell.id }, detail: spell.name } : refuse("Refuse.NoSpellForBlade");
    },
  },
);
