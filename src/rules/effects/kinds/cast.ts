import type { Crystal } from "../../items/types";
import { blankState } from "../../schema";
import type { Field } from "../../schema/fields";
import { text } from "../../text";
import { defineKind } from "../kind";

/** A copy, so that the weapon works wherever it goes and whatever becomes of the crystal. */
export type SpellCopy = Pick<Crystal, "name" | "img" | "target" | "effects" | "chain" | "line" | "sustain">;

const spell: Field<SpellCopy | null> = { kind: "spell", initial: null };

export default defineKind(
  "cast",
  { spell },
  {
    on: ["weapon"],
    evenIfFelled: true,
    describe: ({ spell }) => (spell ? text("Effect.cast.line", { spell: spell.name }) : text("Effect.cast.none")),
    async apply({ spell }, use, target) {
      // As a consumable, it draws on none of its wielder's abilities.
      const { id, origin, make } = use.source;
      if (spell) await use.cast({ ...blankState("consumable"), id, origin, make, ...spell }, target);
    },
  },
);
