// The catalogue's entries, and which of them a filter lets through.
import { classOf } from "../creatures/class-of";
import { lineOf, UPGRADE_LEVEL } from "../creatures/classes";
import type { Character } from "../creatures/types";
import type { Effect } from "../effects/kind";
import { KINDS } from "../effects/registry";
import { isCaster, knowsSchool } from "../magic/economy";
import { CORE_SCHEMAS } from "../schema";
import { defaultsOf, mapValues, type Schema } from "../schema/fields";
import { valueAt } from "../schema/values";
import { plainName } from "../text";
import type { DamageType, Rarity, School } from "../vocabulary";

export const LISTED_KINDS = [
  "class",
  "feature",
  "technique",
  "crystal",
  "nexus",
  "weapon",
  "focus",
  "armour",
  "consumable",
  "gear",
  "monster",
] as const;
export type ListedType = (typeof LISTED_KINDS)[number];

/** The stored fields that an entry is made from, so that no document has to be loaded to filter it. */
interface Indexed {
  school: School;
  price: number;
  rarity: Rarity;
  mana: number;
  level: number;
  hitDice: number;
  class: string;
  upgradeOf: string;
  features: string[];
  damageType: DamageType;
  aspect: DamageType;
  boost: { element?: DamageType | "" };
  effects: (Pick<Effect, "type"> & { damageType?: DamageType })[];
  defenses: { weak?: DamageType[] };
}

export const BROWSED_FIELDS = [
  "school",
  "price",
  "rarity",
  "mana",
  "level",
  "hitDice",
  "class",
  "upgradeOf",
  "features",
  "damageType",
  "aspect",
  "boost",
  "effects",
  "defenses",
] satisfies (keyof Indexed)[];

export interface Browsable extends Partial<Pick<Indexed, "school" | "price" | "rarity" | "level">> {
  uuid: string;
  name: string;
  type: ListedType;
  identifier: string;
  /** Its name, as a search is compared with it. */
  plain: string;
  /** What it deals or boosts, or what a monster is weak to. */
  elements: string[];
  /** The class that picks it, or that it is an upgrade of. */
  line: string;
  features: string[];
}

const DEFAULTS = mapValues<Schema, Partial<Indexed>>(CORE_SCHEMAS, (schema) => defaultsOf(schema));

function levelOf(type: ListedType, { mana, level, hitDice, upgradeOf }: Partial<Indexed>): number | undefined {
  if (type === "class") return upgradeOf ? UPGRADE_LEVEL : 1;
  return { crystal: mana, technique: level, monster: hitDice }[type as string];
}

/** A compendium stores only what differs from the defaults. */
export function browsable(listed: Pick<Browsable, "uuid" | "name" | "type" | "identifier">, system: object): Browsable {
  const { uuid, name, type, identifier } = listed;
  const values: Partial<Indexed> = Object.fromEntries(
    BROWSED_FIELDS.map((key) => [key, valueAt(system, key) ?? DEFAULTS[type]?.[key]]),
  );
  const { school, price, rarity, damageType, aspect, boost, effects = [], defenses, features = [] } = values;
  const dealt = effects.map((effect) => effect.damageType ?? KINDS.get(effect.type)?.fields.damageType?.initial);
  return {
    ...{ uuid, name, type, identifier, school, price, rarity, features },
    plain: plainName(name),
    level: levelOf(type, values),
    elements: [damageType, aspect, boost?.element, ...dealt, ...(defenses?.weak ?? [])].filter(Boolean).map(String),
    line: values.class ?? values.upgradeOf ?? "",
  };
}

export interface Sought {
  words: string;
  kind: string;
  school: string;
  element: string;
  rarity: string;
  /** The most that it may be. */
  price?: number;
  level?: number;
  user?: Character;
}

function mayUse(hero: Character, { type, school, line, identifier }: Browsable): boolean {
  const own = classOf(hero);
  switch (type) {
    case "crystal":
      return school !== undefined && knowsSchool(hero, school);
    case "nexus":
    case "focus":
      return isCaster(hero);
    case "class":
      return identifier !== own?.identifier && (!line || line === own?.identifier);
    case "technique":
      return !line || (own !== undefined && line === lineOf(own));
    default:
      return type !== "monster";
  }
}

const isWithin = (value: number | undefined, most: number | undefined): boolean =>
  most === undefined || (value !== undefined && value <= most);

/** Names that start with the search come first, so that "wand" means Wand, and not Ember Wand. */
export function sift(entries: readonly Browsable[], sought: Sought): Browsable[] {
  const { kind, school, element, rarity, price, level, user } = sought;
  const typed = plainName(sought.words);
  const words = typed.split(" ");
  const found = entries.filter(
    (entry) =>
      (!kind || entry.type === kind) &&
      (!school || entry.school === school) &&
      (!rarity || entry.rarity === rarity) &&
      (!element || entry.elements.includes(element)) &&
      isWithin(entry.price, price) &&
      isWithin(entry.level, level) &&
      words.every((word) => entry.plain.includes(word)) &&
      (!user || mayUse(user, entry)),
  );
  return [
    ...found.filter(({ plain }) => plain.startsWith(typed)),
    ...found.filter(({ plain }) => !plain.startsWith(typed)),
  ];
}

/** Leaves out the classes that have yet to be earned, and whatever only they bring or pick. */
export function withoutSecrets(entries: Browsable[], isSecret: (entry: Browsable) => boolean): Browsable[] {
  const secret = entries.filter(isSecret);
  const open = new Set(entries.flatMap((entry) => (isSecret(entry) ? [] : entry.features)));
  const hidden = new Set(secret.flatMap(({ uuid, features }) => [uuid, ...features.filter((one) => !open.has(one))]));
  const lines = new Set(secret.map(({ identifier }) => identifier));
  return entries.filter(({ uuid, line }) => !hidden.has(uuid) && !lines.has(line));
}
