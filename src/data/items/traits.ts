import type { CharacterClass, Feature } from "../../rules/items/types";
import { ABILITIES, SCHOOLS, SKILLS, TALENTS } from "../../rules/vocabulary";
import { choice, choices, flag, group, list, whole, words } from "../fields";
import { ItemModel } from "./item-model";
import { entrySchema, modifiers } from "./shared";

const classSchema = () => ({
  hitDie: whole(6, { min: 2, max: 20 }),
  ac: whole(10, { max: 50 }),
  manaPerLevel: whole(0, { max: 20 }),
  manaAbility: choice(["", ...ABILITIES], "Ability"),
  startingCrystals: whole(0, { max: 10 }),
  locked: flag(),
  upgradeOf: words(),
  magicDie: whole(6, { min: 2, max: 20 }),
  signature: words(),
  unarmedSignature: flag(),
  titles: list(words()),
  features: list(words()),
  ...entrySchema(),
});

export class ClassData extends ItemModel<ReturnType<typeof classSchema>> {
  static override defineSchema = classSchema;

  snapshot(): CharacterClass {
    return this.fields("class");
  }
}

const featureSchema = () => ({
  talents: choices(TALENTS, "Talent"),
  schools: choices(SCHOOLS, "School"),
  training: group({ chance: whole(0, { max: 6 }), perLevel: whole(0, { max: 6 }), skills: choices(SKILLS, "Skill") }),
  modifiers: modifiers(),
  borrowed: flag(),
  extra: choice(["", "anyone", "mages"], "Extra"),
  grantedBy: words(),
  ...entrySchema(),
});

export class FeatureData extends ItemModel<ReturnType<typeof featureSchema>> {
  static override defineSchema = featureSchema;

  snapshot(): Feature {
    return this.fields("feature");
  }
}
