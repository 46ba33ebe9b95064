import { boolean, section, string } from "../../rules/schema/fields";
import { PEOPLE, storedOn } from "../../rules/schema/stores";

export const chosenFamily = storedOn("signatureWeapons", PEOPLE, { signature: string("", { section: "ruleSet" }) });

export const classData = storedOn(
  "signatureWeapons",
  ["class"],
  section("ruleSet", {
    /** The family that the class always has, which no other class may take. */
    signature: string(),
    unarmedSignature: boolean(),
  }),
);

export const weaponData = storedOn("signatureWeapons", ["weapon"], { family: string("", { section: "ruleSet" }) });
