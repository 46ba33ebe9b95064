import { count, integer } from "../../rules/schema/fields";
import { PEOPLE, storedOn, type VariantFields } from "../../rules/schema/stores";

/** The day of the last prayer. */
export const devotion = storedOn("fudgeMagic", PEOPLE, { prayedOn: integer(0, { clearedBy: "night" }) });

/** Macros are promised `system.tally`, so it stays there. */
export const published: VariantFields<"fudgeMagic"> = {
  ruleSet: "fudgeMagic",
  on: PEOPLE,
  place: "system",
  fields: { tally: count(0, { section: "ruleSet", clearedBy: "week" }) },
};

declare module "../../rules/creatures/types" {
  interface Living {
    tally?: number;
  }
}
