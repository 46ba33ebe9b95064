import { choice } from "../../rules/schema/fields";
import { fightMarks } from "../../rules/schema/stores";
import { ABILITIES } from "../../rules/vocabulary";

/** The check that the GM has offered, until it is taken or time passes. */
export const twenty = fightMarks("takingTwenty", { offered: choice(["", ...ABILITIES], "Ability") });
