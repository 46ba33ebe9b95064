import { choice } from "../../rules/schema/fields";
import { storedOn } from "../../rules/schema/stores";

export const nature = storedOn("livingSpells", ["crystal"], {
  temper: choice(["", "eager", "reluctant"], "Temper", { section: "ruleSet" }),
});
