import { challengeButton } from "../challenges";
import type { ButtonKind } from "../kind";

export default {
  forGM: false,
  icon: "triangle-exclamation",
  takesValues: true,
  example: "dex -1 2d6 fire half",
  read: (written) => challengeButton("trap", written),
} satisfies ButtonKind;
