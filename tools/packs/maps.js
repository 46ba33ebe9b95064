import { actorOf } from "./actors-and-items.js";
import { stamp } from "./library.js";
import { cellsOf, figuresOn, linesOf } from "./layout.js";
import { idOf } from "./sources.js";

/** @import { Library } from "./library.js" */
/** @import { Entry } from "./sources.js" */
/** @import { Cell } from "./layout.js" */

export const GRID = 100;
/** With none, tokens have been seen to lose their vision on v14. */
const PADDING = 0.05;

const SIDES = [
  [0, -1, 0, 0, 1, 0],
  [0, 1, 0, 1, 1, 1],
  [-1, 0, 0, 0, 0, 1],
  [1, 0, 1, 0, 1, 1],
];

/** The squares of padding on each side. @param {number} squares */
function marginOf(squares) {
  // Foundry rounds up, and a whole number could then go either way.
  if (squares % (1 / PADDING) === 0) throw new Error(`A map may not be exactly ${squares} squares across or down.`);
  return Math.ceil(squares * PADDING);
}

/** @param {string} mark */
const isRock = (mark) => mark === "#" || mark === " ";

/** Foundry's `door` is 1 for a door and 2 for a secret one, and its `ds` is 2 while it is locked. @type {Record<string, object | undefined>} */
const DOORS = { "+": { door: 1 }, "=": { door: 1, ds: 2 }, "%": { door: 2 } };
/** In feet. @type {Record<string, object | undefined>} */
const LIGHTS = {
  "@": { bright: 15, dim: 30 },
  "*": { bright: 5, dim: 20, color: "#8fa8ff", alpha: 0.15 },
  "!": { bright: 15, dim: 30, color: "#ff9a3c", alpha: 0.15, animation: { type: "torch", speed: 2, intensity: 2 } },
};

/** Walls run wherever floor meets rock, and each door stands across its passage. @param {Cell} cell @param {(x: number, y: number) => boolean} rockAt */
function wallsOf({ x, y, mark }, rockAt) {
  const sides = SIDES.map(([across, down, ...line]) => ({ isShut: rockAt(x + across, y + down), line }));
  const middle = rockAt(x - 1, y) ? [0, 0.5, 1, 0.5] : [0.5, 0, 0.5, 1];
  // A secret door lies flush with the wall on each side, where a recess would give it away.
  const doors =
    mark === "%" ? sides.filter(({ isShut }) => !isShut).map(({ line }) => line) : DOORS[mark] ? [middle] : [];
  return [
    ...sides.filter(({ isShut }) => isShut).map(({ line }) => ({ line, door: 0 })),
    ...doors.map((line) => ({ line, ...DOORS[mark] })),
  ].map(({ line, ...kind }) => ({ c: line.map((offset, index) => ((index % 2 ? y : x) + offset) * GRID), ...kind }));
}

/** Each room's number opens its page, which players can't see. @param {Library} library @param {string} journal @param {Cell} cell */
function pinOf(library, journal, { x, y, mark }) {
  const page = library.source(journal).entry.pages?.find(({ name }) => name.startsWith(`${parseInt(mark, 16)}. `));
  if (!page) throw new Error(`Room ${mark} has no page in ${journal}.`);
  return {
    entryId: idOf(journal),
    pageId: idOf(`${journal}/${page.name}`),
    x: (x + 1) * GRID,
    y: y * GRID,
    text: page.name,
    iconSize: 48,
    texture: { src: library.pictures.icon("scroll-quill gold") },
  };
}

/** @param {Library} library @param {string} slug @param {Entry} entry */
export function sceneOf(library, slug, entry) {
  const { name, backdrop, look, journal = "", daylight = false, disguised = "" } = entry;
  const lines = linesOf(entry);
  const [columns, rows] = [Math.max(...lines.map((line) => line.length)), lines.length];
  const [left, top] = [marginOf(columns), marginOf(rows)];
  /** @template {Cell} T @param {T} cell */
  const padded = (cell) => ({ ...cell, x: cell.x + left, y: cell.y + top });
  /** @param {number} x @param {number} y */
  const rockAt = (x, y) => isRock(lines[y - top]?.[x - left] ?? "#");
  const cells = cellsOf(entry).map(padded);
  const drawn = lines.map((line) => (disguised ? line.replaceAll(disguised, "$") : line));
  const src = library.pictures.map(slug, drawn, look);
  const tokens = figuresOn(slug, entry).map((figure) => {
    const [{ id, who, x, y }, source] = [padded(figure), library.source(figure.who).entry];
    return {
      ...actorOf(library, who, source).prototypeToken,
      _id: id,
      actorId: idOf(who),
      delta: { _id: idOf(`${slug}/${figure.x}/${figure.y}`), system: {}, items: [], effects: [] },
      hidden: source.type === "monster",
      x: x * GRID,
      y: y * GRID,
    };
  });
  const lights = cells.flatMap(({ x, y, mark }) =>
    LIGHTS[mark] ? { x: (x + 0.5) * GRID, y: (y + 0.5) * GRID, config: LIGHTS[mark] } : [],
  );
  const start = cellsOf(entry).find(({ mark }) => mark === "@") ?? { x: 0, y: 0 };
  /** @param {object[]} children @param {string} kind */
  const embedded = (children, kind) =>
    children.map((child, index) => ({ _id: idOf(`${slug}/${kind}/${index}`), ...child }));
  return {
    name,
    width: columns * GRID,
    height: rows * GRID,
    padding: PADDING,
    // Its name would otherwise be on every player's screen before they have heard of it.
    navigation: false,
    // v14 builds the scene's one level from this, since the scene is stamped as v13's.
    background: { src },
    thumb: library.pictures.thumb(slug),
    grid: { type: 1, size: GRID, distance: 5, units: "ft" },
    initial: { x: (left + start.x) * GRID, y: (top + start.y) * GRID, scale: 0.7 },
    tokenVision: true,
    environment: { globalLight: { enabled: daylight } },
    tokens,
    walls: embedded(
      cells.filter(({ mark }) => !isRock(mark)).flatMap((cell) => wallsOf(cell, rockAt)),
      "wall",
    ),
    lights: embedded(lights, "light"),
    notes: embedded(
      cells.filter(({ mark }) => /[1-9A-F]/.test(mark)).map((cell) => pinOf(library, journal, cell)),
      "note",
    ),
    flags: { "jrpg-basic": { backdrop, start: { x: start.x * GRID, y: start.y * GRID } } },
    ...stamp(),
  };
}
