import type { Extension } from "../apps/shared/kit/extensions";
import type { RuleSet } from "../rules/rule-set";
import type { Rest } from "../rules/schema/fields";
import type { VariantFields } from "../rules/schema/stores";

/** Everything about an optional rule set. Its setting's labels are `Setting.<name>` in `lang/`. */
export interface Variant<Name extends string = string> {
  /** The name of its setting, and the key of its data. */
  name: Name;
  /** It is one of the world's magic rules, instead of a switch. Its pool is kept while others are in force. */
  magic?: { poolClearedBy: Rest };
  /** It counts only under the usual magic rules. */
  onlyWithCrystals?: true;
  /** The tab that it adds to the party sheet. */
  partyTab?: string;
  /** What it stores. That loads at start-up, and is kept while the rule set is off. */
  fields?: Record<string, VariantFields<NoInfer<Name>>>;
  rules?: () => Promise<{ ruleSet: RuleSet }>;
  ui?: () => Promise<{ extension: Extension }>;
}

export const defineVariant = <Name extends string>(variant: Variant<Name>): Variant<Name> => variant;
