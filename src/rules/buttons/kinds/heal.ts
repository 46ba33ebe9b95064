import { text } from "../../text";
import { cannotRead, type ButtonKind } from "../kind";
import { RollWords } from "../rolls";

export default {
  forGM: false,
  example: "1d6+1",
  read(written) {
    const words = new RollWords(written);
    const formula = words.oneOf(["all", "full", "fully"]) ? "" : words.dice();
    words.requireAllRead();
    if (formula === undefined) cannotRead(written);
    return {
      label: formula ? text("Button.Heal", { formula }) : text("Button.HealAll"),
      press: { by: "each", request: { action: "refresh", formula } },
    };
  },
} satisfies ButtonKind;
