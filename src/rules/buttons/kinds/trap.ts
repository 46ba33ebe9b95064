import { refuse } from "../../refusal";
import type { ButtonKind } from "../kind";
import { challengeButton, RollWords } from "../rolls";

/** The save is DEX unless it says otherwise. */
export default {
  forGM: false,
  example: "dex -1 2d6 fire half",
  read(written) {
    const words = new RollWords(written);
    const test = { kind: "save", ability: words.ability() ?? "dex", modifier: words.modifier() } as const;
    const trap = {
      damage: words.dice() ?? "",
      damageType: words.damageType(),
      condition: words.condition() ?? ("" as const),
      half: words.oneOf(["half", "halved", "halves"]) !== undefined,
    };
    words.requireAllRead();
    if (!trap.damage && !trap.condition) refuse("Button.Harmless");
    return challengeButton({ test, trap });
  },
} satisfies ButtonKind;
