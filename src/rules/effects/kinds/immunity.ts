import { has } from "../../creatures/conditions";
import { choices } from "../../schema/fields";
import { text } from "../../text";
import { AILMENTS } from "../../vocabulary";
import { defineKind, rounds } from "../kind";

export default defineKind(
  "immunity",
  { rounds, conditions: choices(AILMENTS, "Condition", { label: "immunities" }) },
  {
    describe: ({ conditions }, words) => text("Effect.immunity.line", { conditions: words.conditions(conditions) }),
    apply({ conditions }, { context }, target) {
      if (conditions.some((condition) => has(target, condition)))
        context.onConfirm({ kind: "cure", who: target.id, conditions });
    },
    linger: ({ conditions }) => ({ immunities: conditions }),
  },
);
