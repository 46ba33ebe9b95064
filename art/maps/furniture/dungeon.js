// Prisons, lairs and ruins.
import { M } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { BONE, slab } from "../props.js";
import { block, disc, drum, GRANITE, MARBLE, mirrored, patch, rail, sketch, STRAW, streak, times } from "./shapes.js";
import { skull } from "./trinkets.js";

const CAGE = [
  block(2, 26, 36, 10, 3, M.iron),
  patch("M5 34L12 29L19 30L26 28L35 33L22 35z", STRAW, 2),
  times(6, (at) => slab(2 + at * 7, 10, 2, 26, M.steel, 2)),
  times(6, (at) => slab(2 + at * 7, 10, 1, 26, M.steel, 4)),
  block(1, 5, 38, 6, 2, M.iron),
  times(6, (at) => slab(2 + at * 7, 11, 1, 1, M.steel, 5)),
  streak(oval(20, 5, 3), M.steel, 4, 1.6),
];

const BIRDCAGE = [
  streak(oval(20, 4, 2.4), M.gold, 4, 1.2),
  drum(20, 33, 15, 4, 2, M.gold),
  disc(20, 33, 13, 2.8, M.brass, 1),
  streak("M15.5 8V24.500H24.500V8", M.brass, 2),
  mirrored(20, streak("M20 7Q5.5 8 5.5 21V33M20 7Q10.5 9 10.5 21V35M20 7Q16.5 10 16.5 21V36", M.gold, 4, 1.1)),
  streak("M6 19Q20 24 34 19", M.gold, 3, 1.4),
  fill("M15 9Q20 4 25 9z", M.gold, { shine: true }),
];

/** A link seen flat, then one seen edge on. @param {number} x @param {number} y */
const links = (x, y) => sketch(x, y, [M.steel], ".443. 4...2 4.5.2 .352. ..4.. .443. 4.3.2 4...2 .322. ..4..");

const CHAINS = [
  [3, 12].map((x) => [links(x, 4), rail(x - 1, 1, 7, 3, M.iron)]),
  [links(3, 14), links(12, 14), links(12, 19)],
  [
    [2, 24],
    [11, 29],
  ].map(([x, y]) => sketch(x, y, [M.steel], "..543.. .44332. 44...32 43...22 43...22 .43221. ..221..")),
];

const BONES = [
  move({ x: -3, y: 5 }, BONE),
  sketch(10, 5, [M.bone], "...4.... .444332. 4..3...2 .444332. 4..3...2 ..4432.. ...3.... ..4.3..."),
  skull(2, 4),
  sketch(13, 14, [M.bone], "44... 434.. ..332 ...22"),
];

/** A broken building stone. @param {number[]} place Across, down, turn and width. */
const ashlar = ([x, y, turn, width]) =>
  move(
    { x, y, turn },
    fill(`M0 0H${width}V5H0z`, GRANITE, { tone: 2, edge: true }),
    slab(0, 0, width, 2.4, GRANITE, 4),
  );

const RUBBLE = [
  fill("M1 16L5 9L11 6L16 10L19 16L11 18z", GRANITE),
  [
    [8, 3, 20, 7],
    [2, 10, -20, 7],
    [11, 11, 0, 6],
  ].map(ashlar),
  [
    [3, 17],
    [8, 16],
    [16, 17],
  ].map(([x, y]) => sketch(x, y, [GRANITE], "443 221")),
];

const WEB_SPOKES = [
  [2, 2],
  [20, 1.5],
  [38, 2],
  [38, 21],
  [37, 38],
  [19, 38],
  [2, 37],
  [1.5, 19],
];

/** The threads sag towards the middle between the spokes. @param {number} reach */
function webRing(reach) {
  const knots = WEB_SPOKES.map(([x, y]) => {
    const share = reach / Math.hypot(x - 20, y - 20);
    return [(x - 20) * share, (y - 20) * share];
  });
  const sags = knots.map(([x, y], at) => {
    const [nextX, nextY] = knots[(at + 1) % knots.length];
    return `M${x} ${y}Q${(x + nextX) * 0.42} ${(y + nextY) * 0.42} ${nextX} ${nextY}`;
  });
  return move({ x: 20, y: 20 }, thread(sags.join("")));
}

/** It glows only so that it gets no outline, which would clog the gaps. @param {string} path */
function thread(path) {
  return line(path, M.white, 1, { tone: 4, glow: true });
}

const THREADS = [thread(WEB_SPOKES.map(([x, y]) => `M20 20L${x} ${y}`).join("")), [6, 11.5, 17].map(webRing)];

const WEB = [
  // A dark copy keeps it in sight on pale floors.
  move({ y: 1 }, THREADS).map((part) => ({ ...part, material: M.iron, tone: 2 })),
  THREADS,
  sketch(22, 21, [M.violet, M.red], "3..443..3 .3443323. ..33322.. 333222333 ..34443.. .3.e3e.3. 3.......3"),
];

const BROKEN_COLUMN = [
  block(2, 13, 16, 4, 2, MARBLE),
  [3, 5, 4, 2, 4, 3, 2, 3, 2, 1].map((tone, at) => {
    const top = [3, 2, 2, 3, 5, 5, 6, 5, 7, 7][at];
    return [slab(5 + at, top, 1, 15 - top, MARBLE, tone), slab(5 + at, top, 1, 2, MARBLE, 5)];
  }),
];

const OBELISK = [
  block(2, 33, 16, 3, 3, GRANITE),
  patch("M4 35L6 7L10 1L14 7L16 35z", M.night, 3),
  patch("M4 35L6 7L10 1L7.5 8L6 35z", M.night, 4),
  patch("M16 35L14 7L10 1L12.5 8L14 35z", M.night, 2),
  sketch(
    8,
    11,
    [M.cyan],
    ".44. 4554 .44. .... .4.. .44. 44.4 .4.. .... 4.4. .4.4 .... ..4. 4444 4.4. .... .44. 4... .444",
  ),
];

const NEST = [
  fill(oval(20, 24, 18, 12), M.wood, { fur: true }),
  times(30, (at) => {
    const [turn, ring] = [at * 0.63, at % 3];
    const [x, y] = [20 + Math.cos(turn) * (15.5 - ring * 1.5), 23 + Math.sin(turn) * (11 - ring * 1.5)];
    const lean = (turn * 180) / Math.PI + 70 + ring * 18;
    return move({ x, y, tall: 0.75 }, move({ turn: lean }, streak("M-4.5 0H4.5", STRAW, 2 + ring, 1.2)));
  }),
  disc(20, 22, 11, 6, M.wood, 1),
  [
    [20, 19],
    [15, 22.5],
    [24.5, 23],
  ].map(([x, y]) => [
    fill(oval(x, y, 3.4, 4.4), M.ice, { shine: true, edge: true }),
    sketch(Math.floor(x) - 1, Math.floor(y) - 1, [M.teal], "..2 ... 2.."),
  ]),
];

const EGG = [
  fill(oval(10, 16, 8, 2.8), STRAW, { fur: true }),
  fill("M10 1C14 1 16 8 16 11.500Q16 17 10 17Q4 17 4 11.500C4 8 6 1 10 1", M.cream, { shine: true, edge: true }),
  [
    [10, 4],
    [6, 9],
    [12, 9],
    [9, 13],
  ].map(([x, y]) => sketch(x, y, [M.teal], "33. 332")),
];

/** @type {import("./index.js").Catalogue} */
export const DUNGEON = {
  cage: { width: 2, height: 2, parts: CAGE },
  birdcage: { width: 2, height: 2, parts: BIRDCAGE },
  chains: { width: 1, height: 2, parts: CHAINS },
  bones: { width: 1, height: 1, parts: BONES, isFlat: true },
  skulls: {
    width: 1,
    height: 1,
    parts: [
      [6, 3],
      [2, 10],
      [10, 11],
    ].map(([x, y]) => [disc(x + 3.5, y + 3, 4.4, 4, M.bone, 0), skull(x, y)]),
  },
  rubble: { width: 1, height: 1, parts: RUBBLE },
  "broken-column": { width: 1, height: 1, parts: BROKEN_COLUMN },
  web: { width: 2, height: 2, parts: WEB, isFlat: true },
  obelisk: { width: 1, height: 2, parts: OBELISK, glows: M.cyan },
  nest: { width: 2, height: 2, parts: NEST },
  egg: { width: 1, height: 1, parts: EGG },
};
