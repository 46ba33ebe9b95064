import { describedFields } from "../../rules/schema/campaign";
import { group, link, list, pageLink, sentences, sprite } from "../../rules/schema/fields";

const fields = {
  sprite,
  lines: list(group({ words: sentences("words"), choices: sentences("choices") }), {
    section: "speech",
    numberedFrom: 1,
  }),
  home: link("place", { section: "story" }),
  page: pageLink("talkPage"),
  ...describedFields,
};

export default fields;

declare module "../../rules/schema/prepared-types" {
  interface PreparedSchemas {
    npc: typeof fields;
  }
}
