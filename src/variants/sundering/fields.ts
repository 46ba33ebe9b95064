import { integer, section } from "../../rules/schema/fields";
import { GOODS, storedOn } from "../../rules/schema/stores";

export const toughness = storedOn(
  "sundering",
  GOODS,
  section("ruleSet", {
    /** It is taken off each blow. */
    hardness: integer(),
    /** Its hit points. With none, one blow breaks it. */
    durability: integer(),
    wear: integer(0, { relative: true, section: "state" }),
  }),
);
