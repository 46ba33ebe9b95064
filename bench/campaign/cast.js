// The compendiums' actors as the rules see them.
import { rollMonsterHitPoints } from "../../src/rules/creatures/monsters.ts";
import { hero, mage, monster } from "../../tests/unit/support/arena.js";
import { actorDefaults, itemFrom, library } from "../../tests/unit/support/content.js";
import { prepared } from "../../tests/unit/support/town.js";
import { documentOf } from "../../tools/packs/compile.js";
import { uuidOf } from "../../tools/packs/sources.js";

const documents = new Map();

function read(slug) {
  if (!documents.has(slug)) {
    const { name, type, system, items } = documentOf(library, library.source(slug));
    const carried = items.map((item) => ({ ...itemFrom(item), id: item._id }));
    documents.set(slug, { name, type, system: actorDefaults(type, system), items: carried });
  }
  return structuredClone(documents.get(slug));
}

/** With a `die`, it rolls its hit points as a token does. */
export function monsterOf(slug, id = slug, die) {
  const { name, system, items } = read(slug);
  const max = die && !system.fixedHitPoints ? rollMonsterHitPoints(system, die) : system.hp.max;
  return monster({ ...system, id, name, items, hp: max, level: Math.floor(system.hitDice) });
}

/** The classes that have no ready hero. */
const RECRUITS = {
  summoner: () => mage("summoner", ["cure"], { abilities: { cha: 3, wis: 2, con: 1 }, items: ["sling"], hp: 6 }),
  dragoon: () => hero("dragoon", { abilities: { str: 3, con: 2, dex: 1 }, items: ["wood-axe"], hp: 10 }),
  "mana-engineer": () =>
    mage("mana-engineer", ["blaze"], { abilities: { int: 3, dex: 2, con: 1 }, items: ["hunting-bow"], hp: 8 }),
};

export function heroOf(slug) {
  if (slug in RECRUITS) return { ...RECRUITS[slug](), className: slug };
  const { name, system, items } = read(slug);
  const className = items.find(({ type }) => type === "class").identifier;
  return { ...hero(className, { abilities: system.abilities, hp: system.hp.max, name }), items, className };
}

export function preparedOf(slug) {
  const { name, type, system, items } = read(slug);
  return { ...prepared(type), ...system, name, items };
}

export const BESTIARY = [...library.sources.values()].filter(({ pack }) => pack === "bestiary");

export const FORMS = Object.fromEntries(
  BESTIARY.map((source) => [uuidOf(source), monsterOf(source.slug, uuidOf(source))]),
);
