import { sum } from "../../dice/terms";
import { text } from "../../text";
import { defineKind, rounds } from "../kind";

export default defineKind(
  "barrier",
  { rounds },
  {
    describe: () => text("Effect.barrier.line"),
    linger: (_effect, use) => ({ barrier: sum(use.spellCheck) }),
  },
);
