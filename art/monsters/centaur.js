import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { limb, spots } from "./parts/beast-shapes.js";
import { hoof } from "./parts/myth-limbs.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { COAT, HAIR, TUNIC, TAN } = { COAT: [24, 72, 46], HAIR: [350, 40, 24], TUNIC: [140, 52, 38], TAN: [24, 62, 66] };

/** @param {string} spine @param {number} x @param {Material} coat */
const leg = (spine, x, coat) => [fill(limb(spine), coat, { merge: true }), hoof({ x, y: 70 }, M.cream)];

/** @param {number} toss */
const head = (toss) => [
  fill(`M43 7L36 8L${30 - toss} 7L33 12L${27 - toss} 14L34 16L${31 - toss} 20L42 19z`, HAIR, { fur: true }),
  fill("M41 8H52L53 13L54 16L52 17V21H43z", TAN, { tone: 3, edge: true }),
  fill("M39 13C37 2 52 0 54 8L48 7L44 9L43 16L47 19L53 18L53 23L50 26L43 22z", HAIR, { fur: true }),
  fill("M43 13L38 10L40 16L43 17z", TAN, { tone: 3 }),
  line("M40 8L46 6.5L52 7", M.gold, 1.4, { tone: 4 }),
  marks(46, 10, ["##....", ".###.#", ".w#..#", ".w#..#"]),
  marks(49, 19, ["www"]),
];

const quiver = [line("M35 24L31 19M37 23L35 18", M.white, 2, { tone: 4 }), line("M36 25L41 37", M.leather, 4.5)];

const torso = [
  fill("M39 24L51 23C54 29 51 35 51 40L54 46L49 45L46 48L43 45L38 46L41 39z", TUNIC, { edge: true }),
  line("M41 39.5H51", M.leather, 2.4),
  marks(47, 38, ["yyy", "y#y", "yyy"]),
];

/** @param {number} pull How far the string is drawn back. */
const bow = (pull) => [
  fill(limb("51 27 2.8, 58 30 2.2, 66 30 2"), shaded(TAN, 0.9)),
  line("M61 30H63", M.leather, 4),
  line(`M62 9L${50 - pull} 26.5L62 46`, M.cream, 1, { tone: 4, glow: true }),
  fill(limb("63 6 0.7, 62 10 1, 67 18 1.5, 68 27 1.6, 67 37 1.5, 62 45 1, 63 49 0.7"), M.gold),
  fill(oval(67.5, 30, 2.4), TAN),
  move(
    { x: -pull },
    line("M49 26.5H74", M.white, 1, { tone: 4, edge: true }),
    fill("M73 23.5L79 26.5L73 29.5z", M.steel, { tone: 4 }),
    fill(limb("41 26 3, 34 29 2.4"), shaded(TAN, 0.9)),
    fill(limb("34 30 2.4, 41 30 2.2, 47 28 1.6"), TAN, { edge: true }),
    line("M44 28L44.5 30", M.leather, 2.4),
    fill(oval(49, 27, 2.4), TAN, { edge: true }),
  ),
];

const horse = [
  fill(
    limb("21 48 9, 32 49 8, 45 48 8.6") +
      limb("20 50 7, 20 57 4.6, 15 63 2.2, 15 69 1.8", "44 52 4.6, 44 61 2.4, 44 69 1.8"),
    COAT,
  ),
  crease("M27 48Q28 54 24 58M39 50Q39 54 41 57", COAT),
  fill(spots("17 45 1.2, 21 43 1.2, 22 47 1.2, 17 50 1, 26 44 1"), M.cream, { tone: 3 }),
  hoof({ x: 15, y: 70 }, M.cream),
  hoof({ x: 44, y: 70 }, M.cream),
];

export default creature(81, 76, (beat) => {
  const [swish, paw] = [SWAY[beat], SWELL[beat]];
  return [
    fill(limb(`14 43 1.6, 8 43 3, ${6 + swish} 51 3.6, ${6 + swish} 58 2.4, ${3 + swish} 64 0.6`), HAIR, { fur: true }),
    leg("25 52 5, 27 58 3.6, 24 63 2, 26 69 1.8", 26, shaded(COAT)),
    fill(limb(`49 50 4, 59 ${53 - paw} 2.5`, `59 ${53 - paw} 2.4, 58 ${60 - paw} 1.8`), shaded(COAT, 0.85)),
    hoof({ x: 58, y: 61 - paw, turn: 25 }, M.cream),
    horse,
    quiver,
    torso,
    head(swish),
    bow(paw),
  ];
});
