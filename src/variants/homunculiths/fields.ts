import { count, integer } from "../../rules/schema/fields";
import { PEOPLE, storedOn } from "../../rules/schema/stores";

export const pool = storedOn("homunculiths", PEOPLE, { magicPoints: count(0, { section: "ruleSet" }) });

export const classMagic = storedOn("homunculiths", ["class"], {
  magicDie: integer(6, { min: 2, max: 20, unit: "die", section: "ruleSet" }),
});

/** What this one stone costs to cast. 0 is the spell's listed cost. */
export const stoneData = storedOn("homunculiths", ["crystal"], {
  rolledCost: integer(0, { max: 20, section: "ruleSet" }),
});
