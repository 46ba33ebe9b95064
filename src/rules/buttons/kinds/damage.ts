import { damageLabel } from "../../campaign/roll-requests";
import { cannotRead, type ButtonKind } from "../kind";
import { RollWords } from "../rolls";

export default {
  forGM: false,
  example: "2d6 fire",
  read(written) {
    const words = new RollWords(written);
    const formula = words.dice();
    const type = words.damageType();
    words.requireAllRead();
    if (!formula) cannotRead(written);
    return { label: damageLabel(formula, type), press: { by: "each", request: { action: "hazard", formula, type } } };
  },
} satisfies ButtonKind;
