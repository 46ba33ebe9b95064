import { extend, type RuleSet } from "../../rules/rule-set";

export const ruleSet: RuleSet = (base) => extend(base, { whiteMagicUsesWis: true });
