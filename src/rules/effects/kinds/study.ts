import { text } from "../../text";
import { defineKind } from "../kind";

export default defineKind(
  "study",
  {},
  {
    harmful: true,
    evenIfFelled: true,
    describe: () => text("Effect.study.line"),
    apply(_effect, { context }, { id: who, type }) {
      if (type === "monster") context.onConfirm({ kind: "learn", who });
    },
  },
);
