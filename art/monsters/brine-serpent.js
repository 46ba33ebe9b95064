import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { bolt, lit, twinkles } from "./parts/beast-lights.js";
import { beside, fangs, jointsOf, limb, rungs, spikes, spots, stripe } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, BELLY, FIN, SLOUGH, SPARK, SEA } = {
  HIDE: [168, 62, 38],
  BELLY: [100, 48, 72],
  FIN: [338, 76, 60],
  SLOUGH: [56, 26, 78],
  SPARK: [208, 100, 60],
  SEA: [208, 68, 46],
};
const ARCS = [
  "M46 30L38 25L40 19L31 16L32 9M88 52L95 57L91 62L101 68L99 74",
  "M43 40L35 38L34 31L25 31L22 24M90 70L97 66L97 59L106 56",
  "M48 22L41 19L43 13L35 8M84 50L90 55L88 60L97 61L103 70",
  "M42 46L34 43L36 37L27 35L27 27M91 74L99 73L98 66L107 63L106 56",
];

/** A webbed sail down a back. @param {string} spine @param {number} reach In radii. @param {number} rake */
function crest(spine, reach, rake) {
  const joints = jointsOf(spine, 5.5);
  const tips = joints.map((joint) => beside(joint, reach, rake));
  const edge = joints.map((joint, at) => `Q${beside(joint, reach * 0.6, rake - 3)} ${tips[at]}`);
  const roots = joints.map((joint) => beside(joint, 0));
  return [
    flat(`M${roots[0]}${edge.join("")}L${roots.toReversed().join("L")}Z`, FIN, 2),
    crease(tips.map((tip, at) => `M${roots[at]}L${tip}`).join(""), FIN, 4, 1.2),
  ];
}

/** @param {string} spine @param {Material} hide @param {number} beat */
function coil(spine, hide, beat) {
  const skin = fill(limb(spine), hide, { edge: true });
  return [
    textured(skin, TEXTURE.scales),
    marking(skin, fill(stripe(spine, -1.2, -0.35), BELLY), 1),
    marking(skin, line(rungs(spine, -1.2, -0.35, 4), BELLY, 1), -1),
    jointsOf(spine, 8).map(({ x, y }, order) =>
      lit(oval(Math.round(x), Math.round(y), 1.2), M.cyan, (order + beat) % 4 ? 3 : 5),
    ),
  ];
}

/** The hatchling's gills, grown long. @param {Material} frill */
function gill(frill) {
  const stalk = "0 0 2.2, -9 1 2.2, -17 0 1.7, -24 -4 0.7";
  return [fill(limb(stalk) + spikes(stalk, 2.4, 3) + spikes(stalk, -2.4, 3), frill), crease("M0 0L-9 1L-19 -1", frill)];
}

/** @param {number} beat */
function head(beat) {
  const gape = SWELL[beat];
  const jaw = fill("M70 27L82 32L102 36Q104 41 97 42C86 42 74 39 68 33Z", HIDE, { edge: true });
  return [
    flat("M72 17L68 2Q74 8 78 2Q81 9 86 5Q87 11 92 11L90 17Z", FIN, 2),
    crease("M74 15L68.5 3M80 14L78 3M85 15L86 6", FIN, 4, 1.2),
    [-28, 6, 38].map((turn, order) => move({ x: 70, y: 28 - order * 5, turn: turn + SWAY[beat] * 4 }, gill(FIN))),
    flat(`M76 24H102Q95 30 99 ${37 + gape}L78 35Z`, GULLET, 1),
    move(
      { turn: gape * 3, about: [74, 29] },
      crease("M81 31Q88 30 93 34", FIN, 3, 2),
      flat(fangs("88 34 -3, 93 35 -3.5, 97 36 -3.5, 101 37 -6", 2.6), M.white, 4),
      jaw,
      marking(jaw, fill("M66 32Q84 39 105 38V45H66Z", BELLY), 1),
    ),
    flat(fangs("85 25 3.5, 90 25 4.5, 95 25 4, 100 25 5, 104 24 7", 2.8), M.white, 5),
    fill("M65 23C65 14 74 11 82 12C90 13 96 16 103 18Q109 21 106 25L92 26L80 26C76 34 65 33 65 23Z", HIDE, {
      edge: true,
      shine: true,
    }),
    crease("M93 17L102 19.5M76 24Q84 23 92 24", HIDE, 4),
    crease("M102 21.5h2M71 19Q69 23 71 27", HIDE, 1),
    eye(79, 16, M.gold, "####...... #wwI####.. #wII#III## .#ii#iii#. ..######.."),
    fill(limb("77 14.5 0.7, 83 15 1.3, 91 18 0.6"), HIDE, { tone: 4 }),
  ];
}

/** @param {number} flap */
const slough = (flap) => [
  fill(
    `M52 54L58 55L60 51L65 53L70 48L75 53L74 58L${76 + flap} 66L71 61L68 64L65 61L${63 + flap} 74L60 64L57 62L${53 + flap} 72L53 62Z`,
    SLOUGH,
    { edge: true },
  ),
  fill(`M23 64L27 61L29 64L34 61L35 68L${34 + flap} 82L31 73L28 75L${26 + flap} 80L25 70Z`, SLOUGH, { edge: true }),
  fill(`M78 68L82 69L85 66Q90 72 ${92 + flap} 82L87 77L85 80L83 74L79 76Z`, SLOUGH, { edge: true }),
  crease("M56 58q2 2 4 0q2 2 4 0M65 56q2 2 4 0q2 2 4 -2M27 67q2 2 4 0M82 71q2 2 4 0", SLOUGH, 1),
];

/** @param {number} beat */
const surf = (beat) => [
  fill("M3 95Q8 88 18 89H88Q98 88 104 95Z", SEA),
  [9, 19, 35, 47, 58, 70, 82, 93].map((x, order) => {
    const y = 89 + SWAY[(beat + order) % 4];
    return [
      flat(spots(`${x} ${y + 1} 3, ${x + 4} ${y + 2} 2.2, ${x - 4} ${y + 2} 2`), M.ice, 3),
      flat(spots(`${x} ${y} 2.4, ${x + 4} ${y + 1} 1.6, ${x - 4} ${y + 1} 1.4`), M.white, 5),
    ];
  }),
];

export default creature(112, 96, (beat) => {
  const drift = SWAY[beat];
  const neck = `72 ${24 + drift} 7, 60 32 7.5, 58 45 8.5, 68 59 9.5, 77 73 10, 73 85 9.5`;
  const hump = "47 88 6.5, 44 74 6.5, 34 67 6, 24 74 5.4, 22 88 5";
  return [
    move(
      { turn: drift * 4, about: [12, 88] },
      flat("M9 70L2 54Q7 57 9 49Q12 56 17 53L13 70Z", FIN, 2),
      crease("M10 68L3 55M10.5 68L9 51M12 68L16.5 54", FIN, 4),
      fill(limb("13 90 4, 9 79 3.2, 11 66 1.8"), shaded(HIDE, 0.9)),
    ),
    crest(hump, 2.1, 2),
    coil(hump, shaded(HIDE, 0.9), beat),
    crest(neck, 2, 2),
    coil(neck, HIDE, beat),
    slough(drift),
    surf(beat),
    move({ y: drift + 1 }, head(beat)),
    bolt(ARCS[beat], SPARK),
    twinkles("20 40, 104 50, 24 14, 104 82", SPARK, beat),
  ];
});
