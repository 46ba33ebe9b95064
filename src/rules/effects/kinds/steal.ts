import { text } from "../../text";
import { defineKind } from "../kind";

export default defineKind(
  "steal",
  {},
  {
    harmful: true,
    evenIfFelled: true,
    describe: () => text("Effect.steal.line"),
    apply: (_effect, use, target) => use.rob(target),
  },
);
