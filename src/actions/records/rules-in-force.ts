import { SYSTEM_ID } from "../../foundry/system";
import { CORE_RULES, type Rules } from "../../rules/rule-set";
import { isOneOf } from "../../rules/vocabulary";
import { rulesWith, VARIANTS, type RuleSetName } from "../../variants";

let rules = CORE_RULES;
let loading: Promise<void> = Promise.resolve();

const namesOf = (variants: typeof VARIANTS): RuleSetName[] => variants.map(({ name }) => name);

export const RULE_SWITCHES = namesOf(VARIANTS.filter(({ magic }) => !magic));
export const MAGIC_RULES = ["crystals" as const, ...namesOf(VARIANTS.filter(({ magic }) => magic))];

export const magicInForce = (): string => game.settings.get(SYSTEM_ID, "magicRules");

/** Whether the GM has chosen a rule set, even if the magic rules leave it idle. */
export const isChosen = (name: RuleSetName | "crystals"): boolean =>
  isOneOf(RULE_SWITCHES, name) ? game.settings.get(SYSTEM_ID, name) : magicInForce() === name;

export const activeVariants = (): typeof VARIANTS =>
  VARIANTS.filter(({ name, onlyWithCrystals }) => isChosen(name) && (!onlyWithCrystals || isChosen("crystals")));

export const activeRuleSets = (): RuleSetName[] => namesOf(activeVariants());

export const isOn = (name: RuleSetName): boolean => activeRuleSets().includes(name);

/** Whether something that may belong to a rule set is part of this world's game. */
export const isAvailable = ({ ruleSet }: { ruleSet?: string }): boolean =>
  !ruleSet || magicInForce() === ruleSet || isOneOf(activeRuleSets(), ruleSet);

export const currentRules = (): Rules => rules;

/** Actions and windows await this, so that nothing is played under rules that are about to be replaced. */
export const rulesLoaded = (): Promise<void> => (failed ? loadRules() : loading);

let failed = false;
let loadsUnderWay = 0;

export const areRulesLoading = (): boolean => loadsUnderWay > 0;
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
  loadsUnderWay++;
  loading = loading.then(load, load).finally(() => loadsUnderWay--);
  void loading.catch(() => (failed = true));
  return loading;
}
