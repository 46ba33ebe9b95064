// What a GM prepares: encounters, chests, people, places and quests.
import type { Enlisted } from "../campaign/roster";
import type { TokenState } from "../engine/board";
import { ABILITIES, DAMAGE_TYPES, INFLICTED, QUEST_STAGES, STEP_STAGES } from "../vocabulary";
import {
  boolean,
  choice,
  decimal,
  formula,
  group,
  html,
  integer,
  jsonList,
  link,
  list,
  optionalInteger,
  picked,
  section,
  sentences,
  sprite,
  string,
  type Link,
} from "./fields";

export const MAX_ROLLS = 20;
export const MAX_DAYS = 60;

const entry = { identifier: string("", { section: "advanced" }), description: html(), notes: html() };

/** With its items, this is what it pays, once. */
const hoard = {
  ...section("treasure", {
    gold: decimal(0, { unit: "money", label: "hoardGold" }),
    coins: formula("", { label: "hoardCoins" }),
    rolls: list(group({ table: link("table", { label: "rollTable" }), times: integer(1, { min: 1, max: MAX_ROLLS }) })),
  }),
  paid: boolean(false, { section: "state" }),
};

const setting = { backdrop: picked("backdrop"), music: picked("music") };

const encounter = {
  foes: list(
    group({
      actor: link("monster", { label: "foe" }),
      count: formula("1", { label: "howMany" }),
      /** They come only if the party's levels add up to this. */
      fromLevels: integer(0, { max: 100 }),
    }),
    { section: "foes" },
  ),
  /** Monsters that already stand on a map. */
  tokens: jsonList<Link>(),
  ...section("opening", {
    ...setting,
    surprise: choice(["", "party", "foe"], "Surprise"),
    certain: boolean(),
    line: sentences("openingLine"),
  }),
  ...hoard,
  /** Paid with its treasure, when the party gets past without a fight. */
  peaceXP: integer(0, { section: "treasure" }),
  /** Each of its monsters that has come to a fight. */
  roster: jsonList<Enlisted>(),
  /** What the dice of each of its foes came to. They are rolled once. */
  rolled: jsonList<{ line: string; count: number }>(),
  /** Its map tokens as they stood before the party first met them, for a reset. */
  asPlaced: jsonList<TokenState>(),
  /** The tokens of those who were still standing when its fight was broken off. */
  survivors: { ...jsonList<TokenState>(), incidental: true as const },
  /** The fight that it was last started in. */
  combat: string(),
  /** `subject` is a fingerprint of who fought, and is 0 until there has been a forecast. */
  forecast: group({
    subject: integer(0, { max: 2 ** 32 }),
    winRate: decimal(),
    deathRate: decimal(),
    meanRounds: decimal(),
  }),
  ...entry,
};

export const trapFields = {
  damage: formula("", { label: "trapDamage" }),
  damageType: choice(DAMAGE_TYPES, "Damage"),
  condition: choice(["", ...INFLICTED], "Condition", { label: "trapCondition" }),
  half: boolean(false, { label: "trapHalf" }),
};

const chest = {
  ...hoard,
  ...section("lock", { locked: boolean(false, { label: "hasLock" }), key: string() }),
  trap: group(
    { ...trapFields, save: choice(ABILITIES, "Ability", { initial: "dex", label: "trapSave" }), everyone: boolean() },
    { section: "trap" },
  ),
  ...section("state", { trapFound: boolean(), disarmed: boolean() }),
  ...entry,
};

const npc = {
  sprite,
  lines: list(group({ words: sentences("words"), choices: sentences("choices") }), {
    section: "speech",
    numberedFrom: 1,
  }),
  ...entry,
};

const wanderers = { encounters: link("table"), odds: integer(1, { max: 6 }) };

/** What towns and other places have in common. */
export const siteFields = {
  ...section("surroundings", { ...setting, scene: link("scene"), ...wanderers }),
  roads: list(group({ to: link("place"), days: integer(1, { max: MAX_DAYS }), ...wanderers }), { section: "roads" }),
  /** Where it is on the region map, in percent. */
  ...section("advanced", { x: optionalInteger({ max: 100 }), y: optionalInteger({ max: 100 }) }),
};

const place = {
  kind: choice(["dungeon", "wilds"], "Site", { section: "surroundings", label: "siteKind" }),
  ...siteFields,
  ...entry,
};

const quest = {
  ...section("quest", {
    giver: link("npc"),
    xp: integer(0, { label: "questXP" }),
    unlocks: picked("class"),
    showsReward: boolean(true),
    steps: list(group({ words: sentences("task"), stage: choice(STEP_STAGES, "Step") }), { numberedFrom: 1 }),
  }),
  ...hoard,
  stage: choice(QUEST_STAGES, "Quest", { section: "state" }),
  ...entry,
};

export const CAMPAIGN_SCHEMAS = { encounter, chest, npc, place, quest };
