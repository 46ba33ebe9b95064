import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { dots, fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "../monsters/parts/beast-face.js";
import { crease, flat, marking } from "../monsters/parts/beast-hide.js";
import { twinkles } from "../monsters/parts/beast-lights.js";
import { mammothBody, mammothHead, trunk } from "../monsters/parts/beast-mammoth.js";
import { limb, points, rungs } from "../monsters/parts/beast-shapes.js";

/** @type {import("../monsters/parts/beast-mammoth.js").Coat} */
const COAT = { hide: [218, 40, 72], locks: [M.white, [222, 45, 88], [222, 45, 82], [226, 42, 74]], curl: 3 };
const TUSK = "83 45 2.8, 88 55 3, 97 58 2.6, 104 51 1.8, 104 42 0.6";
const SNOWFLAKE = [
  "...#.#...",
  ".#..#..#.",
  "..#.#.#..",
  "#..###..#",
  ".###.###.",
  "#..###..#",
  "..#.#.#..",
  ".#..#..#.",
  "...#.#...",
];

/** @param {number} beat */
function blanket(beat) {
  const hem = "M20 28Q16 42 19 56Q36 61 52 55Q54 36 50 15";
  const cloth = fill(`${hem}Q38 20 20 28Z`, M.red, { edge: true });
  return [
    points("20 57, 28 59, 36 60, 44 59, 51 56").map(([x, y]) =>
      fill(limb(`${x} ${y} 0.8, ${x + SWAY[beat]} ${y + 4} 1.8`), M.gold, { shine: true }),
    ),
    cloth,
    marking(cloth, line(hem, M.gold, 4, { tone: 3 })),
    crease("M21 50L24 53L27 51L30 54L33 52L36 55L39 52L42 54L45 51L48 52L50 49", M.white, 4),
    dots(31, 37, SNOWFLAKE, { "#": [M.white, 5] }),
  ];
}

/** He is so vast that a wood grows on him. */
const pines = [
  points("23 27 0.75, 44 20 0.85, 33 23 1.1").map(([x, y, size]) =>
    move(
      { x, y, wide: size, tall: size },
      fill("M0 -18L4 -12H2.5L6 -6H4L7 0H-7L-4 -6H-6L-2.5 -12H-4Z", M.teal, { edge: true }),
      flat("M0 -18L3 -13L0 -14L-4 -12ZM-3 -11L1 -9L-6 -6ZM-4 -5L2 -3L-6 -1Z", M.white, 4),
    ),
  ),
  fill(limb("18 31 2, 27 26 3, 40 22 3.4, 51 16 2.6", "30 26 2, 30 31 1.4", "43 22 2, 43 27 1.4"), M.white, {
    shine: true,
  }),
];

/** @param {number} beat */
function head(beat) {
  const tusk = fill(limb(TUSK), M.cream, { shine: true, edge: true });
  const wave = SWAY[beat];
  return [
    move({ x: 3, y: -4, wide: 0.75, about: [84, 46] }, fill(limb(TUSK), shaded(M.cream, 0.8))),
    mammothHead(COAT, beat),
    flat("M70 43Q76 46 84 44Q82 53 76 52Q71 50 70 43Z", GULLET, 2),
    flat(oval(76.5, 50, 3, 1.8), M.pink, 3),
    trunk(
      `84 37 6, 93 37 4.8, 99 28 3.8, ${97 + wave} 18 3, ${97 + wave * 2} 10 2.4, ${102 + wave * 2} 7 2.4`,
      COAT.hide,
    ),
    tusk,
    marking(tusk, line(rungs(TUSK, -1.2, 1.2, 11), M.gold, 2.4)),
    flat(oval(71.5, 39.5, 2.6, 1.6), M.pink, 4),
    eye(
      74,
      29,
      M.blue,
      beat === 3 ? "....... ....... ..###.. .#...#. #.....#" : "..###.. .#w###. #ww##i# #w###i# #wiIIi# .#####.",
    ),
  ];
}

export default creature(110, 90, (beat) => [
  mammothBody(COAT, beat),
  blanket(beat),
  pines,
  move({ y: -(SWELL[beat] >> 1) }, head(beat)),
  move({ y: beat }, twinkles("88 4, 106 18, 57 5, 10 16, 94 70", M.ice, beat)),
]);
