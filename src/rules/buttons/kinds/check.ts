import { challengeButton } from "../challenges";
import type { ButtonKind } from "../kind";

export default {
  forGM: false,
  icon: "dice-d20",
  takesValues: true,
  example: "str -2",
  read: (written) => challengeButton("check", written),
} satisfies ButtonKind;
