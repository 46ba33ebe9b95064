import { SKILLS } from "../../vocabulary";
import { cannotRead, type ButtonKind } from "../kind";
import { challengeButton, RollWords } from "../rolls";

export default {
  forGM: false,
  example: "search +1",
  read(written) {
    const words = new RollWords(written);
    const skill = words.oneOf(SKILLS);
    const modifier = words.modifier(true);
    words.requireAllRead();
    return challengeButton({ test: { kind: "skill", skill: skill ?? cannotRead(written), modifier } });
  },
} satisfies ButtonKind;
