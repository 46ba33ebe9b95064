import { text } from "../../text";
import { cannotRead, type ButtonKind } from "../kind";
import { RollWords } from "../rolls";
import { readForSubjects } from "../subjects";

export default {
  forGM: false,
  icon: "heart",
  takesValues: true,
  example: "1d6+1",
  read: (all) =>
    readForSubjects(all, (written) => {
      const words = new RollWords(written);
      const formula = words.oneOf(["all", "full", "fully"]) ? "" : words.dice();
      words.requireAllRead();
      if (formula === undefined) cannotRead(written);
      const label = formula ? text("Button.Heal", { formula }) : text("Button.HealAll");
      return { label, request: { action: "refresh", formula } };
    }),
} satisfies ButtonKind;
