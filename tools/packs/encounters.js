// Who an encounter is made of.
import { figuresOn } from "./layout.js";
import { idOf } from "./sources.js";

/** @import { Library } from "./library.js" */
/** @import { Entry } from "./sources.js" */

const XP_PER_HIT_DIE = 100;

/** With all its forms. @param {Library} library @param {string} slug @returns {number} */
function hitDiceOf(library, slug) {
  const { hitDice, phases = [] } = /** @type {{ hitDice: number, phases?: { becomes?: string }[] }} */ (
    library.source(slug).entry.system
  );
  return phases.reduce((sum, { becomes }) => sum + (becomes ? hitDiceOf(library, becomes.slice(1)) : 0), hitDice);
}

/** `tokens: the-hollow-star ar` is whoever stands on each a and r of that map. @param {Library} library @param {Entry} entry */
export function placedFor(library, { tokens = "" }) {
  const [map, marks] = tokens.split(" ");
  const figures = map ? figuresOn(map, library.source(map).entry).filter(({ mark }) => marks.includes(mark)) : [];
  if (map && !figures.length) throw new Error(`Nothing stands on ${tokens}.`);
  return figures.map(({ id, who }) => ({ who, uuid: `Scene.${idOf(map)}.Token.${id}` }));
}

/** Getting past is worth what beating them is. @param {Library} library @param {Entry} entry */
export function castOf(library, entry) {
  const placed = placedFor(library, entry);
  const foes = /** @type {{ actor: string, count?: string, fromLevels?: number }[]} */ (entry.system?.foes ?? []);
  const always = foes.flatMap(({ actor, count = "1", fromLevels }) =>
    fromLevels ? [] : Array(Number(count)).fill(actor.replace("-> ", "")),
  );
  return {
    tokens: placed.map(({ uuid, who }) => ({ uuid, name: library.source(who).entry.name })),
    peaceXP: [...placed.map(({ who }) => who), ...always].reduce(
      (xp, who) => xp + XP_PER_HIT_DIE * hitDiceOf(library, who),
      0,
    ),
  };
}
