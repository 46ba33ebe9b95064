import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { limb, spots } from "./parts/beast-shapes.js";
import { marks } from "./parts/small-details.js";
import { crease } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { PATINA, FLESH } = { PATINA: [160, 40, 46], FLESH: [28, 46, 66] };

const waist = fill("M8 34Q14 29 14 18Q14 8 25 8Q36 8 36 18Q36 29 42 34z", PATINA, { shine: true });

const bell = [
  line(oval(25, 6, 3, 3.2), M.brass, 2),
  waist,
  marking(waist, fill(spots("33 27 2.4, 35 30 2.4, 30 11 2, 14 30 1.6"), M.brass)),
  marking(waist, line("M13 15Q25 18 37 15", M.brass, 2), 1),
  crease("M17.5 19Q17.5 26 14 31", PATINA, 5),
  // The founder cast a snail's whorl on it.
  crease("M25.5 25Q23 24 25.5 22.5Q29 23 28 26.5Q25 30 22 26.5Q20 21 26 20", PATINA, 1),
  fill("M8 32Q25 35 42 32L44 36Q25 40 6 36z", M.brass, { shine: true }),
  crease("M32.5 36l-1 -3l1 -2", M.ink, 2),
];

const foot = fill("M2 46Q10 42 14 36H38Q44 35 44 28Q44 20 52 20Q60 21 59 29Q58 34 55 37Q54 42 59 46z", FLESH, {
  shine: true,
});
const body = textured(foot, TEXTURE.pebbles);

/** @param {number} root @param {number} x @param {number} y @param {Material} flesh */
const stalk = (root, x, y, flesh) => [
  fill(limb(`${root} 22 1.8, ${(root + x) / 2 - 0.5} 17 1.1, ${x} ${y} 1.2`), flesh, { merge: true }),
  fill(oval(x, y, 3.4), flesh),
  marks(x - 2, y - 1, "##### ww##w ww##w .www."),
];

export default creature(66, 47, (beat) => [
  stalk(55, 60, 12 - SWAY[beat], shaded(FLESH, 0.85)),
  body,
  line(`M${5 + SWELL[beat]} 45q3 -2 6 0t6 0t6 0t6 0t6 0t6 0t6 0t6 0h4`, M.cream, 2, { clip: true, tone: 3 }),
  fill(oval(53, 28, 5, 4.5), FLESH, { tone: 3, clip: true }),
  stalk(49, 49, 11 + SWAY[beat], FLESH),
  marks(50, 27, "..####### .#w#ww#w. #.#pp##.. ...###..."),
  line("M57 33l4 2", FLESH, 1.8),
  move({ turn: -7 + SWAY[beat] * 4, about: [25, 36] }, bell),
  beat % 2 === 1 && line("M7 12Q4 17 6 22M3 11Q0 17 2 23", M.gold, 1, { tone: 4, glow: true }),
]);
