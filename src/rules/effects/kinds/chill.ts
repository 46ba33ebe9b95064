import { bareCondition } from "../../creatures/conditions";
import { text } from "../../text";
import { defineKind } from "../kind";

export default defineKind(
  "chill",
  {},
  {
    harmful: true,
    evenOnMiss: true,
    describe: () => text("Effect.chill.line"),
    apply(_effect, { context }, { id: who }) {
      context.onConfirm({ kind: "afflict", who, effect: bareCondition("chilled", "turnEnd") });
    },
  },
);
