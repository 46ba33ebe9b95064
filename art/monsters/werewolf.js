import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move } from "../kit/parts.js";
import { GULLET } from "./parts/beast-face.js";
import { limb } from "./parts/beast-shapes.js";
import { clawedHand } from "./parts/myth-limbs.js";
import { marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { PELT, RUFF, TROUSERS } = { PELT: [222, 48, 50], RUFF: [210, 44, 78], TROUSERS: [26, 58, 44] };

/** @param {number} gape */
const head = (gape) => [
  fill("M43 11L46 1L50 12z", shaded(PELT)),
  fill("M34 13Q42 6 50 11L53 19L47 29L40 30L39 27L33 28L35 24L30 22L34 19z", PELT, { fur: true, edge: true }),
  fill("M35 15L34 1L43 10z", PELT),
  fill("M37 12L36 6L40 10z", M.pink, { tone: 2 }),
  fill(`M44 20H60L57 ${26 + gape}L46 26z`, GULLET, { tone: 1 }),
  line(`M48 24.5L54 ${25 + gape}`, M.pink, 2, { tone: 3 }),
  fill(`M42 21L47 25L59 ${26 + gape}L57 ${29 + gape}L45 30z`, RUFF),
  marks(53, 24 + gape, ["....w", "w..ww"]),
  fill("M47 16L52 14L62 15L62 19L59 21H48L43 22z", RUFF, { merge: true }),
  fill("M49 14L52 13L60 14V16L50 17z", PELT, { tone: 4 }),
  marks(49, 21, ["w.w.w..ww.", ".......ww.", ".......w.."]),
  marks(60, 14, ["#g##", "####", ".##."]),
  marks(42, 12, ["###.....", ".####...", ".yyy###.", "..yy#y#."]),
];

/** A leg that bends backward, as a dog's does. @param {number} x @param {Material} pelt */
const shank = (x, pelt) => [
  fill(limb(`${x + 5} 51 3.4, ${x - 1} 56 2.4, ${x} 62 2.2`), pelt, { fur: true }),
  fill(`M${x - 3} 65V61Q${x + 6} 59 ${x + 7} 65z`, pelt),
  marks(x + 3, 63, ["w.w.w", "w.w.ww"]),
];

const legs = [
  shank(38, shaded(PELT, 0.8)),
  fill("M28 42L36 41L46 48L47 53L43 52L41 55L39 52L30 49z", shaded(TROUSERS, 0.8)),
  shank(18, PELT),
  fill("M21 41H35L32 48L28 55L26 52L23 55L22 52L18 53z", TROUSERS, { edge: true }),
  line("M21 42H35", M.leather, 2),
  marks(31, 41, ["yy", "yy"]),
];

const trunk = [
  fill("M36 14L28 11L29 15L21 15L23 19L17 22L20 24L17 29L21 30L23 41H35L43 30z", PELT, { fur: true }),
  fill("M33 25L44 27L41 34L39 33L37 39L35 37L32 41L30 33z", RUFF, { fur: true }),
];

export default creature(70, 66, (beat) => {
  const breath = SWELL[beat] >> 1;
  return [
    move(
      { turn: SWAY[beat] * 7, about: [22, 44] },
      fill("M23 42Q14 46 9 40L3 37L4 43L2 44L7 49L6 51Q17 54 23 47z", PELT, { fur: true }),
      fill("M3 37L9 40L7 42L8 45L5 47L2 44L4 43z", RUFF),
    ),
    move(
      { y: SWAY[beat] },
      fill(limb("40 30 4, 48 39 3.2, 56 38 2.6"), shaded(PELT, 0.8), { fur: true }),
      clawedHand({ x: 57, y: 38, turn: -5 }, shaded(PELT, 0.9), M.white),
    ),
    legs,
    move({ y: -breath }, trunk),
    move(
      { y: -SWAY[beat] },
      fill(limb("26 24 5, 20 29 4, 13 29 3.2, 10 20 2.8"), PELT, { fur: true, edge: true }),
      line("M8 24L13.5 23", M.white, 2.4, { tone: 4 }),
      clawedHand({ x: 10, y: 17, turn: -80 }, PELT, M.white),
    ),
    move({ y: 1 - breath }, head(SWELL[beat])),
  ];
});
