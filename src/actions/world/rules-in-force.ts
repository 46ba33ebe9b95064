import { isOn } from "../../foundry/settings";
import { CORE_RULES, type Rules } from "../../rules/rule-set";
import { RULE_SET_NAMES, rulesWith, type RuleSetName } from "../../variants";

let rules = CORE_RULES;
let loading: Promise<void> = Promise.resolve();

/** Only crystals can be living spells. */
export const activeRuleSets = (): RuleSetName[] =>
  RULE_SET_NAMES.filter((name) => isOn(name) && (name !== "livingSpells" || isOn("crystals")));

export const currentRules = (): Rules => rules;

/** Actions and windows await this, so that nothing is played under rules that are about to be replaced. */
export const rulesLoaded = (): Promise<void> => (failed ? loadRules() : loading);

let failed = false;
const listeners: (() => void)[] = [];

export const onRulesChange = (listener: () => void): unknown => listeners.push(listener);

/** A load that fails is tried again by whatever next needs the rules. */
export function loadRules(): Promise<void> {
  const load = async (): Promise<void> => {
    const before = rules;
    rules = await rulesWith(activeRuleSets());
    if (rules !== before) for (const listener of listeners) listener();
  };
  failed = false;
  loading = loading.then(load, load);
  void loading.catch(() => (failed = true));
  return loading;
}
