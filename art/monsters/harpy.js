import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move } from "../kit/parts.js";
import { limb } from "./parts/beast-shapes.js";
import { clawedHand, wing } from "./parts/myth-limbs.js";
import { marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { PLUME, DOWN, HAIR } = { PLUME: [322, 64, 48], DOWN: [334, 72, 64], HAIR: [256, 54, 44] };

const GLARE = ["###......#", ".####..###", ".yy#y..y#.", "..y#...y#."];
const SONG = [
  ["r...r", "rwwwr", ".rrr."],
  [".rrr.", "rwwwr", "r###r", ".rrr."],
];
const NOTE = ["..yy.", "..y.y", "..y..", "yyy..", "yyy.."];

/** @param {number} beat */
const head = (beat) => [
  fill(
    limb(
      `38 14 5, 30 11 3.4, 24 ${8 + SWAY[beat]} 2, 19 4 0.6`,
      `35 18 5, 28 20 3.6, 22 ${23 + SWAY[beat]} 2.4, 16 21 0.6`,
      "33 22 4, 29 28 3, 24 32 0.6",
      "44 16 4, 46 24 2.6, 49 29 0.6",
    ),
    HAIR,
    { edge: true },
  ),
  fill("M33 16Q39 11 45 16V24L41 29H38L33 24z", M.skin, { tone: 3, edge: true }),
  fill("M31 24C28 8 47 6 47 18L42 14Q39 17 35 17L34 25z", HAIR, { shine: true }),
  fill(limb("36 12 1, 35 7 1.8, 32 3 0.6", "38 11 1, 40 6 1.6, 39 2 0.6"), M.gold),
  marks(35, 17, GLARE),
  marks(38, 23, SONG[beat % 2]),
  marks(32, 23, [".y", "y.y", ".y"]),
];

/** @param {number} x @param {number} y @param {Material} scales */
const leg = (x, y, scales) => [
  line(`M${x} ${y}l-1 5l4 4`, scales, 2.2),
  clawedHand({ x: x + 3, y: y + 9, turn: 50, wide: 0.8, tall: 0.85 }, scales, M.white),
  fill(limb(`${x - 2} ${y - 4} 4, ${x} ${y + 1} 2.6`), PLUME, { fur: true, edge: true }),
];

/** @param {number} fan */
const tail = (fan) =>
  [`${15 - fan} 46`, `${16 - fan} 53`, `${22 - fan} 57`].map((tip, order) =>
    fill(limb(`33 41 2, ${23 + order * 2} ${45 + order * 3} 2.8, ${tip} 1`), order % 2 ? DOWN : PLUME),
  );

const body = [
  fill(limb("38 33 6, 37 38 5, 35 42 5"), PLUME, { scales: true, edge: true }),
  fill("M32 28H45L46 33L43 32L42 37L39 34L36 37L35 33L31 34z", M.cream, { fur: true }),
  marks(35, 29, ["y......y", ".yy..yy.", "...cc...", "...cc..."]),
];

export default creature(77, 66, (beat) => {
  const flap = SWELL[beat] * 9;
  return [
    move(
      { x: 1, y: 2 - SWELL[beat] },
      wing({ x: 46, y: 33, wide: -0.8, tall: 0.8, turn: 22 + flap }, shaded(PLUME, 0.85), shaded(DOWN, 0.85)),
      wing({ x: 30, y: 33, wide: 0.85, tall: 0.85, turn: -22 - flap }, PLUME, DOWN),
      tail(SWAY[beat]),
      leg(46, 42, M.brass),
      body,
      leg(34, 45, M.gold),
      head(beat),
    ),
    marks(61 + beat * 2, 48 - beat, NOTE),
  ];
});
