import { integer, list, string } from "../../rules/schema/fields";
import { PEOPLE, storedOn } from "../../rules/schema/stores";

export const xpPrice = storedOn("sharedXP", ["crystal"], { xpCost: integer(0, { section: "ruleSet" }) });

/** The casters that a creature has agreed to lend to, and the XP that its own sacrifices are worth. */
export const pledges = storedOn("sharedXP", PEOPLE, { lendsTo: list(string()), offering: integer() });
