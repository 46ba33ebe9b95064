import { MAX_PIPS } from "../../story/fighting";
import { plainWords, valueNameIn } from "../../story/values";
import { text } from "../../text";
import { requireWithin } from "../../typed-number";
import { cannotRead, type ButtonKind } from "../kind";

/** A value's name, and how many pips there are. The players see its label, or else that name. */
export default {
  forGM: true,
  icon: "ellipsis",
  example: "chimes 3",
  read(written, _directory, { label }) {
    const [, words = "", number = ""] =
      /^(\S+?):? (?:of |out of )?(\d+)$/.exec(plainWords(written)) ?? cannotRead(written);
    const name = valueNameIn(words);
    const max = requireWithin(Number(number), { min: 1, max: MAX_PIPS }, name);
    return {
      label: text("Story.Pips", { name, max }),
      press: { by: "party", request: { action: "showPips", name, label: label || name, max }, isPrivate: true },
    };
  },
} satisfies ButtonKind;
