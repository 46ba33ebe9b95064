import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat } from "./parts/beast-hide.js";
import { flame } from "./parts/beast-lights.js";
import { limb, points, rungs, spots } from "./parts/beast-shapes.js";
import { smoke } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { OAK, PIPE } = { OAK: [14, 48, 34], PIPE: [42, 74, 54] };
const GLARE = "####......... #wwI####..... #wIIIIII###.. #iIII##IIIi## .#iII##IIii#. ..#iiiiiii#.. ...#######...";

/** @param {number} x @param {number} top @param {number} foot @param {Material} metal */
const pipe = (x, top, foot, metal) => [
  fill(box(x, top, 5, foot - top), metal, { tone: 3, edge: true }),
  flat(box(x + 1, top, 1, foot - top), metal, 5),
  flat(box(x + 4, top, 1, foot - top), metal, 2),
  flat(box(x, top + 2, 5, 1), metal, 2),
  flat(box(x + 1, top, 3, 1) + box(x + 1, foot - 6, 3, 2) + box(x + 2, foot - 7, 1, 1), M.ink, 2),
  flat(box(x + 1, foot - 4, 3, 1), M.fire, 3),
];

/** @param {number} beat */
const ranks = (beat) => [
  points("17 23, 23 16, 29 21, 71 21, 77 16, 83 23").map(([x, top]) => pipe(x, top, 45, M.steel)),
  points("35 18, 41 12, 47 7, 53 7, 59 12, 65 18").map(([x, top], order) =>
    pipe(x, top + ((beat + order) % 2), 34, PIPE),
  ),
  smoke(25, 14, beat, 1.9, 4),
  smoke(79, 14, beat + 1, 1.9, 3.8),
  smoke(42, 10, beat + 1, 1.4, 3),
];

/** A row of white keys, with the black ones rooted on the gum's side. @param {number} y @param {number} gum @param {number} beat */
const keys = (y, gum, beat) =>
  Array.from({ length: 10 }, (_, key) => {
    const [x, isPressed] = [35 + key * 4, key % 4 === beat];
    return [
      flat(box(x, y, 4, 6), M.cream, 1),
      flat(box(x, y, 3, 6), M.cream, isPressed ? 3 : 5),
      ![0, 3, 7].includes(key) && flat(box(x - 2, y + gum, 3, 3), M.ink, 2),
    ];
  });

/** @param {number} beat */
const furnace = (beat) => [
  fill("M33 67H76L72 84Q54 89 37 84Z", M.iron, { edge: true }),
  fill("M42 84V77Q43 69 55 69Q67 69 68 77V84Z", M.red, { tone: 2, edge: true }),
  [47, 63, 55].map((x, order) => flame(x, 84, 11, order === 2 ? 16 : 12, beat + order)),
  crease("M47.5 71V84M52.5 70V84M57.5 70V84M62.5 71V84", M.iron, 1),
  line("M41 84.5H69", M.brass, 2),
  flat(spots("38 73 1, 39 80 1, 72 73 1, 71 80 1"), M.steel, 4),
];

/** @param {number} lift @param {Material} wood */
const leg = (lift, wood) =>
  move(
    { y: -lift },
    fill(limb("36 73 5, 26 77 5.6, 27 85 3.2, 27 90 3.4"), wood, { edge: true, shine: true }),
    line("M23.5 86H30.5", M.brass, 2),
    [20, 25, 30].map((x) =>
      fill(`M${x - 2} 95Q${x - 2} 89 ${x + 2} 89Q${x + 4} 90 ${x + 3} 95Z`, PIPE, { edge: true }),
    ),
  );

/** Bellows for an arm, and trumpets for fingers. @param {number} turn */
function arm(turn) {
  const bellows = "22 51 4, 12 56 4.4, 10 65 4";
  return move(
    { turn, about: [22, 51] },
    [-28, 0, 28].map((splay) =>
      move({ x: 10, y: 67, turn: splay }, fill("M-1.4 0H1.4V7L3.2 11H-3.2L-1.4 7Z", PIPE, { edge: true })),
    ),
    fill(limb(bellows), M.wine),
    crease(rungs(bellows, -0.9, 0.9, 3), M.wine, 1),
    line("M6.5 67H13.5", M.brass, 3, { edge: true }),
  );
}

/** @param {number} beat */
function face(beat) {
  const gape = SWELL[beat];
  return [
    [16, 72].map((x) => [
      fill(`M${x} 43h17v8l-8.5 9l-8.5 -9z`, OAK, { edge: true }),
      line(`M${x} 44h17`, M.brass, 2),
      flat(spots(`${x + 4} 49 1.2, ${x + 13} 49 1.2`), M.cream, 4),
    ]),
    fill("M30 66V34H43L54 27L65 34H77V66Z", OAK, { edge: true }),
    line("M29 34H43L54 26.5L65 34H78", M.brass, 2.2, { shine: true }),
    flat(spots("54 32 1.5, 52 35 1.5, 56 35 1.5"), M.cyan, 3),
    eye(38, 37, M.fire, GLARE),
    move({ wide: -1, about: [55.5, 0] }, eye(38, 37, M.fire, GLARE)),
    line("M37 36L52 40.5M74 36L59 40.5", OAK, 1.6, { tone: 4 }),
    flat(box(33, 47, 43, 18), GULLET, 1),
    flat(oval(55, 58, 15, 4), M.red, 2),
    flat(oval(55, 59, 9, 3), M.fire, 3),
    keys(48, 0, beat),
    line("M32 47H77", M.brass, 2),
    move(
      { y: gape },
      keys(58, 3, (beat + 2) % 4),
      fill("M30 57H34V64H75V57H79V65L76 68H33L30 65Z", OAK, { edge: true }),
      crease("M34 64.5H75", M.brass, 4),
    ),
  ];
}

export default creature(110, 96, (beat) => [
  move({ wide: -1, about: [54, 0] }, leg(beat === 3 ? 2 : 0, shaded(OAK, 0.9))),
  leg(beat === 1 ? 2 : 0, OAK),
  move(
    { y: beat % 2 },
    move({ wide: -1, about: [53, 0] }, arm(22 + SWELL[beat] * 3)),
    arm(SWAY[beat] * 4),
    ranks(beat),
    furnace(beat),
    face(beat),
  ),
]);
