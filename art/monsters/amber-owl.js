import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { points } from "./parts/beast-shapes.js";
import { marks } from "./parts/small-details.js";
import { crease, twinkles } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { AMBER, HONEY, RESIN } = { AMBER: [30, 92, 48], HONEY: [41, 98, 56], RESIN: [18, 80, 34] };

const DRAGONFLY = `
  .....ddd.....
  lll..ddd..lll
  .llll.d.llll.
  ....lldll....
  .llll.d.llll.
  ll....d....ll
  ......d......
  ......d......
  ......d......
  .......d.....`;
const BEETLE = ".d...d. ..d.d.. d.ddd.d .ddddd. ..dld.. ddddddd ..ddd.. .d.d.d.";
const ANT = ".d.d...d dd.d.dd. dddddddd dd.d.d.. .d..d.d.";

/** @param {number} x @param {number} y @param {string} rows */
const trapped = (x, y, rows) => marks(x, y, rows, { d: [RESIN, 1], l: [RESIN, 3] });

/** The left wing. Its feathers are thin, so the light comes through their middles. */
const wing = [
  points("36 34 -166 17, 32 33 -150 19, 28 31 -134 21, 24 28 -118 21, 22 24 -100 20, 21 20 -80 19, 22 17 -56 20").map(
    ([x, y, turn, long]) =>
      move(
        { x, y, turn },
        fill(`M-3 2Q-6 ${-long * 0.75} 0 ${-long}Q6 ${-long * 0.75} 3 2z`, AMBER, { edge: true }),
        line(`M0 -4V${5 - long}`, HONEY, 1.8, { tone: 3 }),
      ),
  ),
  fill("M40 28Q32 24 28 15Q24 9 17 13Q13 18 16 22Q15 28 21 30Q22 36 28 36Q32 41 40 40z", AMBER, { shine: true }),
  fill("M35 31Q28 27 25 18Q20 15 19 20Q19 32 34 37z", HONEY, { tone: 3 }),
  crease("M18 16Q20 13 23 14", HONEY, 5),
];

/** A flame behind a round pane. @param {number} x @param {number} radius @param {number} beat */
const lantern = (x, radius, beat) => [
  fill(oval(x, 23, radius + 1.2), RESIN, { tone: 0 }),
  fill(oval(x, 23, radius), HONEY, { tone: 4 }),
  fill(oval(x, 23, radius - 1 - (beat % 2) * 0.6), HONEY, { tone: 5 }),
  fill(`M${x + 0.5 + SWAY[beat]} 20q3.5 5.5 ${-SWAY[beat]} 6q-3.5 -1 ${SWAY[beat]} -6`, M.red, { tone: 3 }),
];

/** @param {number} beat */
const head = (beat) => [
  fill("M35 22Q34 14 33 7L42 13Q48 11 54 13L62 7Q61 15 61 22Q61 33 48 33Q35 33 35 22z", AMBER, { shine: true }),
  fill(oval(43.5, 23.5, 7) + oval(55, 23.5, 6, 7), RESIN, { tone: 3 }),
  lantern(44, 4.4, beat),
  lantern(56, 3.8, beat),
  fill("M35 11L50 19L61 11L60 16L50 23L38 16.5z", AMBER),
  crease("M36 12L45 17", HONEY, 5),
  fill("M47.5 25L50.5 22.5L53 25Q53 30 50 33z", M.bone, { edge: true }),
];

const body = [
  fill("M41 52L35 63L41 62L44 65L48 62L52 63L52 52z", shaded(AMBER, 0.85)),
  fill("M36 29Q30 46 39 55Q47 61 55 55Q64 46 58 29z", AMBER, { shine: true }),
  fill(oval(48, 45, 9.5, 10.5), HONEY, { tone: 3 }),
  fill(oval(49, 47, 7, 7.5), HONEY, { tone: 4 }),
  crease("M37 37Q35.5 42 37 47", HONEY, 5),
  trapped(42, 40, DRAGONFLY),
  marks(53, 49, ".w. w.w .w.", { w: [HONEY, 5] }),
  [43, 54].map((x) => [
    line(`M${x} 56V60`, AMBER, 4),
    line(`M${x} 61q-3 0 -3 4M${x} 61l.5 5M${x} 61q4 0 4 4`, RESIN, 1.6),
  ]),
];

export default creature(96, 70, (beat) => {
  const raised = move({ turn: SWAY[beat] * 5, about: [38, 34] }, wing);
  return move(
    { y: SWELL[beat] },
    raised,
    move({ wide: -0.92, about: [48, 0], x: -1 }, raised),
    trapped(21 + SWAY[beat], 21 - SWAY[beat], BEETLE),
    trapped(64 - SWAY[beat], 24 - SWAY[beat], ANT),
    body,
    head(beat),
    twinkles(points("12 50, 79 52, 70 7"), beat, HONEY),
  );
});
