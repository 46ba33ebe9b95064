import { activeRuleSets, rulesLoaded } from "../../actions/rules-in-force";
import type { Creature } from "../../rules/creatures/types";
import type { Table } from "../../rules/engine/table";
import type { RuleSetName } from "../../rules/variants";
import type { Commands } from "../kit/dispatch";
import type { MenuEntry } from "../kit/prompts";
import type { Group, Section } from "../kit/widgets";

/** What an optional rule set adds to the interface. */
export interface Extension {
  side?(table: Table, creature: Creature): Group[];
  partyPage?: { tab: string; sections(table: Table): Section[] };
  commands?: Commands<Actor.Implementation>;
  /** Entries for the GM's tools menu. */
  tools?(): MenuEntry[];
}

const EXTENSIONS: Partial<Record<RuleSetName, () => Promise<{ extension: Extension }>>> = {
  signatureWeapons: () => import("./signature-weapons"),
  homunculiths: () => import("./homunculiths"),
};

/** The schema fields that mean something only under a rule set. */
export const OPTIONAL_FIELDS: Partial<Record<RuleSetName, string[]>> = {
  signatureWeapons: ["signature", "unarmedSignature", "family"],
  homunculiths: ["magicDie", "magicPoints", "rolledCost"],
};

export async function activeExtensions(): Promise<Extension[]> {
  await rulesLoaded();
  const loaded = await Promise.all(activeRuleSets().flatMap((name) => EXTENSIONS[name]?.() ?? []));
  return loaded.map(({ extension }) => extension);
}
