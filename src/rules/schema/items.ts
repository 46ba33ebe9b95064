import type { Effect } from "../effects/kind";
import {
  ABILITIES,
  ARMOUR_PLACES,
  ARMOUR_WEIGHTS,
  ASPECTS,
  DAMAGE_TYPES,
  EDGES,
  ENTITY_ACTIONS,
  FLOURISHES,
  MAX_LEVEL,
  MAX_SPIRIT,
  PERIODS,
  RARITIES,
  SCHOOLS,
  SHAPES,
  SIZES,
  SKILLS,
  SPELL_FORMS,
  SPELL_TARGETS,
  SUPPLIES,
  TAGS,
  TALENTS,
  TRIGGERS,
  WEAPON_PROPERTIES,
  WEAPON_TRAITS,
  type EntityAction,
  type Period,
  type Rarity,
  type SpellTarget,
} from "../vocabulary";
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
  integer,
  list,
  pageLink,
  picked,
  section,
  sentences,
  sprite,
  string,
  type Field,
  type SectionName,
} from "./fields";
import { modifierList } from "./modifiers";

export const MAX_QUANTITY = 9999;
export const MIN_ENTITY_DICE = 6;
const NEXUS_PRICE = 1000;
const ACTION_DIE: EntityAction[] = ["attack", "attack", "attack", "elemental", "elemental", "special"];

const entry = {
  description: html(),
  identifier: string("", { section: "advanced" }),
  /** The optional rule set that it is only for. */
  ruleSet: string(),
};

const goods = (encumbers: boolean, price = 1, rarity: Rarity = "common") => ({
  ...section("trade", {
    price: decimal(price, { unit: "money", relative: true }),
    rarity: choice(RARITIES, "Rarity", { initial: rarity }),
    quantity: count(1, { max: MAX_QUANTITY, perUnit: true }),
  }),
  ...section("advanced", {
    encumbers: boolean(encumbers),
    valuable: boolean(),
    keyItem: boolean(),
    /** In a town: part of a resident's special stock, which takes no slot. */
    resident: boolean(false, { perUnit: true }),
    modifiers: modifierList(),
    /** Modifiers that count only when the roller ticks them. */
    aids: modifierList(),
  }),
  page: pageLink("usePage"),
  /** Sundered or spoiled: it does nothing. */
  broken: boolean(false, { section: "state" }),
  ...entry,
});

const effects = (name: SectionName): Field<Effect[]> => ({ kind: "effects", initial: [], section: name });

/** A maximum of 0 is no limit. Uses in a fight are counted on its user, and the others in `usesSpent`. */
const limited = (name: SectionName, periods: readonly Period[] = PERIODS) => ({
  uses: group(
    {
      max: integer(0, { max: 100, label: periods.length > 1 ? "uses" : "usesAFight" }),
      per: choice(periods, "Period", { label: "period" }),
    },
    { section: name },
  ),
  usesSpent: count(0, { max: 100, perUnit: true, section: periods.length > 1 ? "state" : undefined }),
});

/** How a list of effects is delivered. */
const spell = (target: SpellTarget, name: SectionName) => ({
  target: choice(SPELL_TARGETS, "Target", { initial: target, section: name }),
  effects: effects("effects"),
  ...section("advanced", {
    chain: boolean(),
    /** An area that is a line, not a group. */
    line: boolean(),
    interrupt: boolean(),
    /** In a fight it takes two actions. */
    slow: boolean(),
  }),
});

/** The id of the item that it is set in. A holder that is gone leaves it loose. */
const holder = string("", { perUnit: true });
const damageType = choice(DAMAGE_TYPES, "Damage");
const passing = { section: "state", perUnit: true, incidental: true } as const;

const weapon = {
  ...section("attack", {
    damage: formula("1d6", { use: "scaling" }),
    damageType,
    plus: integer(0, { max: 10 }),
    strikes: integer(1, { min: 1, max: 20 }),
    properties: choices(WEAPON_PROPERTIES, "Property"),
  }),
  effects: effects("onHit"),
  ...limited("uses"),
  ...section("advanced", {
    attackBonus: bonus(),
    routine: integer(1, { max: 9 }),
    /** The damage with improvised ammunition. */
    improvised: formula("", { use: "scaling" }),
    /** How high `charge`, its damage bonus, can rise. */
    rising: integer(0, { max: 20 }),
    unreliable: integer(0, { max: 19 }),
    unbalanced: integer(0, { max: 19 }),
    keen: integer(0, { max: 19 }),
    /** How many allies must help to work it. */
    crew: integer(0, { max: 100 }),
    sweep: choice(["", ...SHAPES], "Shape"),
    /** The kind of damage whose resistance it ignores. */
    penetrates: choice(["", ...EDGES], "Damage"),
    edges: choices(EDGES, "Damage"),
    traits: choices(WEAPON_TRAITS, "Trait"),
    toolFor: choices(SKILLS, "Skill"),
  }),
  charge: integer(0, { max: 20, ...passing }),
  /** How many of the stack have been thrown in this fight. */
  thrown: integer(0, passing),
  jammed: boolean(false, passing),
  ...goods(true),
};

const crystal = {
  ...section("spell", { school: choice(SCHOOLS, "School"), mana: integer(1, { max: 20 }) }),
  ...spell("foe", "spell"),
  sustain: boolean(false, { section: "spell" }),
  ...limited("uses"),
  form: choice(["", ...SPELL_FORMS], "Form"),
  holder,
  ...goods(false),
};

const supplies = (name: SectionName) => ({
  supply: choice(["", ...SUPPLIES], "Supply", { section: name }),
  ...section("advanced", {
    /** How many nights' rations one unit is. */
    portions: integer(1, { min: 1, max: 100 }),
    /** The days that it keeps for. 0 is for ever. */
    keeps: integer(),
  }),
  ...section("state", { eaten: integer(), age: count() }),
});

const consumable = {
  ...spell("ally", "purpose"),
  ...section("advanced", { sustain: boolean(), reusable: boolean() }),
  ...limited("uses"),
  ...supplies("advanced"),
  ...goods(true),
};

const nexus = {
  aspect: choice(ASPECTS, "Damage", { section: "entity" }),
  entity: group(
    {
      hitDice: integer(MIN_ENTITY_DICE, { min: 1, max: 40, label: "entityDice" }),
      ac: integer(14, { max: 50 }),
      magicDefense: integer(10, { max: 50 }),
      attacks: list(
        group({
          name: string(),
          damage: formula("1d8", { use: "scaling" }),
          damageType,
          strikes: integer(1, { min: 1, max: 20 }),
          ranged: boolean(),
        }),
      ),
      sprite,
      ...section("advanced", {
        monster: string(),
        size: choice(SIZES, "Size", { initial: "large" }),
        tags: choices(TAGS, "Tag"),
      }),
    },
    { section: "entity" },
  ),
  specialName: string("", { section: "special" }),
  ...spell("foes", "special"),
  ...limited("advanced", ["fight"]),
  /** The action die, face by face. */
  faces: list(
    group({ action: choice(ENTITY_ACTIONS, "EntityAction") }),
    { section: "advanced" },
    ACTION_DIE.map((action) => ({ action })),
  ),
  /** Hit dice that are gone until the next town turn. */
  lost: count(0, { max: 40, section: "state" }),
  holder,
  ...goods(false, NEXUS_PRICE, "rare"),
};

const focus = {
  slots: integer(1, { max: 12, section: "sockets" }),
  /** What it adds to spells cast through it: to all of them, or to those of one damage type. */
  boost: group(
    {
      spellDamage: bonus(),
      spellCheck: bonus(),
      element: choice(["", ...DAMAGE_TYPES], "Damage", { blank: "Sheet.Any" }),
    },
    { section: "sockets" },
  ),
  ...goods(true),
};

const gear = {
  ...supplies("purpose"),
  toolFor: choices(SKILLS, "Skill", { section: "purpose" }),
  ...goods(true),
  ...section("purpose", { valuable: boolean(), keyItem: boolean(), modifiers: modifierList() }),
};

/** It does nothing unless a rule set makes it count. */
const armour = {
  ...section("protection", {
    defense: count(2, { max: 100 }),
    covers: choice(ARMOUR_PLACES, "Armour"),
    cumber: integer(0, { max: 8 }),
  }),
  heft: choice(ARMOUR_WEIGHTS, "Armour", { section: "advanced" }),
  worn: boolean(true, { section: "state" }),
  ...goods(true),
};

const characterClass = {
  ...section("class", {
    hitDie: integer(6, { min: 2, max: 20, unit: "die" }),
    ac: integer(10, { max: 50 }),
    manaPerLevel: integer(0, { max: 20 }),
    manaAbility: choice(["", ...ABILITIES], "Ability"),
    startingCrystals: integer(0, { max: 10 }),
  }),
  ...section("advanced", {
    /** It can't be taken until the GM unlocks it. */
    locked: boolean(),
    upgradeOf: string(),
    /** All that players are told of it while it is locked. */
    rumour: sentences("rumour"),
    titles: list(string()),
  }),
  /** The UUIDs of the features and powers that it grants. */
  features: list(string()),
  ...entry,
};

/** The identifier of the class that brought it, if one did. */
const grantedBy = string("", { perUnit: true });

const feature = {
  ...section("grants", {
    modifiers: modifierList({ label: "always" }),
    talents: choices(TALENTS, "Talent"),
    schools: choices(SCHOOLS, "School"),
    extra: choice(["", "anyone", "mages"], "Extra"),
  }),
  ...section("advanced", {
    training: group({
      chance: integer(0, { max: 6, label: "skillChance" }),
      perLevel: integer(0, { max: 6, label: "skillPerLevel" }),
      skills: choices(SKILLS, "Skill"),
    }),
    /** Its schools are a sideline: they give a non-mage a little mana, and cost a mage more. */
    borrowed: boolean(),
    grantedBy,
  }),
  ...entry,
};

/** One that costs no Spirit is a power, and needs no rule set. */
const technique = {
  ...section("technique", {
    spirit: integer(2, { max: MAX_SPIRIT, label: "spiritCost" }),
    flourish: choice(FLOURISHES, "Flourish"),
    free: boolean(false, { label: "takesNoAction" }),
    trigger: choice(["", ...TRIGGERS], "Trigger", { blank: "Trigger.command" }),
  }),
  ...spell("foe", "technique"),
  target: choice(SPELL_TARGETS, "Target", { section: "technique", label: "techniqueTarget" }),
  // These are for spells alone.
  chain: boolean(),
  interrupt: boolean(),
  slow: boolean(),
  ...limited("uses"),
  ...section("learning", {
    class: picked("baseClass", { label: "pickedBy" }),
    level: integer(1, { min: 1, max: MAX_LEVEL, label: "pickedAt" }),
  }),
  /** It is one of its owner's picks, and not a gift of the GM's. */
  isPick: boolean(false, { perUnit: true }),
  grantedBy,
  ...entry,
};

export const ITEM_SCHEMAS = {
  class: characterClass,
  feature,
  technique,
  weapon,
  crystal,
  nexus,
  focus,
  gear,
  armour,
  consumable,
};
