import { describedFields, hoardFields } from "../../rules/schema/campaign";
import {
  boolean,
  choice,
  group,
  integer,
  link,
  list,
  pageLink,
  picked,
  section,
  sentences,
} from "../../rules/schema/fields";
import { QUEST_STAGES, STEP_STAGES } from "../../rules/vocabulary";

const fields = {
  ...section("quest", {
    giver: link("npc"),
    xp: integer(0, { label: "questXP" }),
    unlocks: picked("class"),
    showsReward: boolean(true),
    steps: list(group({ words: sentences("task"), stage: choice(STEP_STAGES, "Step") }), { numberedFrom: 1 }),
  }),
  ...hoardFields,
  stage: choice(QUEST_STAGES, "Quest", { section: "state" }),
  page: pageLink("donePage"),
  ...describedFields,
};

export default fields;

declare module "../../rules/schema/prepared-types" {
  interface PreparedSchemas {
    quest: typeof fields;
  }
}
