import type { ButtonKind } from "../kind";
import { readAbilityRoll } from "../rolls";

export default {
  forGM: false,
  example: "str -2",
  read: (written) => readAbilityRoll("check", written),
} satisfies ButtonKind;
