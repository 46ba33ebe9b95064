import { integer, section, string } from "../../rules/schema/fields";
import { GOODS, storedOn } from "../../rules/schema/stores";

export const craftData = storedOn(
  "crafting",
  GOODS,
  section("ruleSet", {
    /** The difficulty of crafting it. 0 goes by its rarity. */
    complexity: integer(),
  }),
);

export const formulaData = storedOn("crafting", ["gear"], { teaches: string("", { section: "ruleSet" }) });
