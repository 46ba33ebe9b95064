import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { limb } from "./parts/beast-shapes.js";
import { marks } from "./parts/small-details.js";
import { crease, motes } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { FLESH, SMOCK, STRAW, WEED, RUST } = {
  FLESH: [200, 26, 64],
  SMOCK: [60, 16, 62],
  STRAW: [46, 58, 58],
  WEED: [112, 52, 40],
  RUST: [16, 62, 42],
};

/** A strand of pondweed. @param {number} x @param {number} y @param {number} long @param {number} sway */
const weed = (x, y, long, sway) =>
  fill(limb(`${x} ${y} 1.5, ${x - 0.8} ${y + long / 2} 1.1, ${x + sway} ${y + long} 0.6`), WEED);

const plough = [
  line("M12 39L7 29L3 27", M.wood, 2.2),
  line("M8 33Q15 31 23 35", M.wood, 3),
  fill("M3 36Q9 38 15 36Q16 43 25 48H7Q8 41 3 36z", M.steel, { shine: true, edge: true }),
  fill("M4 37L9 38L11 41L9 42L11 45H8z", RUST, { tone: 3 }),
  crease("M9 47.5H23", M.steel, 5),
  marks(12, 39, "# . . #"),
];

const legs = [
  line("M46 38L48 44", shaded(M.leather), 6),
  fill("M45 44H51Q56 45 56 48H45z", shaded(FLESH)),
  line("M37 38L34 43", M.leather, 7),
  fill("M30 44H36Q41 45 41 48H30z", FLESH),
  marks(37, 46, "d.d d.d", { d: [FLESH, 1] }),
];

/** @param {number} swell */
const trunk = (swell) => [
  fill(oval(41, 30, 12, 11), M.leather),
  fill(oval(44, 31, 9.5 + swell / 2, 6.5), FLESH, { shine: true }),
  fill("M29 29Q29 16 40 16Q51 17 53 27L49 26L47 28L44 26L41 29L38 28L36 33L33 31L30 34z", SMOCK),
  line("M37 19Q34 28 37 37", M.wine, 2),
  marks(47, 32, "dd .d", { d: [FLESH, 1] }),
  marks(41, 33, "v. vv", { v: [M.violet, 2] }),
];

/** @param {number} gape */
const head = (gape) => [
  fill(oval(46, 16, 7.5, 6.5) + oval(47, 19.5, 7.5, 4), FLESH, { edge: true }),
  fill(oval(47.5, 17, 5.5, 3.5), FLESH, { tone: 3 }),
  marks(43, 13, ".###....... #www#..###. #www#..#ww# #www#..#ww# .###..d.##.", { d: [FLESH, 1] }),
  fill(oval(49, 20.5, 3, 1.2 + gape / 2), M.ink, { tone: 2 }),
  marks(47, 19, "w..w"),
  fill("M38 10L39 3Q45 0 50 3L52 10z", STRAW, { fur: true }),
  line("M39 8H51", M.wine, 2),
  fill("M31 14Q35 8 45 9Q56 8 61 13L57 12.5L56 14L53 12H41L37 14L36 13z", STRAW, { fur: true }),
  fill("M38 4Q41 0 46 2L43 5L41 4L39 8z", WEED),
];

export default creature(66, 49, (beat) => [
  plough,
  legs,
  move(
    { y: SWAY[beat] },
    fill(limb("50 24 3, 56 28 2.6, 60 27 2.4"), shaded(FLESH, 0.85)),
    line("M60 26L63.5 26.5V28M60 28L62 30.5", shaded(FLESH, 0.85), 1.6),
    weed(56.5, 27, 11, SWAY[beat]),
  ),
  trunk(SWELL[beat]),
  fill(limb("31 24 3.4, 26 29 3, 23 34 3.2"), FLESH, { edge: true }),
  fill("M35 20Q29 18 26 25L29 26L29 29L33 28z", SMOCK, { edge: true }),
  marks(21, 35, "d.d d.d", { d: [FLESH, 1] }),
  weed(31, 20, 16, SWAY[beat]),
  move({ y: 1 + (SWELL[beat] >> 1) }, head(beat % 2), weed(38, 10, 12, -SWAY[beat]), weed(57.5, 11, 8, SWAY[beat])),
  motes(
    [
      [51, 25],
      [59, 39],
      [27, 37],
    ],
    M.cyan,
    beat,
    2,
  ),
]);
