import { activeRuleSets, activeVariants, isAvailable, rulesLoaded } from "../../../actions/records/rules-in-force";
import type { Character, Creature } from "../../../rules/creatures/types";
import type { Draft } from "../../../rules/engine/draft";
import type { Request } from "../../../rules/engine/requests";
import type { ItemState } from "../../../rules/items/types";
import type { RuleSetName } from "../../../variants";
import type { Command, Commands } from "./commands";
import type { Entry } from "./menu";
import type { MenuEntry } from "./prompts";
import { button, type Button, type Chip, type Gauge, type Group, type Section } from "./widgets";

/** Where a figure stands on the battle screen: in which block of its side, how far back from the enemy, and how far down. */
export interface Footing {
  block: string;
  /** Blocks stand in this order from the enemy. One with a caption has its bounds drawn. */
  place?: number;
  caption?: string;
  depth: number;
  lane: number;
  note?: string;
}

/** Something that a growing hero picks one of. */
export interface GrowthPick {
  title: string;
  options: ItemState[];
  /** The option that they have already. */
  held?: ItemState;
  /** Why that can't be changed just now, if it can't. */
  fixed?: string;
}

export interface Picks {
  each: GrowthPick[];
  /** Given the options that are new to the hero. */
  request(chosen: ItemState[]): Request;
}

/** What an optional rule set adds to the interface. */
export interface Extension {
  side?(draft: Draft, creature: Creature): Group[];
  /** The page of the party sheet's tab that its definition names. */
  partyPage?(draft: Draft): Section[];
  /** What the buttons that `buttonsOf` makes do. */
  commands?: Commands<Actor.Implementation>;
  /** What a creature can do under it, on its sheet and on the battle screen alike. */
  moves?(draft: Draft, creature: Creature): Entry[];
  /** Entries for an item's menu, and buttons for its sheet. */
  forItem?(item: Item.Implementation): Entry[];
  /** What a hero picks under it, at their level and in their class. */
  picks?(draft: Draft, hero: Character): Promise<Picks>;
  /** Pools that are shown under HP and mana. */
  gauges?(draft: Draft, creature: Creature): Gauge[];
  itemTags?(item: ItemState): Chip[];
  /** What it adds to the battle screen: to the Move and Techniques lists, and as commands of its own. */
  battle?(draft: Draft, creature: Creature): Partial<Record<"places" | "techniques" | "commands", Entry[]>>;
  /** What can still be done once a side is beaten. */
  lastResorts?(draft: Draft): Entry[];
  footing?(draft: Draft, creature: Creature): Footing;
  status?(draft: Draft): string;
  /** Entries for the GM's tools menu. */
  tools?(): MenuEntry[];
}

const loaded = new Map<string, Extension>();

/** Every window awaits this before it draws. */
export async function loadExtensions(): Promise<void> {
  await rulesLoaded();
  await Promise.all(activeVariants().map(async ({ name, ui }) => ui && loaded.set(name, (await ui()).extension)));
}

export const extensionOf = (name: string): Extension | undefined =>
  isAvailable({ ruleSet: name }) ? loaded.get(name) : undefined;

/** What the rule sets that are on add at one point, in their order. */
export const fromExtensions = <T>(added: (extension: Extension) => T[] | undefined): T[] =>
  activeRuleSets().flatMap((name) => added(loaded.get(name) ?? {}) ?? []);

export const extraGauges = (draft: Draft, creature: Creature): Gauge[] =>
  fromExtensions((extension) => extension.gauges?.(draft, creature));

/** Takes the type of a rule set's commands, and gives the way to make buttons for them. */
export const buttonsOf =
  <Own>(ruleSet: RuleSetName) =>
  (name: keyof Own & string, key: string, more?: Partial<Button>): Button =>
    button("ruleSet", key, { value: `${ruleSet}.${name}`, ...more });

export const runExtension: Command<Actor.Implementation> = (actor, click) => {
  const [ruleSet = "", name = ""] = click.value.split(".");
  return extensionOf(ruleSet)?.commands?.[name]?.(actor, click);
};
