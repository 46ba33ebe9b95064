import { challengeButton } from "../challenges";
import type { ButtonKind } from "../kind";

export default {
  forGM: false,
  icon: "shield-halved",
  takesValues: true,
  example: "dex +1",
  read: (written) => challengeButton("save", written),
} satisfies ButtonKind;
