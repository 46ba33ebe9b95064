import { refuse } from "../../refusal";
import { text } from "../../text";
import type { ButtonKind } from "../kind";

const MAX_CHOICE = 300;

export default {
  forGM: true,
  icon: "hand-point-right",
  example: "Pay him",
  read(written, _directory, { label }) {
    if (!written && !label) refuse("Refuse.NothingToSay");
    if (written.length > MAX_CHOICE) refuse("Input.TooLong", { field: text("Field.words"), max: MAX_CHOICE });
    return { label: written, press: { by: "story" } };
  },
} satisfies ButtonKind;
