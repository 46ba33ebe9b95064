import { activeRuleSets, rulesLoaded } from "../../actions/rules-in-force";
import type { Creature } from "../../rules/creatures/types";
import type { Table } from "../../rules/engine/table";
import type { RuleSetName } from "../../rules/variants";
import type { Entry } from "../battle/menu";
import type { Commands } from "../kit/dispatch";
import type { Footing } from "../battle/stage";
import type { MenuEntry } from "../kit/prompts";
import type { Group, Section } from "../kit/widgets";

/** What an optional rule set adds to the interface. */
export interface Extension {
  side?(table: Table, creature: Creature): Group[];
  partyPage?: { tab: string; sections(table: Table): Section[] };
  commands?: Commands<Actor.Implementation>;
  /** What a creature can do under it, on its sheet and on the battle screen alike. */
  moves?(table: Table, creature: Creature): Entry[];
  /** Entries for an item's menu, and buttons for its sheet. */
  forItem?(item: Item.Implementation): MenuEntry[];
  /** What it adds to the battle screen: to the Move list, and as commands of its own. */
  battle?(table: Table, creature: Creature): Partial<Record<"places" | "commands", Entry[]>>;
  /** What can still be done once a side is beaten. */
  lastResorts?(table: Table): Entry[];
  footing?(table: Table, creature: Creature): Footing;

  status?(table: Table): string;
  /** Entries for the GM's tools menu. */
  tools?(): MenuEntry[];
}

const EXTENSIONS: Partial<Record<RuleSetName, () => Promise<{ extension: Extension }>>> = {
  signatureWeapons: () => import("./signature-weapons"),
  homunculiths: () => import("./homunculiths"),
  fudgeMagic: () => import("./fudge-magic"),
  forge: () => import("./forge"),
  armourCounts: () => import("./armour"),
  shakingItOff: () => import("./shaking-it-off"),
  takingTwenty: () => import("./taking-twenty"),
  stunts: () => import("./stunts"),
  sundering: () => import("./sundering"),
  livingSpells: () => import("./living-spells"),
  sharedXP: () => import("./shared-xp"),
  crafting: () => import("./crafting"),
  longCampaign: () => import("./long-campaign"),
  formations: () => import("./formations"),
  teamwork: () => import("./teamwork"),
};

/** The schema fields that the sheets show only under a rule set. */
const OPTIONAL_FIELDS: Partial<Record<RuleSetName, string[]>> = {
  signatureWeapons: ["signature", "unarmedSignature", "family"],
  homunculiths: ["magicDie", "magicPoints", "rolledCost"],
  formations: ["extend", "line", "mounted"],
  teamwork: ["team"],
  fudgeMagic: ["tally"],
  forge: [
    "keen",
    "edges",
    "penetrates",
    "traits",
    "crew",
    "aids",
    "portions",
    "keeps",
    "age",
    "reusable",
    "broken",
    "extend",
    "mounted",
  ],
  armourCounts: ["defense", "edges"],
  sundering: ["hardness", "durability", "wear", "broken"],
  stunts: ["glides"],
  livingSpells: ["temper"],
  sharedXP: ["xpCost"],
  crafting: ["teaches", "complexity"],
};

export function fieldsNotInUse(): string[] {
  const used = activeRuleSets().flatMap((name) => OPTIONAL_FIELDS[name] ?? []);
  return Object.values(OPTIONAL_FIELDS)
    .flat()
    .filter((field) => !used.includes(field));
}

export const entriesFor = async (item: Item.Implementation): Promise<MenuEntry[]> =>
  (await activeExtensions()).flatMap((extension) => extension.forItem?.(item) ?? []);

export async function activeExtensions(): Promise<Extension[]> {
  await rulesLoaded();
  const loaded = await Promise.all(activeRuleSets().flatMap((name) => EXTENSIONS[name]?.() ?? []));
  return loaded.map(({ extension }) => extension);
}
