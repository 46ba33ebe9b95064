import { damageLabel } from "../../campaign/roll-requests";
import { cannotRead, type ButtonKind } from "../kind";
import { RollWords } from "../rolls";
import { readForSubjects } from "../subjects";

export default {
  forGM: false,
  icon: "burst",
  takesValues: true,
  example: "2d6 fire",
  read: (all) =>
    readForSubjects(all, (written) => {
      const words = new RollWords(written);
      const formula = words.dice();
      const type = words.damageType();
      words.requireAllRead();
      if (!formula) cannotRead(written);
      return { label: damageLabel(formula, type), request: { action: "hazard", formula, type } };
    }),
} satisfies ButtonKind;
