import { text } from "../../text";
import type { ButtonKind } from "../kind";
import { namedButton } from "../subjects";

/** It costs someone their next turn. With no name, that is every foe. */
export default {
  forGM: true,
  icon: "hourglass-half",
  example: "Slime",
  read: (written) =>
    namedButton(written || "foes", { label: text("Story.LosesTurn"), request: { action: "loseTurn" } }),
} satisfies ButtonKind;
