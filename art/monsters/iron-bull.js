import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { dots, fill, line, move, oval } from "../kit/parts.js";
import { eye } from "./parts/beast-face.js";
import { crease, flat } from "./parts/beast-hide.js";
import { steam } from "./parts/beast-lights.js";
import { limb, points } from "./parts/beast-shapes.js";
import { smoke } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const IRON = [214, 42, 46];

/** @param {string} path */
const plate = (path) => fill(path, IRON, { edge: true, shine: true });

/** @param {string} list "x y, ..." */
const rivets = (list) => points(list).map(([x, y]) => dots(x, y, ["a.", ".b"], { a: [IRON, 5], b: [IRON, 1] }));

/** @param {string} joints Hip, knee and hoof, as "x y, ...". @param {Material} iron */
function leg(joints, iron) {
  const [hip, knee, [x, y]] = points(joints);
  return [
    fill(limb(`${hip.join(" ")} 7, ${knee.join(" ")} 4`, `${knee.join(" ")} 3.4, ${x} ${y - 4} 3`), iron, {
      edge: true,
    }),
    fill(oval(knee[0], knee[1], 2.6), M.brass, { edge: true, shine: true }),
    fill(`M${x - 4} ${y - 5}h7l3 5h-10z`, M.brass, { edge: true }),
    crease(`M${x + 1.5} ${y - 3}v3`, M.brass, 0),
  ];
}

/** The furnace shows through a grate in its side. @param {number} heat */
const grate = (heat) => [
  fill("M35 34H50V44Q42 49 35 44Z", M.brass, { edge: true }),
  flat("M37 36H48V43Q42 46 37 43Z", M.fire, 3),
  flat(oval(42.5, 42, 4, 2 + heat), M.gold, 4 + (heat >> 1)),
  crease("M39.5 36v8M42.5 36v9M45.5 36v8", M.ink, 3),
];

const head = [
  fill(limb("84 30 3, 93 26 2.6, 97 19 1.8, 96 12 0.5"), shaded(M.bone, 0.8)),
  plate("M70 34Q72 26 82 27Q88 28 89 36L94 48L84 56L74 48Q68 42 70 34Z"),
  fill("M83 48Q88 43 94 46Q98 51 94 55L87 58Q81 56 83 48Z", M.steel, { edge: true, shine: true }),
  flat(oval(91, 50, 1.6, 1.8), M.ink, 2),
  crease("M84 53.5L89 55", M.ink, 3),
  line(oval(93, 57, 3, 3.6), M.gold, 1.6, { tone: 4 }),
  eye(78, 36, M.fire, "###..... #wI###.. #IwwII## .#IIIi#. ..####.."),
  rivets("75 43, 78 47, 85 32"),
  fill("M72 34L63 33Q65 40 72 38Z", IRON, { edge: true }),
  fill(limb("77 31 3.6, 71 27 3.2, 70 20 2.4, 77 12 0.6"), M.bone, { edge: true, shine: true }),
];

export default creature(106, 74, (beat) => {
  const [paw, heat] = [SWAY[beat], SWELL[beat]];
  return [
    line(`M17 30Q7 30 ${7 + paw} 18`, IRON, 2.6),
    move({ x: 7 + paw, y: 18, turn: paw * 12 }, fill("M0 2L-4 -2L0 -9L4 -2Z", M.brass, { shine: true })),
    smoke(38, 10, beat, 1.4, 2.6),
    fill("M36 26V17L34 13H44L42 17V26Z", M.brass, { shine: true }),
    leg("30 44, 31 59, 34 73", shaded(IRON)),
    leg(`66 46, 74 57, ${72 + paw * 3} ${72 - heat}`, shaded(IRON)),
    plate("M22 26L52 20L60 54Q42 57 26 50Z"),
    grate(heat),
    leg("22 44, 15 58, 16 73", IRON),
    plate("M13 36Q13 24 26 24Q34 26 33 38Q31 49 21 50Q13 46 13 36Z"),
    plate("M62 20Q74 20 80 32L78 52L64 56Z"),
    crease("M70 24Q74 38 69 54", IRON),
    leg("60 46, 58 60, 59 73", IRON),
    plate("M46 22Q50 11 61 14Q70 19 69 36Q68 48 60 51Q52 48 52 36Z"),
    crease("M50 28Q60 33 68 27", M.brass, 3, 2),
    rivets("18 30, 24 27, 29 32, 28 41, 17 42, 37 27, 42 26, 52 20, 58 18, 63 22, 56 37, 64 37, 60 45"),
    move({ y: heat >> 1 }, head),
    steam(100, 53, beat),
    steam(101, 45, beat + 2),
  ];
});
