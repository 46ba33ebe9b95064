import { activeRuleSets, rulesLoaded } from "../../actions/rules-in-force";
import type { Creature } from "../../rules/creatures/types";
import type { Table } from "../../rules/engine/table";
import type { RuleSetName } from "../../rules/variants";
import type { Commands } from "../kit/dispatch";
import type { Entry } from "../battle/entries";
import type { Footing } from "../battle/stage";
import type { MenuEntry } from "../kit/prompts";
import type { Group, Section } from "../kit/widgets";

/** What an optional rule set adds to the interface. */
export interface Extension {
  side?(table: Table, creature: Creature): Group[];
  partyPage?: { tab: string; sections(table: Table): Section[] };
  commands?: Commands<Actor.Implementation>;
  /** What it adds to the battle screen: to the Move and Skills lists, and as commands of its own. */
  battle?(table: Table, creature: Creature): Partial<Record<"moves" | "skills" | "commands", Entry[]>>;
  /** What can still be done once a side is beaten. */
  lastResorts?(table: Table): Entry[];
  footing?(table: Table, creature: Creature): Footing;
  /** Those who act on this creature's turn. */
  sharesTurn?(table: Table, creature: Creature): Creature[];
  status?(table: Table): string;
  /** Entries for the GM's tools menu. */
  tools?(): MenuEntry[];
}

const EXTENSIONS: Partial<Record<RuleSetName, () => Promise<{ extension: Extension }>>> = {
  signatureWeapons: () => import("./signature-weapons"),
  homunculiths: () => import("./homunculiths"),
  formations: () => import("./formations"),
  teamwork: () => import("./teamwork"),
};

/** The schema fields that mean something only under a rule set. */
export const OPTIONAL_FIELDS: Partial<Record<RuleSetName, string[]>> = {
  signatureWeapons: ["signature", "unarmedSignature", "family"],
  homunculiths: ["magicDie", "magicPoints", "rolledCost"],
  formations: ["extend", "line", "mounted"],
  teamwork: ["team"],
};

export async function activeExtensions(): Promise<Extension[]> {
  await rulesLoaded();
  const loaded = await Promise.all(activeRuleSets().flatMap((name) => EXTENSIONS[name]?.() ?? []));
  return loaded.map(({ extension }) => extension);
}
