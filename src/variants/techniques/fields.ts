import { count } from "../../rules/schema/fields";
import { storedOn } from "../../rules/schema/stores";
import { MAX_SPIRIT } from "../../rules/vocabulary";

export const spirit = storedOn("techniques", ["character", "monster"], {
  spirit: count(0, { max: MAX_SPIRIT, section: "ruleSet", clearedBy: "night" }),
});
