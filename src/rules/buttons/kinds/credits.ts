import { text } from "../../text";
import { cannotRead, type ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "star",
  example: "",
  read: (written) =>
    written
      ? cannotRead(written)
      : { label: text("Story.TheEnd"), press: { by: "party", request: { action: "rollCredits" } } },
} satisfies ButtonKind;
