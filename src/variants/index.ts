import { CORE_RULES, type Rules } from "../rules/rule-set";
import armourCounts from "./armour-counts";
import crafting from "./crafting";
import forge from "./forge";
import formations from "./formations";
import fudgeMagic from "./fudge-magic";
import homunculiths from "./homunculiths";
import livingSpells from "./living-spells";
import longCampaign from "./long-campaign";
import shakingItOff from "./shaking-it-off";
import sharedXP from "./shared-xp";
import signatureWeapons from "./signature-weapons";
import stunts from "./stunts";
import sundering from "./sundering";
import takingTwenty from "./taking-twenty";
import teamwork from "./teamwork";
import techniques from "./techniques";
import whiteMagicUsesWis from "./white-magic-uses-wis";

/** Every optional rule set, in the order in which they apply. */
export const VARIANTS = [
  whiteMagicUsesWis,
  signatureWeapons,
  homunculiths,
  fudgeMagic,
  armourCounts,
  shakingItOff,
  takingTwenty,
  stunts,
  sundering,
  livingSpells,
  sharedXP,
  crafting,
  longCampaign,
  forge,
  formations,
  teamwork,
  techniques,
];

export type RuleSetName = (typeof VARIANTS)[number]["name"];

/** The core rules with these rule sets over them. Each loads only when it is wanted. */
export async function rulesWith(names: readonly string[]): Promise<Rules> {
  const loaded = await Promise.all(
    VARIANTS.flatMap(({ name, rules }) => (names.includes(name) && rules ? rules() : [])),
  );
  return loaded.reduce((rules, { ruleSet }) => ruleSet(rules), CORE_RULES);
}
