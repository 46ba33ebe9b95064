import { actorOf } from "./actors-and-items.js";
import { stamp } from "./library.js";
import { idOf } from "./sources.js";

/** @import { Library } from "./library.js" */
/** @import { Entry } from "./sources.js" */
/** @typedef {{ x: number, y: number, mark: string }} Cell */

const GRID = 100;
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

/** Each tile is drawn on a 10 by 10 grid of chunky pixels. @type {Record<string, string>} */
const DECOR = {
  "~": '<path fill="#2b6cb0" d="M0 0h10v10H0z"/><path fill="#7cb8ff" d="M1 2h3v1H1zM5 6h3v1H5z"/>',
  "*": '<path fill="#8a5fd6" d="M4 1h2v8H4zM2 4h2v5H2zM6 5h2v4H6z"/><path fill="#e3d0ff" d="M4 2h1v4H4zM2 5h1v2H2z"/>',
  $: '<path fill="#8a5a2b" d="M2 3h6v5H2z"/><path fill="#ffd866" d="M2 5h6v.6H2zM4.500 4.500h1v2h-1z"/>',
  "+": '<path fill="#8a5a2b" d="M1 1h8v8H1z"/><path fill="#5e3c1b" d="M3.500 1h.5v8h-.5zM6 1h.5v8H6z"/><path fill="#ffd866" d="M7 5h1v1H7z"/>',
  "@": '<path fill="#9aa3c2" d="M1 1h8v2H1zM2 4h6v2H2zM3 7h4v2H3z"/>',
};

/** @param {Cell} cell @param {boolean} overFloor */
function tileOf({ x, y, mark }, overFloor) {
  if (isRock(mark) && !overFloor) return "";
  const wall =
    '<path fill="#2e2a45" d="M0 4h10v6H0z"/><path fill="#423c63" d="M0 4h4v2.500H0zM4.500 4H10v2.500H4.500zM0 7h7v2.500H0zM7.500 7H10v2.500H7.500z"/>';
  const floor = `<path fill="${(x * 7 + y * 13) % 3 ? "#4b4f6b" : "#52577a"}" d="M0 0h10v10H0z"/><path fill="#3d4059" d="M0 9.500h10v.5H0zM9.500 0h.5v10h-.5zM${(x * 3 + y) % 7} ${(x + y * 5) % 8}h2v.5h-2z"/>`;
  const room = /[1-9A-F]/.test(mark)
    ? `<text x="5" y="7" font-size="6" font-family="monospace" text-anchor="middle" fill="#c9cff0">${parseInt(mark, 16)}</text>`
    : "";
  return `<g transform="translate(${x * 10} ${y * 10})">${isRock(mark) ? wall : floor + (DECOR[mark] ?? room)}</g>`;
}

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
export function sceneOf(library, slug, { name, map = "", monsters = {} }) {
  const lines = map.trimEnd().split("\n");
  const [columns, rows] = [Math.max(...lines.map((line) => line.length)), lines.length];
  const cells = lines.flatMap((line, y) => [...line].map((mark, x) => ({ x, y, mark })));
  /** @param {number} x @param {number} y */
  const rockAt = (x, y) => isRock(lines[y]?.[x] ?? "#");
  const [width, height] = [columns * GRID, rows * GRID];
  const [left, top] = [marginOf(columns), marginOf(rows)];
  const tiles = cells.map((cell) => tileOf(cell, !rockAt(cell.x, cell.y + 1))).join("");
  const frame = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${columns * 10} ${rows * 10}" width="${width}" height="${height}"`;
  const src = library.icons.keep(
    `maps/${slug}`,
    `<svg ${frame} shape-rendering="crispEdges"><rect width="100%" height="100%" fill="#12101c"/>${tiles}</svg>`,
  );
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
    flags: { "jrpg-basic": { start: { x: start.x * GRID, y: start.y * GRID } } },
    ...stamp(),
  };
}
