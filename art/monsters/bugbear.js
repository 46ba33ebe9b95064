import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { marking } from "./parts/beast-hide.js";
import { limb, rungs, spikes } from "./parts/beast-shapes.js";
import { fist, talons } from "./parts/brute-limbs.js";
import { marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { FUR, FACE } = { FUR: [20, 62, 40], FACE: [42, 62, 60] };

const SLY_EYES = ["####.....###", ".####...####", ".ww#w...w#w.", "..w#.....#.."];
const SMIRK = ["#...........", ".#w......w..", "..w######w#.", "...#wwww##.."];

/** @param {number} beat */
const head = (beat) => [
  fill("M53 19L65 11Q64 22 55 26z", shaded(FUR, 0.85)),
  fill(
    "M34 22L36 14L40 15L42 10L45 14L49 11L50 15Q57 17 57 25L60 30L56 31L55 36L51 35L47 40L44 36L39 37L38 33L33 32L35 28z",
    FUR,
    {
      fur: true,
      edge: true,
    },
  ),
  fill("M39 21Q42 17 47 21Q52 17 56 21V30Q53 35 47 35Q40 34 39 28z", FACE),
  fill("M38 20L24 12Q25 25 37 27z", FUR, { edge: true }),
  fill("M35 21L27 16Q29 23 35 25z", M.pink, { tone: 1 }),
  marks(43, 20, beat === 3 ? SLY_EYES.map((row) => row.replaceAll("w#", "#w")) : SLY_EYES),
  marks(48, 25, ["#g###", "#####", ".###."]),
  marks(42, 28, SMIRK),
];

const morningStarArm = [
  line("M12 48V14", M.wood, 2.8),
  move(
    { x: 12, y: 13 },
    [0, 45, 90, 135].map((turn) => move({ turn }, fill("M0 -10.5L2.4 -4V4L0 10.5L-2.4 4V-4z", M.steel, { tone: 4 }))),
    fill(oval(0, 0, 6), M.iron, { shine: true, edge: true }),
    marks(-1, -1, ["wg", "gg"]),
  ),
  fill(limb("28 30 5.6, 23 39 4.4, 19 41 3.8, 14 37 3.2"), FUR, { fur: true, edge: true }),
  fist(12, 35, 3.8, FACE),
];

const trunk = [
  fill(spikes("40 20 8, 27 22 9, 21 35 8, 22 46 6", 1.55, 5), FUR, { fur: true }),
  fill("M18 30C18 12 44 10 48 27C50 38 44 50 34 51C22 52 16 43 18 30", FUR, { fur: true, merge: true }),
  fill("M33 35L46 36L44 43L41 41L38 46L36 41L32 42z", shaded(FUR, 1.25), { fur: true }),
  fill("M21 46H43L41 53L37 51L33 55L29 51L21 53z", M.night),
  line("M22 46.5H42", M.leather, 2.6),
  marks(34, 45, ["ggg", "g#g", "ggg"]),
];

/** It creeps on tiptoe, in somebody else's striped socks. @param {string} spine */
function sock(spine) {
  const wool = fill(limb(spine), M.cream, { edge: true });
  return [wool, marking(wool, line(rungs(spine, -1.2, 1.2, 4.5), M.red, 2))];
}

export default creature(72, 64, (beat) => [
  move(
    { y: -SWELL[beat] },
    fill(limb("38 48 5, 48 47 4.4, 49 53 3.2"), shaded(FUR, 0.85), { fur: true }),
    sock("49 53 3, 51 58 2.8, 58 60 2.2"),
  ),
  fill(limb("28 49 5.5, 27 53 4, 23 55 3"), FUR, { fur: true }),
  sock("23 55 3, 23 59 2.8, 30 61 2.1"),
  move(
    { y: SWAY[beat] },
    fill(limb("45 34 5, 54 41 3.8, 61 37 3"), shaded(FUR, 0.85), { fur: true }),
    talons({ x: 63, y: 36, wide: 0.7, tall: 0.75, turn: -25 }, FACE),
  ),
  move({ y: SWELL[beat] >> 1 }, trunk, morningStarArm, move({ x: SWELL[beat] >> 1 }, head(beat))),
]);
