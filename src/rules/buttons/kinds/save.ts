import type { ButtonKind } from "../kind";
import { readAbilityRoll } from "../rolls";

export default {
  forGM: false,
  example: "dex +1",
  read: (written) => readAbilityRoll("save", written),
} satisfies ButtonKind;
