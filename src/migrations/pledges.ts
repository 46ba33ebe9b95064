// Format 3 kept Shared XP's pledges among a fight's marks, which time wipes away. From format 4 they are the person's own.
import { PEOPLE } from "../rules/schema/stores";
import { valueAt } from "../rules/schema/values";
import { isOneOf } from "../rules/vocabulary";
import type { Migration, Source } from "./steps";

const BEFORE = "system.fight.marks.sharedXP.";
const AFTER = "system.variants.sharedXP.";

export const pledgesKept: Migration = {
  system(system, type) {
    const marks = valueAt(system, "fight.marks") as Source | undefined;
    if (!marks?.sharedXP) return;
    if (isOneOf(PEOPLE, type))
      system.variants = { ...(system.variants as Source | undefined), sharedXP: marks.sharedXP };
    delete marks.sharedXP;
  },
  change(change) {
    if (change.kind !== "mark" || change.ruleSet !== "sharedXP") return;
    Object.assign(change, { kind: "optional", name: "setPledges", detail: { who: change.who, values: change.values } });
  },
  difference: (difference) => [{ ...difference, path: difference.path.replace(BEFORE, AFTER) }],
};
