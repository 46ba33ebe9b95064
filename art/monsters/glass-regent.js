import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, flat, marking } from "./parts/beast-hide.js";
import { points } from "./parts/beast-shapes.js";
import { twinkles } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { MIRROR, DUSK, ROSE } = { MIRROR: [202, 48, 72], DUSK: [252, 50, 54], ROSE: [334, 78, 60] };

/** Its facets meet at the first point, and each catches the light differently. @param {string} list @param {Material} glass */
function shard(list, glass = MIRROR, tones = [5, 3, 2, 4]) {
  const [peak, ...rim] = points(list);
  return [
    fill(`M${rim.join("L")}Z`, glass, { tone: 3, edge: true }),
    rim.map((corner, at) => flat(`M${peak}L${corner}L${rim[(at + 1) % rim.length]}Z`, glass, tones[at % tones.length])),
  ];
}

/** Three tiers of splinters, the lowest first. @param {number} beat */
const cape = (beat) =>
  [
    "14 53 19 20, 19 56 20 12, 25 57 20 6, 46 55 20 -6, 51 52 20 -12",
    "19 39 20 26, 23 41 21 16, 28 42 21 8, 44 41 20 -6, 48 38 20 -14",
    "24 27 19 30, 27 28 20 17, 31 29 20 6, 45 28 18 -12",
  ].map((tier, row) =>
    points(tier).map(([x, y, long, lean], order) =>
      move(
        { x, y, turn: lean + SWAY[(beat + row) % 4] * 3 },
        fill(`M0 -2L3.4 4L0 ${long}L-3.4 5Z`, DUSK, { tone: 2, edge: true }),
        flat(`M0 -2V${long}L-3.4 5Z`, DUSK, (order + row + beat) % 4 ? 3 : 4),
      ),
    ),
  );

/** @param {number} beat */
function head(beat) {
  const face = flat(oval(40, 19, 4.8, 6.6), MIRROR, 3);
  const glint = 14 + beat;
  return [
    fill(oval(39.5, 19, 6.6, 8.2), M.gold, { edge: true }),
    face,
    marking(face, flat("M34 27L46 17V27Z", MIRROR, 2)),
    marking(face, flat(`M33 ${glint + 7}l14 -12v3l-14 12zM33 ${glint + 12}l14 -12v1.3l-14 12z`, MIRROR, 5)),
    shard("33 9, 29 3, 36 9, 33 12"),
    shard("46 9, 50 3, 46 12, 43 9"),
    shard("39.5 7, 39.5 0.5, 43 8, 39.5 12, 36 8"),
    line("M33.5 11.5H45.5", M.gold, 2.2),
    flat("M39.5 8.5l2 2.5l-2 2.5l-2 -2.5z", ROSE, 3),
  ];
}

const figure = [
  shard("43 69, 40 60, 45 60, 44 74, 51 79, 40 79"),
  shard("33 69, 31 60, 37 60, 34 74, 38 79, 29 79"),
  shard("43 53, 38 44, 43 44, 48 60, 42 66, 38 59"),
  shard("33 54, 34 44, 39 45, 37 60, 32 67, 28 59"),
  shard("38.5 50, 35 44, 42 44, 42 53, 38.5 61, 35 53", ROSE, [4, 2, 2, 3, 4]),
  shard("40 34, 30 29, 39 27, 48 29, 45 38, 41 45, 36 45, 32 38", MIRROR, [5, 4, 2, 1, 3, 2, 4]),
  line("M35 44.5H42.5", M.gold, 2.2),
  shard("40 34, 40 30.5, 42.5 34, 40 38, 37.5 34", ROSE),
];

/** @param {number} beat */
const swordArm = (beat) => [
  shard("50 37, 46 30, 50 31, 53 43, 48 40"),
  shard("55 42, 50 42, 59 38, 60 43, 53 46"),
  move(
    { turn: 7 + SWAY[beat] * 1.5, about: [61, 41] },
    line("M61 36V56", M.gold, 2),
    shard("61 58, 61 54, 64 58, 61 63, 58 58", ROSE),
    shard("61 13, 61 2, 64.5 12, 63 32, 59 32, 57.5 12", M.ice, [3, 2, 3, 5, 5]),
    line("M55 30Q56 35 61 35Q66 35 67 30", M.gold, 2),
    fill(oval(61, 33, 2.8), ROSE, { shine: true, edge: true }),
  ),
  shard("61 41, 58 39, 63 38, 64 43, 59 44"),
];

export default creature(73, 80, (beat) => [
  cape(beat),
  move({ y: SWELL[beat] >> 1 }, swordArm(beat)),
  figure,
  move(
    { y: SWELL[beat] >> 1 },
    shard("26 37, 27 31, 31 33, 24 44, 21 41"),
    shard("28 44, 22 41, 31 42, 35 46, 29 47"),
    shard("49 28, 45 27, 56 20, 52 31, 46 32"),
    shard("28 28, 18 19, 33 26, 33 32, 25 33"),
    head(beat),
  ),
  points("11 26 -20, 6 41 15, 21 10 25").map(([x, y, turn], order) =>
    move({ x, y: y + SWAY[(beat + order) % 4], turn }, shard("0 0, 0 -5, 2.4 0, 0 4, -2.4 1")),
  ),
  crease("M33 31L36 35L35 39", MIRROR, 1),
  twinkles(
    [
      [65, 8],
      [22, 23],
      [33, 56],
      [13, 62],
    ],
    beat,
  ),
]);
