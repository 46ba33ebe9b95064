import { text } from "../../text";
import { ELEMENTS, isOneOf } from "../../vocabulary";
import { defineKind } from "../kind";

export default defineKind(
  "absorb",
  {},
  {
    on: ["crystal"],
    general: true,
    describe: () => text("Effect.absorb.line"),
    counter: {
      catches: ({ type, target }, parts) =>
        type === "crystal" && target === "foe" && parts.some((part) => isOneOf(ELEMENTS, part.type)),
      reward(context, caster) {
        context.onConfirm({ kind: "gainTemporaryMana", who: caster.id, amount: 1 });
      },
    },
  },
);
