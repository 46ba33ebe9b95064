import { addExactly } from "../../../src/rules/money.ts";
import { copyData } from "../../../src/rules/schema/fields.ts";

const classOf = ({ items }) => items.find(({ type }) => type === "class");

function applyOne(actors, difference) {
  const { op, doc, path, parent, type, id, data } = difference;
  if (type === "Actor") actors[id] = data;
  else if (type) {
    const list = type === "Item" ? "items" : "effects";
    actors[parent][list] = [
      ...actors[parent][list].filter((other) => other.id !== id),
      ...(op === "create" ? [data] : []),
    ];
  } else {
    const [actor, item] = doc.split(".Item.");
    const keys = path.replace("system.", "").split(".");
    const key = keys.pop();
    const document = item ? actors[actor].items.find((other) => other.id === item) : actors[actor];
    const holder = keys.reduce((group, name) => (group[name] ??= {}), document);
    holder[key] = op === "add" ? addExactly(holder[key] ?? 0, difference.by) : difference.to;
  }
}

/** Stands in for the database, and for the data models that work out what isn't stored. */
export function applyDifferences(actors, differences, rules) {
  const before = { ...actors };
  for (const id of new Set(differences.map(({ doc, parent }) => (doc ?? parent).split(".Item.")[0])))
    if (id) actors[id] = copyData(actors[id]);
  for (const difference of differences) applyOne(actors, copyData(difference));
  for (const [id, was] of Object.entries(before)) {
    const actor = actors[id];
    if (actor === was || !["character", "retainer"].includes(actor.type)) continue;
    // A list of items that is read once keeps its summary.
    actor.items = [...actor.items];
    actor.mana.max = Math.max(0, was.mana.max + rules.magic.maxMana(actor) - rules.magic.maxMana(was));
    if (classOf(actor)?.id !== classOf(was)?.id)
      Object.assign(actor, { hitDie: classOf(actor).hitDie, ac: classOf(actor).ac });
    if (actor.type !== was.type) actor.magicDefense = null;
  }
}
