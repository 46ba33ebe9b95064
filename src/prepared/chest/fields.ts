import { describedFields, hoardFields, trapFields } from "../../rules/schema/campaign";
import { boolean, choice, group, pageLink, section, string } from "../../rules/schema/fields";
import { ABILITIES } from "../../rules/vocabulary";

const fields = {
  ...hoardFields,
  ...section("lock", { locked: boolean(false, { label: "hasLock" }), key: string() }),
  trap: group(
    { ...trapFields, save: choice(ABILITIES, "Ability", { initial: "dex", label: "trapSave" }), everyone: boolean() },
    { section: "trap" },
  ),
  ...section("state", { trapFound: boolean(), disarmed: boolean() }),
  page: pageLink("openPage"),
  ...describedFields,
};

export default fields;

declare module "../../rules/schema/prepared-types" {
  interface PreparedSchemas {
    chest: typeof fields;
  }
}
