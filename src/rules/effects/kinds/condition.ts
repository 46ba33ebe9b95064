import { choice } from "../../schema/fields";
import { INFLICTED } from "../../vocabulary";
import { defineKind, rounds } from "../kind";

export default defineKind(
  "condition",
  { condition: choice(INFLICTED, "Condition", { initial: "poisoned" }), rounds },
  {
    describe: ({ condition }, words) => words.conditions([condition]),
    threats: ({ condition }) => [condition],
    linger: ({ condition }) => ({ conditions: [condition] }),
  },
);
