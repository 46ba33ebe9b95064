import { boolean, choice, choices, count, decimal, optionalInteger, section, string } from "../../rules/schema/fields";
import { fightMarks, PEOPLE, storedOn } from "../../rules/schema/stores";
import { FEATS, ROLES, SESSION_POINTS, TACTICS } from "./vocabulary";

export const teamData = storedOn(
  "teamwork",
  ["party"],
  section("ruleSet", {
    xp: count(0, { label: "teamXP" }),
    points: count(SESSION_POINTS),
    feats: choices(FEATS, "Team.Feat"),
    ...section("advanced", {
      /** The last game session in which death was cheated. */
      cheatedIn: optionalInteger(),
      headquarters: string(),
      /** What the headquarters' half price saved. */
      discount: decimal(0, { unit: "money" }),
    }),
  }),
);

export const memberData = storedOn("teamwork", PEOPLE, { role: choice(["", ...ROLES], "Team.Role") });

export const manoeuvre = fightMarks("teamwork", {
  /** The rounds in which it last joined a teamwork attack, and last led one. */
  joinedIn: optionalInteger(),
  ledIn: optionalInteger(),
  glory: boolean(),
  tactic: choice(["", ...TACTICS], "Team.Tactic"),
});
