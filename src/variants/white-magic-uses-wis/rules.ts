import { extend, type RuleSet } from "../../rules/rule-set";

export const ruleSet: RuleSet = (base) =>
  extend(base, { castingAbility: (school) => (school === "white" ? "wis" : base.castingAbility(school)) });
