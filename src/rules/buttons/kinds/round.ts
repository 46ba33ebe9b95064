import { roundIn } from "../../story/fighting";
import { text } from "../../text";
import type { ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "rotate",
  example: "2",
  read(written) {
    const round = roundIn(written);
    return {
      label: round === "each" ? text("Story.EachRound") : text("Card.Round", { round }),
      press: { by: "story" },
    };
  },
} satisfies ButtonKind;
