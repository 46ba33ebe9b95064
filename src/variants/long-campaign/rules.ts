import { extend, type RuleSet } from "../../rules/rule-set";
import { MAX_LEVEL } from "../../rules/vocabulary";

const LAST_DOUBLING = 8;
const STEP = 120_000;

const TIERS = { epic: 15, name: 10, heroic: 6, class: 3, apprentice: 0 };

export const tierOf = (level: number): string => Object.entries(TIERS).find(([, from]) => level >= from)?.[0] ?? "";

export const ruleSet: RuleSet = (base) => {
  const levels = [...base.levels];
  while (levels.length < MAX_LEVEL) {
    const last = levels.at(-1) ?? 0;
    levels.push(levels.length < LAST_DOUBLING ? last * 2 : last + STEP);
  }
  return extend(base, { levels });
};
