import { has } from "../../creatures/conditions";
import { boolean, choices, string } from "../../schema/fields";
import { text } from "../../text";
import { AILMENTS } from "../../vocabulary";
import { defineKind } from "../kind";

export default defineKind(
  "cure",
  {
    conditions: choices(AILMENTS, "Condition", { label: "cures" }),
    justOne: boolean(false, { label: "curesOne" }),
    named: string("", { label: "curesNamed" }),
  },
  {
    describe({ conditions, justOne, named }, words) {
      const all = [conditions.length || !named ? words.conditions(conditions) : "", named].filter(Boolean).join(", ");
      return justOne && !named
        ? text("Effect.cure.one")
        : text(justOne ? "Effect.cure.oneOf" : "Effect.cure.line", { conditions: all });
    },
    choices({ conditions, justOne, who }, target) {
      const ailments =
        justOne && target && who === "target" ? conditions.filter((condition) => has(target, condition)) : [];
      return ailments.map((condition) => ({ label: text(`Condition.${condition}`), sets: { condition } }));
    },
    apply({ conditions, justOne, named }, { context, options }, target) {
      const ailments = conditions.filter((condition) => has(target, condition));
      const chosen = ailments.find((condition) => condition === options.condition) ?? ailments[0];
      if (chosen) context.onConfirm({ kind: "cure", who: target.id, conditions: justOne ? [chosen] : ailments });
      if (named && !(chosen && justOne)) context.onConfirm({ kind: "dispel", who: target.id, name: named });
    },
  },
);
