import { text } from "../../text";
import { cannotRead, type ButtonKind } from "../kind";
import { RollWords } from "../rolls";
import { readForSubjects } from "../subjects";

export default {
  forGM: true,
  icon: "face-dizzy",
  example: "Slime: asleep for 2 rounds",
  read: (all) =>
    readForSubjects(all, (written) => {
      const words = new RollWords(written);
      const condition = words.condition() ?? cannotRead(written);
      const rounds = words.modifier(true);
      words.oneOf(["round", "rounds"]);
      words.requireAllRead();
      if (rounds < 0) cannotRead(written);
      const name = text(`Condition.${condition}`);
      const label = rounds ? text("Story.ForRounds", { name, count: rounds }) : name;
      return { label, request: { action: "suffer", condition, rounds } };
    }),
} satisfies ButtonKind;
