import { boolean, integer, optionalInteger } from "../../rules/schema/fields";
import { fightMarks, PEOPLE, storedOn } from "../../rules/schema/stores";

/** The place that it takes when a fight starts. Null leaves that to the rules. */
export const lineUp = storedOn("formations", [...PEOPLE, "monster"], { slot: optionalInteger({ max: 999 }) });

export const weaponReach = storedOn("formations", ["weapon"], { extend: integer(0, { max: 10, section: "ruleSet" }) });

export const stance = fightMarks("formations", {
  slot: optionalInteger({ max: 999 }),
  distance: integer(),
  /** It has left its formation. */
  left: boolean(),
  /** It flew down to strike, and can be struck back until its next turn. */
  swooped: boolean(),
});
