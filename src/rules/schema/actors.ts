import type { PaidButton } from "../campaign/finds";
import type { Recruit } from "../creatures/types";
import type { Delve } from "../delving/state";
import type { Page } from "../party/book";
import { storyFields } from "../story/state";
import {
  AILMENTS,
  AIMS,
  ATTITUDES,
  DAMAGE_TYPES,
  DANGERS,
  DEFENSE_TYPES,
  MAX_ABILITY,
  MAX_LEVEL,
  PLACES,
  POSITIONS,
  SIZES,
  TAGS,
} from "../vocabulary";
import { siteFields } from "./campaign";
import {
  bonus,
  boolean,
  choice,
  choices,
  count,
  decimal,
  formula,
  group,
  html,
  image,
  integer,
  jsonList,
  link,
  list,
  monsterLink,
  optionalInteger,
  ownItem,
  section,
  sentences,
  sprite,
  string,
  type Field,
  type SectionName,
} from "./fields";
import { PREPARED_SCHEMAS } from "./prepared-types";
import type { VariantValues } from "./stores";
import { valueAt } from "./values";

const texts = { description: html(), notes: html() };
const identifier = string("", { section: "advanced" });
const gold = (name?: SectionName, label?: string) => decimal(0, { counted: true, unit: "money", section: name, label });

/** Each rule set adds a group of its own here. */
const marks: Field<VariantValues> = group({});

/** Bookkeeping for the fight that a creature is in. */
export const fightFields = {
  combat: string(),
  position: choice(POSITIONS, "Position"),
  usedThisRound: list(string()),
  usedThisFight: list(string()),
  /** The ids of the slow spells that it has begun to cast. */
  begun: list(string()),
  marks,
  /** Tokens that change whenever it acts or is hit, so that offers can expire. */
  lastAct: string(),
  lastHit: string(),
  /** It has been at 0 HP since the rules last looked. */
  fallen: boolean(),
  /** Time has passed since it died. */
  longDead: boolean(),
  /** How many town turns have passed since then. */
  weeksDead: integer(),
  /** For a boss: how many phases have begun, and how many steps of this one's pattern it has taken. */
  phase: integer(),
  step: integer(),
  /** The damage type that would spoil the step that it is winding up for, and whether some has. */
  spoiledBy: string(),
  spoiled: boolean(),
  lastAttacker: string(),
  /** Standing orders: the weapons in hand, the ally guarded, the interrupt armed, and whether to parry. */
  held: list(string()),
  guarding: string(),
  armed: string(),
  parries: boolean(true),
};
const fight = group(fightFields, { incidental: true });

const hitPoints = (value: SectionName, max: SectionName) =>
  group({ value: count(0, { section: value, label: "hp" }), max: count(0, { section: max, label: "maxHP" }) });

const defenses = (name: SectionName) =>
  group(
    {
      weak: choices(DEFENSE_TYPES, "Damage"),
      resist: choices(DEFENSE_TYPES, "Damage"),
      immune: choices(DEFENSE_TYPES, "Damage"),
      conditions: choices(AILMENTS, "Condition", { label: "immunities" }),
    },
    { section: name },
  );

const mounted = boolean(false, { section: "state" });
const ability = integer(0, { min: -MAX_ABILITY, max: MAX_ABILITY });

/** What was spent under each of the magic rules that are not in force. Each such rule set adds its own. */
const spentUnder: Field<Record<string, number>> = group({
  crystals: count(0, { clearedBy: "night", label: "spentUnder" }),
});

/** Characters and retainers have the same fields, so that a promotion loses nothing. They show different ones. */
function person(type: "character" | "retainer") {
  const only = (shown: typeof type, name: SectionName) => (shown === type ? name : undefined);
  const firstLevel = Number(type === "character");
  return {
    level: integer(firstLevel, { min: firstLevel, max: MAX_LEVEL, relative: true, section: "progress" }),
    xp: count(0, { section: only("character", "progress") }),
    abilities: group(
      { str: ability, dex: ability, con: ability, int: ability, wis: ability, cha: ability },
      { section: only("character", "abilities") },
    ),
    hp: hitPoints("vitals", "vitals"),
    mana: group({
      value: count(0, { section: "vitals", label: "manaLeft" }),
      temp: count(0, { section: "state", label: "tempMana" }),
    }),
    gold: gold("vitals"),
    ...section(only("retainer", "service"), {
      /** Null for someone who is not a retainer, or whom the GM runs. */
      loyalty: optionalInteger({ max: 6 }),
      upkeep: decimal(1 - firstLevel, { unit: "money" }),
    }),
    bonuses: group({ ac: bonus({ label: "acBonus" }), mana: bonus({ label: "manaBonus" }) }, { section: "advanced" }),
    benched: boolean(false, { section: only("character", "advanced") }),
    defenses: defenses("advanced"),
    /** It has used this town turn's one task. */
    busy: boolean(false, { section: only("character", "state"), clearedBy: "week" }),
    employer: string(),
    spentUnder,
    /** What was spent beyond a maximum that has since fallen. It is still spent if that rises again. */
    manaOwed: integer(0, { clearedBy: "fullRest", incidental: true }),
    mounted,
    sprite,
    fight,
    identifier,
    ...texts,
  };
}

const step = group({
  item: ownItem({ label: "move" }),
  target: choice(AIMS, "Aim", { label: "aim", when: ({ item }) => item }),
  windUp: boolean(false, { when: ({ item }) => !item }),
  phase: integer(1, { min: 1, max: 20 }),
  spoiledBy: choice(["", ...DAMAGE_TYPES], "Damage", { when: ({ item, windUp }) => !item && windUp }),
  calls: link("monster"),
  callCount: formula("1", { label: "howMany", when: ({ calls }) => valueAt(calls, "uuid") }),
  line: string("", { label: "spoken" }),
  repeats: boolean(),
});

const phase = group({
  atPercent: integer(50, { max: 99 }),
  becomes: monsterLink(),
  /** That monster's name, to say what is missing once it has been deleted. */
  formName: string("", { label: "becomes", when: () => false }),
  restores: integer(0, { max: 100, when: ({ becomes }) => !becomes }),
  line: string("", { label: "spoken" }),
});

const monster = {
  ...section("combat", {
    hitDice: decimal(1, { max: 100 }),
    ac: integer(10, { max: 50 }),
    magicDefense: integer(10, { max: 50 }),
    morale: integer(4, { max: 6 }),
  }),
  hp: hitPoints("state", "combat"),
  ...section("encounter", {
    size: choice(SIZES, "Size", { initial: "medium" }),
    appearing: formula("1"),
    tags: choices(TAGS, "Tag"),
  }),
  defenses: defenses("defenses"),
  loot: group(
    { coins: formula(), table: string(), chance: integer(0, { max: 6, label: "lootChance" }), steal: string() },
    { section: "loot" },
  ),
  ...section("boss", {
    boss: boolean(),
    pattern: list(step, { numberedFrom: 1 }),
    phases: list(phase, { numberedFrom: 2 }),
  }),
  ...section("advanced", {
    hitDiceModifier: bonus(),
    fixedHitPoints: boolean(),
    danger: choice(["", ...DANGERS], "Danger"),
  }),
  gold: gold("advanced"),
  attitude: choice(ATTITUDES, "Attitude", { initial: "hostile", section: "state" }),
  /** Its own id, once it has paid its spoils. A token inherits its actor's fields, so a tick would not do. */
  paidAs: string("", { incidental: true }),
  /** Likewise, once it has been robbed, and once that was of its coins. */
  robbedAs: string(),
  coinlessAs: string(),
  /** The monster that a phase has turned it into, and what its earlier forms were worth. */
  form: string(),
  formerXP: integer(),
  /** The weapons of its earlier forms that it still carries, and doesn't use. */
  stowed: list(string()),
  /** While a linked token is in another form: what its actor was, and the items that it had and will have again. */
  firstForm: jsonList<object>(),
  putAway: list(string()),
  /** The worth of what the party has handed it, which gives no XP when it is taken back. */
  gifts: decimal(0, { counted: true, label: "gold" }),
  mounted,
  sprite,
  fight,
  identifier,
  ...texts,
};

const summon = {
  /** The numbers on its hit dice. Empty while it is not out. */
  dice: list(integer(1, { min: 1, max: 100 }), { section: "state" }),
  /** The UUID of its nexus, from which everything else about it comes. */
  nexus: string(),
  sprite,
  fight,
  ...texts,
};

const party = {
  ...section("world", { dark: boolean(true) }),
  ...section("state", {
    /** Minutes since the campaign began. */
    clock: count(),
    torch: integer(0, { max: 100, relative: true }),
    /** The last time that passed was a night's sleep. */
    resting: boolean(),
    session: integer(),
    inSession: boolean(),
    xp: count(0, { label: "xpWaiting" }),
  }),
  /** "dungeonTurn" or "travelTurn", whichever it last took. */
  lastTurn: string("", { incidental: true }),
  gold: gold("state"),
  place: choice(PLACES, "Place"),
  town: string(),
  /** The town or other place that it is at, or that it has set out from. */
  location: string(),
  /** On a road: where to, and how many days are behind it. */
  journey: group({ to: string(), days: integer() }),
  /** The picture under the region map. */
  map: image(),
  torchbearer: string("", { incidental: true }),
  /** The treasure buttons in journals that have paid. Those paid under data format 3 are in `found`. */
  finds: jsonList<PaidButton>(),
  found: list(string()),
  /** How many town turns have passed. */
  week: count(),
  encounters: string("crater-country-encounters"),
  unlocked: list(string()),
  book: { ...jsonList<Page>(), incidental: true as const },
  story: group(storyFields),
  /** The scene that it is exploring, and what it remembers of each. */
  delving: string(),
  delves: jsonList<Delve>(),
  drawn: list(string(), { section: "advanced" }),
  identifier,
  ...texts,
};

const stockDice = (initial = "") => formula(initial, { use: "stock" });

const price = (initial: number) => decimal(initial, { unit: "money" });

const town = {
  keeper: group(
    {
      face: { ...sprite, section: "keeper", label: "keeperFace" },
      name: string("", { label: "keeperName" }),
      greeting: sentences("greeting"),
    },
    { section: "keeper" },
  ),
  ...section("services", {
    inn: boolean(),
    innPrice: price(1),
    temple: boolean(),
    curePrice: price(10),
    raisePrice: price(200),
  }),
  /** A travelling merchant, who is on no map and trades only where a page brings them. */
  roams: boolean(false, { section: "keeper" }),
  ...siteFields,
  ...section("stock", {
    uncommonDice: stockDice("1d6"),
    /** Blank for a small town, with its one rare slot. */
    rareDice: stockDice(),
    recruitDice: stockDice("1d3"),
    specials: list(group({ item: string(), dice: formula("1d6", { use: "stock", label: "howMany" }) })),
  }),
  bulkLimit: integer(6, { min: 1, section: "advanced" }),
  tables: group({ common: string("common-goods"), uncommon: string("uncommon-goods"), rare: string("rare-goods") }),
  soldOut: list(string()),
  recruits: jsonList<Recruit>(),
  identifier,
  ...texts,
};

export const ACTOR_SCHEMAS = {
  character: person("character"),
  retainer: person("retainer"),
  monster,
  town,
  summon,
  party,
  ...PREPARED_SCHEMAS,
};
