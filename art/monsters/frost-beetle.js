import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { marks, shard, twinkle } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SHELL, CHITIN } = { SHELL: [208, 72, 58], CHITIN: [232, 42, 40] };

/** @param {number} step */
const legs = (step) => [
  line("M13 27L10 30L10.5 33.5M24 27L26 30L25.5 33.5M33 27L38 30L40 33.5", CHITIN, 1.3, { tone: 2 }),
  [
    ["M11 27L5.5 28.5", "L3.5 34.5H1.8"],
    ["M20 28L16.5 30", "L16.5 34.5H14.5"],
    [`M27 27L31 ${30 - step}`, "l1.5 4.5h2"],
  ].map(([thigh, shin]) => [line(thigh + shin, CHITIN, 1.3, { tone: 4 }), line(thigh, CHITIN, 2.4, { tone: 4 })]),
];

const crest = [
  shard([9, 17], -42, 11, 4.5, M.ice),
  shard([19, 13], 14, 10, 4.5, M.ice),
  shard([14, 14], -16, 13, 5.5, M.ice),
];

const wingCase = [
  fill("M4 25Q3 11 17 10.5Q26 11 28 18L26 27Q13 29.5 4 25z", SHELL, { shine: true, edge: true }),
  line("M6 23Q14 25.5 25 24", SHELL, 1, { tone: 4 }),
  fill("M6 16Q9 10.5 17 10.5Q22 10.5 25 14L22 14L21 17L19 14L16 14L14.5 17L13 14.5L10 15L8 18.5z", M.ice, { tone: 5 }),
  marks(16, 18, "c.c.c .cwc. c.c.c"),
  marks(9, 20, ".c. cwc .c."),
];

const thorax = [
  fill("M26 17Q27 10 34 10Q30 13 32 18z", M.ice),
  fill("M24 16Q31 13 33 20L32 27Q26 29 24 27Q26 21 24 16z", SHELL, { shine: true, edge: true }),
];

const head = [
  fill("M36 21Q42 20 41.5 13L37.5 8L42 10L44.5 4.5L45 12Q47.5 23 39 26z", M.ice, { shine: true }),
  fill(oval(35.5, 24, 5.5, 4.6), [226, 48, 54], { edge: true }),
  marks(33, 21, "##.... ww###. www#w. .ww#.. ...... ..####"),
  marks(37, 27, "w.w w.."),
];

export default creature(48, 36, (beat) => {
  const [far, near] = legs(beat === 1 ? 2 : 0);
  return [
    far,
    fill(oval(17, 26, 12, 3.5), CHITIN),
    near,
    move({ y: SWELL[beat] >> 1 }, crest, wingCase, thorax),
    move({ y: SWAY[beat] }, head),
    twinkle(28, 6, M.ice, beat),
    twinkle(3, 5, M.ice, beat + 2),
    twinkle(44, 31, M.ice, beat + 1),
  ];
});
