import { challengeButton } from "../challenges";
import type { ButtonKind } from "../kind";

export default {
  forGM: false,
  icon: "dice-six",
  takesValues: true,
  example: "search +1",
  read: (written) => challengeButton("skill", written),
} satisfies ButtonKind;
