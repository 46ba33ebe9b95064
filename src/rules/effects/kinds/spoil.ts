import { text } from "../../text";
import { defineKind } from "../kind";

export default defineKind(
  "spoil",
  {},
  {
    harmful: true,
    describe: () => text("Effect.spoil.line"),
    apply(_effect, { context }, { id: who }) {
      context.onConfirm({ kind: "breakWindUp", who });
    },
  },
);
