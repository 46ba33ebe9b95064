import { activeRuleSets, rulesLoaded } from "../../actions/world/rules-in-force";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import type { RuleSetName } from "../../variants";
import type { Footing } from "../battle/stage";
import type { Commands } from "./kit/dispatch";
import type { Entry } from "./kit/menu";
import type { MenuEntry } from "./kit/prompts";
import type { Group, Section } from "./kit/widgets";

/** What an optional rule set adds to the interface. */
export interface Extension {
  side?(draft: Draft, creature: Creature): Group[];
  partyPage?: { tab: string; sections(draft: Draft): Section[] };
  commands?: Commands<Actor.Implementation>;
  /** What a creature can do under it, on its sheet and on the battle screen alike. */
  moves?(draft: Draft, creature: Creature): Entry[];
  /** Entries for an item's menu, and buttons for its sheet. */
  forItem?(item: Item.Implementation): MenuEntry[];
  /** What it adds to the battle screen: to the Move list, and as commands of its own. */
  battle?(draft: Draft, creature: Creature): Partial<Record<"places" | "commands", Entry[]>>;
  /** What can still be done once a side is beaten. */
  lastResorts?(draft: Draft): Entry[];
  footing?(draft: Draft, creature: Creature): Footing;

  status?(draft: Draft): string;
  /** Entries for the GM's tools menu. */
  tools?(): MenuEntry[];
}

const EXTENSIONS: Partial<Record<RuleSetName, () => Promise<{ extension: Extension }>>> = {
  signatureWeapons: () => import("../../variants/signature-weapons/ui"),
  homunculiths: () => import("../../variants/homunculiths/ui"),
  fudgeMagic: () => import("../../variants/fudge-magic/ui"),
  forge: () => import("../../variants/forge/ui"),
  armourCounts: () => import("../../variants/armour-counts/ui"),
  shakingItOff: () => import("../../variants/shaking-it-off/ui"),
  takingTwenty: () => import("../../variants/taking-twenty/ui"),
  stunts: () => import("../../variants/stunts/ui"),
  sundering: () => import("../../variants/sundering/ui"),
  livingSpells: () => import("../../variants/living-spells/ui"),
  sharedXP: () => import("../../variants/shared-xp/ui"),
  crafting: () => import("../../variants/crafting/ui"),
  longCampaign: () => import("../../variants/long-campaign/ui"),
  formations: () => import("../../variants/formations/ui"),
  teamwork: () => import("../../variants/teamwork/ui"),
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
