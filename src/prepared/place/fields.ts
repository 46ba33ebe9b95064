import { describedFields, siteFields } from "../../rules/schema/campaign";
import { choice } from "../../rules/schema/fields";

const fields = {
  kind: choice(["dungeon", "wilds"], "Site", { section: "surroundings", label: "siteKind" }),
  ...siteFields,
  ...describedFields,
};

export default fields;

declare module "../../rules/schema/prepared-types" {
  interface PreparedSchemas {
    place: typeof fields;
  }
}
