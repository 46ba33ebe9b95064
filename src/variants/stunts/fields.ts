import { boolean } from "../../rules/schema/fields";
import { PEOPLE, storedOn } from "../../rules/schema/stores";

export const flight = storedOn("stunts", [...PEOPLE, "monster"], { glides: boolean(false, { section: "ruleSet" }) });
