import { image, string } from "../../schema/fields";
import { modifierList } from "../../schema/modifiers";
import { text } from "../../text";
import { defineKind, rounds } from "../kind";

export default defineKind(
  "namedCondition",
  {
    name: string("", { label: "conditionName" }),
    img: image(),
    rounds,
    modifiers: modifierList({ label: "whileItLasts" }),
  },
  {
    apart: true,
    describe: ({ name, modifiers }, words) =>
      text(modifiers.length ? "Effect.namedCondition.with" : "Effect.namedCondition.line", {
        name: name || text("Effect.namedCondition.unnamed"),
        modifiers: words.modifiers(modifiers),
      }),
    linger: ({ name, img, modifiers }, { source }) => ({
      name: name || source.name,
      img: img || source.img,
      modifiers,
    }),
  },
);
