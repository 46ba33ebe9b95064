import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { GULLET } from "./parts/beast-face.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { ROT, SHIRT, BREECHES } = { ROT: [98, 52, 48], SHIRT: [352, 44, 48], BREECHES: [232, 26, 42] };

const SUNKEN_EYES = ["..###.......", ".#####..###.", "##yy##..####", "##yw##..#yy#", ".#####...##.", "..###......."];

/** It was buried long enough for something to take root. @param {number} nod */
const daisy = (nod) => [
  line(`M26 12Q26 8 ${23 + nod} 6`, M.green, 1.2, { tone: 3 }),
  marks(20 + nod, 1, [".www.", "wwyww", "wyoyw", "wwyww", ".www."]),
];

/** @param {number} gape */
const head = (gape) => [
  fill(oval(21, 20, 2, 2.6), ROT),
  fill(`M26 24H37L36 ${30 + gape}Q31 ${33 + gape} 27 ${29 + gape}z`, ROT),
  fill("M22 16C22 8 38 7 39 16L39 23L37 25L25 26Q22 23 22 16", ROT, { merge: true }),
  fill("M20 18L20 12L24 9L32 8L36 10L31 11L30 13L27 12L25 15L24 14L23 18z", M.leather, { fur: true }),
  marks(26, 15, SUNKEN_EYES),
  marks(33, 21, ["#.#"]),
  fill(`M28 24H37L35 ${28 + gape}H29z`, GULLET, { tone: 1 }),
  marks(30, 24, ["ww..w", "ww..."]),
  marks(30, 27 + gape, ["pp.w"]),
  marks(23, 21, [".#.", "###", ".#."], { "#": [ROT, 1] }),
];

/** A hand that hangs from its wrist. @param {number} x @param {number} y @param {Material} skin */
const limpHand = (x, y, skin) => [
  line(`M${x} ${y}l5 1l2 3M${x} ${y}l3 2l0.5 4M${x} ${y}l-0.5 4`, skin, 1.8),
  fill(oval(x + 1, y, 3.4, 2.2), skin, { merge: true }),
];

const legs = [
  line("M14 49L8 52", shaded(ROT, 0.85), 3.4),
  line("M7 51L5 55.5H8", shaded(ROT, 0.85), 3),
  fill("M17 41L24 43L19 51L16 50L14 53L12 48L15 46z", shaded(BREECHES)),
  line("M28 48L27 54", ROT, 3.4),
  fill("M24 53H30L35 55V57H24z", M.leather),
  marks(33, 55, ["zz", "zz"], { z: [ROT, 4] }),
  fill("M19 41H28L32 47L31 52L29 50L27 52L25 50L25 47L20 46z", BREECHES),
  marks(27, 45, ["zzz", "zzz"], { z: [M.sand, 3] }),
];

const torso = [
  fill(oval(23, 38, 6, 5), ROT),
  fill("M16 30C17 24 26 23 30 28L31 37L28 36L27 39L24 37L22 43L19 41L15 45z", SHIRT),
  marks(18, 36, ["zzz", "...", "zz."], { z: [SHIRT, 1] }),
];

export default creature(55, 58, (beat) => [
  move({ y: -SWAY[beat] }, line("M28 29L38 29L45 27", shaded(ROT, 0.85), 3.4), limpHand(45, 27, shaded(ROT, 0.85))),
  legs,
  torso,
  move({ x: SWAY[beat], y: SWELL[beat] >> 1 }, head(SWELL[beat] - 1), daisy(-SWAY[beat])),
  move(
    { y: SWAY[beat] },
    line("M24 34L32 37L41 36", ROT, 3.8, { edge: true }),
    limpHand(41, 36, ROT),
    fill("M19 31Q22 28 26 31L30 33L28 35L29 39L26 38L24 40L20 35z", SHIRT, { edge: true }),
    crease("M34.5 35V38", ROT),
  ),
]);
