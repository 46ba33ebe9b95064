import { text } from "../../text";
import { defineKind, rounds } from "../kind";

export default defineKind(
  "cover",
  { rounds },
  {
    describe: () => text("Effect.cover.line"),
    linger: (_effect, { user }, target) => (target === user ? undefined : { coveredBy: user.id }),
  },
);
