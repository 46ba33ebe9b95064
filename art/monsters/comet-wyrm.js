import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { lit, twinkles } from "./parts/beast-lights.js";
import { fangs, jointsOf, limb, points, rungs, stripe } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, PLATE, PALE, HALO } = {
  HIDE: [254, 54, 55],
  PLATE: [205, 50, 80],
  PALE: [184, 90, 66],
  HALO: [222, 90, 64],
};

/** Tongues of pale fire, as "x y length width, ...", which stream up and to the left. @param {string} list @param {number} beat @param {number} rise Their slope. */
function paleFire(list, beat, rise) {
  /** @param {number} size */
  const tongues = (size) =>
    points(list).map(([x, y, long, width], order) => {
      const knots = [0.8, 1, 0.6, 0.3, 0].map((girth, step) => {
        const along = (long * (0.3 + size * 0.7) * step) / 4;
        const ripple = Math.sin((step - beat + order) * (Math.PI / 2)) * step * 0.5;
        return `${x - along} ${y - along * rise + ripple} ${width * girth * size}`;
      });
      return knots.join();
    });
  return [lit(limb(...tongues(1)), HALO), lit(limb(...tongues(0.7)), PALE), lit(limb(...tongues(0.36)), PALE, 5)];
}

/** @param {string} spine @param {Material} hide */
function coil(spine, hide) {
  const skin = fill(limb(spine), hide, { edge: true });
  return [
    textured(skin, TEXTURE.scales),
    marking(skin, fill(stripe(spine, -1.2, -0.3), PLATE), 1),
    marking(skin, line(rungs(spine, -1.2, -0.3, 4), PLATE, 1), -1),
    jointsOf(spine, 11).map(({ x, y }) => lit(oval(Math.round(x), Math.round(y), 1.2), PALE, 4)),
  ];
}

/** The membrane is a piece of the night sky. @param {Material} hide @param {number} beat */
const wing = (hide, beat) => [
  fill("M68 62L58 42L47 19L8 24Q19 30 13 42Q26 42 26 56Q37 51 44 63Q54 58 62 70Z", [240, 60, 27]),
  flat(
    "M8 24Q19 30 13 42Q26 42 26 56Q37 51 44 63Q54 58 62 70L63 66Q55 54 45 58Q38 47 29 51Q28 39 18 39Q22 29 15 24Z",
    [290, 50, 40],
    3,
  ),
  twinkles("26 28, 31 41, 41 47, 51 50, 35 25, 41 37", M.ice, beat),
  fill(
    limb("47 20 1.6, 28 29 1.2, 13 42 0.5", "47 20 1.6, 34 37 1.2, 26 56 0.5", "47 20 1.6, 45 42 1.2, 44 63 0.5"),
    hide,
  ),
  fill(limb("69 63 4.6, 58 46 3, 48 20 2.6", "47 19 2.4, 28 18 1.7, 7 24 0.5"), hide, { shine: true }),
  fill("M45 18Q47 12 53 11L50 20Z", M.steel, { shine: true }),
];

/** @param {Material} hide @param {number} grip */
const arm = (hide, grip) => [
  fill(limb("79 68 5.5, 84 80 3.4", "84 80 3.4, 97 76 2.8"), hide, { edge: true }),
  [-48, 0, 48].map((turn) =>
    move(
      { x: 97, y: 76, turn: turn * (1 - grip * 0.14) },
      fill("M5 -1.8Q11 -2 12 3L5 1.6Z", M.steel, { tone: 4 }),
      line("M0 0H6", hide, 3.2),
    ),
  ),
];

/** @param {number} beat */
function head(beat) {
  const gape = SWELL[beat];
  const jaw = fill("M90 33L102 39L122 41Q123 45 118 46L104 46L100 50L98 45L92 48L92 43L86 42Z", HIDE, { edge: true });
  return [
    fill(limb("101 20 2.6, 96 11 2, 90 5 1.2, 83 3 0.5"), shaded(M.white, 0.8)),
    flat(`M96 30L124 32Q118 37 120 ${42 + gape}L100 42Z`, GULLET, 1),
    fill(oval(110, 37, 4 + gape, 3 + gape / 2), PALE, { glow: true }),
    move(
      { turn: gape * 3, about: [94, 36] },
      flat(fangs("105 40 -3, 110 41 -3, 115 41 -3.5, 120 42 -6"), M.steel, 4),
      jaw,
    ),
    flat(fangs("106 32 3.5, 111 32 3.5, 116 33 4, 125 33 4") + fangs("121 32 8", 3.6), M.steel, 5),
    fill("M84 28C85 19 94 15 103 18L111 23L121 24C127 23 130 28 128 33L120 34L108 32L100 33C96 41 85 39 84 28Z", HIDE, {
      edge: true,
      shine: true,
    }),
    fill("M119 25L125 17L124 25Z", M.steel, { shine: true }),
    fill(
      limb("91 28 2.4, 84 26 1.6, 78 22 0.5", "90 32 2.4, 83 33 1.6, 76 31 0.5", "91 36 2, 86 39 1.4, 80 40 0.5"),
      M.steel,
      { tone: 4, edge: true },
    ),
    crease("M105 20.5L111 24.5L119 25.5M96 31Q101 29.5 108 30.5L119 32.5", HIDE, 4),
    fill(limb("94 22 3.4, 86 15 2.8, 77 12 1.8, 69 6 0.5"), M.white, { edge: true, shine: true }),
    crease("M123 27.5h2M112 25L111 28M115 25.5L114 28", HIDE, 1),
    eye(96, 23, M.gold, "#####....... #wwwI####... #wwII#III### .#III#IIi##. ..#ii#ii#... ...#####...."),
    fill(limb("94 20 0.8, 100 21 1.5, 109 24.5 0.7"), M.steel, { tone: 4 }),
    lit("M103 14L105 18L103 21L101 18Z", PALE, 4 + (beat % 2)),
  ];
}

/** Its tail ends in the head of a comet. */
const tailStar = [
  fill("M37 91L39.5 98L46 101L39.5 104L37 111L34.5 104L28 101L34.5 98Z", M.gold, { shine: true, edge: true }),
  flat(oval(37, 101, 2), M.white, 5),
];

export default creature(132, 116, (beat) => {
  const [drift, lift] = [SWAY[beat], SWELL[beat]];
  const neck = `90 ${32 + drift} 7, 78 41 7.5, 75 55 9.5, 83 70 11`;
  const loop = `92 85 10.5, 89 100 9.5, 75 106 8.2, 63 ${101 - lift / 2} 6.6, 54 ${95 - lift / 2} 5.2, 45 ${96 + drift} 4, 39 ${100 + drift} 3`;
  return [
    paleFire("94 19 44 7, 84 27 48 8, 76 40 36 7", beat, 0.28),
    move({ y: drift }, paleFire("33 93 26 5, 36 106 32 5, 35 99 32 9", beat, 0.5)),
    move({ x: -3, y: 6, turn: drift * 3, about: [68, 62] }, wing(HIDE, beat)),
    move({ x: 6, y: -7, turn: -24, about: [79, 68] }, arm(shaded(HIDE, 0.85), 2 - lift)),
    move({ y: drift }, paleFire("77 76 18 4.5, 80 88 22 5, 74 98 20 4.5", beat, 0.7)),
    coil(`${neck}, ${loop}`, HIDE),
    move({ y: drift }, tailStar),
    move({ x: 5, y: -1, turn: -4, about: [79, 68] }, arm(HIDE, lift)),
    move({ y: drift + 1 }, head(beat)),
    twinkles("120 92, 114 106, 8 68, 124 62, 26 9, 36 74", PALE, beat),
  ];
});
