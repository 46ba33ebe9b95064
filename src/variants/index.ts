import { CORE_RULES, type Rules, type RuleSet } from "../rules/rule-set";

/** Each optional rule set, by the name of its setting. They load only when wanted, and apply in this order. */
const RULE_SETS = {
  whiteMagicUsesWis: () => Promise.resolve({ ruleSet: (base: Rules) => ({ ...base, whiteMagicUsesWis: true }) }),
  signatureWeapons: () => import("./signature-weapons/rules"),
  homunculiths: () => import("./homunculiths/rules"),
  fudgeMagic: () => import("./fudge-magic/rules"),
  armourCounts: () => import("./armour-counts/rules"),
  shakingItOff: () => import("./shaking-it-off/rules"),
  takingTwenty: () => import("./taking-twenty/rules"),
  stunts: () => import("./stunts/rules"),
  sundering: () => import("./sundering/rules"),
  livingSpells: () => import("./living-spells/rules"),
  sharedXP: () => import("./shared-xp/rules"),
  crafting: () => import("./crafting/rules"),
  longCampaign: () => import("./long-campaign/rules"),
  // What the forge makes is an ordinary item, so its setting only opens the window.
  forge: () => Promise.resolve({ ruleSet: (base: Rules) => base }),
  formations: () => import("./formations/rules"),
  teamwork: () => import("./teamwork/rules"),
} satisfies Record<string, () => Promise<{ ruleSet: RuleSet }>>;

export type RuleSetName = keyof typeof RULE_SETS;

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[];

export async function rulesWith(names: readonly RuleSetName[]): Promise<Rules> {
  const loaded = await Promise.all(
    RULE_SET_NAMES.filter((name) => names.includes(name)).map(async (name) => (await RULE_SETS[name]()).ruleSet),
  );
  return loaded.reduce((rules, ruleSet) => ruleSet(rules), CORE_RULES);
}
