// The compendiums as the rules would see them in a world that has imported everything.
import { parseHTML } from "linkedom";
import { rollMonsterHitPoints } from "../../src/rules/creatures/monsters.ts";
import { rowsOfHtml } from "../../src/rules/story/outline.ts";
import { scriptOf } from "../../src/rules/story/script.ts";
import { hero, mage, monster } from "../../tests/unit/support/arena.js";
import { actorDefaults, itemFrom, library } from "../../tests/unit/support/content.js";
import { prepared, town } from "../../tests/unit/support/town.js";
import { documentOf } from "../../tools/packs/compile.js";
import { idOf } from "../../tools/packs/sources.js";

const SOURCES = [...library.sources.values()];
export const sourcesOf = (kind) => SOURCES.filter((source) => source.kind === kind);
export const actorId = (slug) => `Actor.${idOf(slug)}`;
const BY_ID = new Map(SOURCES.map((source) => [idOf(source.slug).toLowerCase(), source]));
export const sourceAt = (uuid) => BY_ID.get(uuid.split(".").at(-1).toLowerCase());

const documents = new Map();

/** Links to a compendium's actors lead to the world's copies. */
export function documentNamed(slug) {
  if (!documents.has(slug)) {
    const json = JSON.stringify(documentOf(library, library.source(slug)));
    documents.set(slug, JSON.parse(json.replace(/Compendium\.[\w-]+\.[\w-]+\.(?=Actor\.)/g, "")));
  }
  return documents.get(slug);
}

const states = new Map();

function stateOf(slug) {
  const { name, type, system, items: carried } = documentNamed(slug);
  const items = carried.map((item) => ({ ...itemFrom(item), id: item._id }));
  const values = { ...actorDefaults(type, system), name, items };
  if (type === "monster") return monster({ ...values, hp: values.hp.max, level: Math.floor(values.hitDice) });
  if (type === "town") return { ...town(), ...values, hidden: false };
  if (type !== "character") return { ...prepared(type), ...values, hidden: true };
  const className = items.find((item) => item.type === "class").identifier;
  return { ...hero(className, { abilities: values.abilities, hp: values.hp.max, gold: values.gold, name }), items };
}

/** With a `die`, a monster rolls its hit points as a token does. */
export function actorOf(slug, id, die) {
  if (!states.has(slug)) states.set(slug, stateOf(slug));
  const actor = { ...structuredClone(states.get(slug)), id };
  const rolls = die && actor.type === "monster" && !actor.fixedHitPoints;
  const max = rolls && rollMonsterHitPoints(actor, die);
  return rolls ? { ...actor, hp: { value: max, max } } : actor;
}

/** The classes that have no ready hero. */
const RECRUITS = {
  summoner: () => mage("summoner", ["cure"], { abilities: { cha: 3, wis: 2, con: 1 }, items: ["sling"], hp: 6 }),
  dragoon: () => hero("dragoon", { abilities: { str: 3, con: 2, dex: 1 }, items: ["wood-axe"], hp: 10 }),
  "mana-engineer": () =>
    mage("mana-engineer", ["blaze"], { abilities: { int: 3, dex: 2, con: 1 }, items: ["hunting-bow"], hp: 8 }),
};

export const heroOf = (name) => (name in RECRUITS ? { ...RECRUITS[name](), name, id: name } : actorOf(name, name));

export const scriptIn = (html) => scriptOf(rowsOfHtml(parseHTML(`<html><body>${html}</body></html>`).document.body));

export const CHAPTERS = sourcesOf("JournalEntry")
  .filter(({ entry }) => entry.chapter)
  .sort((a, b) => a.entry.chapter - b.entry.chapter)
  .map(({ slug, entry: { chapter, name } }) => ({
    number: chapter,
    name,
    pages: documentNamed(slug).pages.map(({ _id, name: title, text }) => ({
      uuid: `JournalEntry.${idOf(slug)}.JournalEntryPage.${_id}`,
      name: title,
      chapter,
      script: scriptIn(text.content),
    })),
  }));
