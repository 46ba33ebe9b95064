import { actorOf } from "./actors-and-items.js";
import { stamp } from "./library.js";
import { idOf } from "./sources.js";

/** @import { Library } from "./library.js" */
/** @import { Entry } from "./sources.js" */
/** @typedef {{ x: number, y: number, mark: string }} Cell */

export const GRID = 100;
/** With none, tokens have been seen to lose their vision on v14. */
const PADDING = 0.05;
/** The id that v14 gives a scene's first level, and puts tokens on. */
const LEVEL = "defaultLevel0000";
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

/** Walls run wherever floor meets rock, and each door stands across its passage. @param {Cell} cell @param {(x: number, y: number) => boolean} rockAt */
function wallsOf({ x, y, mark }, rockAt) {
  const walls = SIDES.filter(([across, down]) => rockAt(x + across, y + down)).map(([, , ...line]) => ({
    line,
    door: 0,
  }));
  if (mark === "+") walls.push({ line: rockAt(x - 1, y) ? [0, 0.5, 1, 0.5] : [0.5, 0, 0.5, 1], door: 1 });
  return walls.map(({ line, door }) => ({
    c: line.map((offset, index) => ((index % 2 ? y : x) + offset) * GRID),
    door,
  }));
}

/** @param {Library} library @param {string} slug @param {Entry} entry */
export function sceneOf(library, slug, { name, backdrop, map = "", monsters = {} }) {
  const lines = map.trimEnd().split("\n");
  const [columns, rows] = [Math.max(...lines.map((line) => line.length)), lines.length];
  const cells = lines.flatMap((line, y) => [...line].map((mark, x) => ({ x, y, mark })));
  /** @param {number} x @param {number} y */
  const rockAt = (x, y) => isRock(lines[y]?.[x] ?? "#");
  const [width, height] = [columns * GRID, rows * GRID];
  const [left, top] = [marginOf(columns), marginOf(rows)];
  const src = library.pictures.map(slug, lines);
  const tokens = cells
    .filter(({ mark }) => mark in monsters)
    .map(({ x, y, mark }) => {
      const { prototypeToken } = actorOf(library, monsters[mark], library.source(monsters[mark]).entry);
      return {
        ...prototypeToken,
        actorId: idOf(monsters[mark]),
        delta: { _id: idOf(`${slug}/${x}/${y}`), system: {}, items: [], effects: [] },
        x: (left + x) * GRID,
        y: (top + y) * GRID,
      };
    });
  const start = cells.find(({ mark }) => mark === "@") ?? { x: 0, y: 0 };
  /** @param {object[]} children @param {string} kind */
  const embedded = (children, kind) =>
    children.map((child, index) => ({ _id: idOf(`${slug}/${kind}/${index}`), ...child }));
  return {
    name,
    width,
    height,
    padding: PADDING,
    // v13 reads the scene's picture, and v14 its level's.
    background: { src },
    levels: [{ _id: LEVEL, name, background: { src } }],
    initialLevel: LEVEL,
    grid: { type: 1, size: GRID },
    tokenVision: true,
    environment: { globalLight: { enabled: true } },
    tokens: embedded(tokens, "token"),
    walls: embedded(
      cells
        .filter(({ mark }) => !isRock(mark))
        .flatMap((cell) => wallsOf(cell, rockAt))
        .map(({ c, door }) => ({ c: c.map((at, index) => at + (index % 2 ? top : left) * GRID), door })),
      "wall",
    ),
    flags: { "jrpg-basic": { backdrop, start: { x: start.x * GRID, y: start.y * GRID } } },
    ...stamp(),
  };
}
