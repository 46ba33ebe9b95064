import { integer } from "../../rules/schema/fields";
import { storedOn } from "../../rules/schema/stores";

export const weaponGuard = storedOn("armourCounts", ["weapon"], {
  defense: integer(0, { max: 100, section: "ruleSet" }),
});
