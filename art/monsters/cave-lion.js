import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, move } from "../kit/parts.js";
import { crease, flat, marking } from "./parts/beast-hide.js";
import { limb, spots } from "./parts/beast-shapes.js";
import { catHead, catLeg } from "./parts/wild-cat.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { COAT, RUFF } = { COAT: [38, 68, 55], RUFF: [22, 52, 32] };

const trunk = fill(limb("27 27 9, 41 31 8, 58 33 12, 70 33 9"), COAT);

const ruff = fill(
  "M78 21L73 15L70 18L64 13L63 18L55 15L57 20L49 20L57 26L55 31L60 33L58 40L63 40L64 48L69 45L73 52L76 46L80 47Z",
  RUFF,
  { fur: true, edge: true },
);

/** It stalks with its head low, and only the tip of its tail gives it away. */
export default creature(100, 59, (beat) => {
  const [flick, snarl] = [SWAY[beat] * 2, SWELL[beat]];
  return [
    fill(limb(`22 24 2.6, 12 29 2, 5 24 1.8, ${7 + flick} 13 1.6`), COAT),
    move({ x: 7 + flick, y: 13, turn: flick * 8 }, fill("M0 2Q-7 -3 1 -10Q6 -2 0 2Z", RUFF, { fur: true })),
    catLeg(shaded(COAT), "31 31 6, 38 41 4", "38 41 4, 32 48 2.8, 36 55 2.8"),
    catLeg(shaded(COAT), "64 38 6, 71 48 4.2", "71 48 4.2, 82 55 3.2"),
    trunk,
    marking(trunk, fill("M34 36Q48 38 56 42V48H34Z", M.cream)),
    marking(trunk, fill("M33 18l3 0l-1 12zM39 20l3 0l-2 13zM45 20l3 0l-2 12z", RUFF), 1),
    catLeg(COAT, "25 28 8.5, 26 35 7, 25 41 4", "25 41 4, 14 46 3", "14 46 3, 13 55 3"),
    flat(spots("22 26 1.2, 27 28 1.2, 23 32 1.2, 28 34 1"), COAT, 2),
    catLeg(COAT, "56 30 7.5, 54 38 6.5, 51 44 4.8", "51 44 4.8, 56 50 4, 59 55 3.4"),
    crease("M51 30l4 6M54 29l4 6", M.pink, 4),
    move({ y: snarl >> 1 }, ruff, move({ x: 77, y: 31 }, catHead(COAT, M.cyan, 1 + snarl))),
  ];
});
