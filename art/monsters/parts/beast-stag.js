// The body of the Corona Stag and of Aurevane.
import { SWAY } from "../../kit/kinds.js";
import { M, shaded } from "../../kit/materials.js";
import { fill, move, oval } from "../../kit/parts.js";
import { crease, flat, marking } from "./beast-hide.js";
import { limb, points } from "./beast-shapes.js";

/** @import { Material } from "../../kit/materials.js" */
/** @typedef {{ coat: Material, ruff: Material, hoof: Material }} Pelt */

const TORSO =
  "M11 52C11 45 18 43 25 45C32 47 38 45 43 43C47 40 48 35 50 31L59 34C59 42 59 49 55 56C52 62 44 63 36 62C30 61 27 58 22 59C15 60 11 57 11 52Z";
const ANTLER = [
  "52 28 1.6, 45 24 1.5, 39 18 1.4, 38 10 1.1, 41 3 0.5",
  "47 25 1, 46 21 0.9, 47 18 0.5",
  "44 23 1.1, 37 24 0.9, 32 21 0.5",
  "40 19 1.1, 33 16 0.9, 30 11 0.5",
  "38 13 1, 35 9 0.8, 34 4 0.5",
  "38 13 1, 42 11 0.8, 44 8 0.5",
];

/** Twelve tines, which cup the point 54, 13. @param {Material} horn */
export const antlers = (horn) =>
  [1, -1].map((wide) => move({ wide, about: [54, 0] }, fill(limb(...ANTLER), horn, { shine: true })));

/** Straight bones from joint to joint, ending in a hoof. @param {string} spine @param {Material} coat @param {Material} hoof */
function leg(spine, coat, hoof) {
  const joints = spine.split(",");
  const [x, y] = points(spine)[joints.length - 1];
  return [
    fill(limb(...joints.slice(1).map((joint, bone) => `${joints[bone]},${joint}`)), coat, { merge: true }),
    fill(`M${x - 1.8} ${y}h3.4l1.6 3h-5z`, hoof),
  ];
}

/** @param {Pelt} pelt @param {string} farForeleg Its spine. @param {number} beat */
export function stagBody({ coat, ruff, hoof }, farForeleg, beat) {
  const torso = fill(TORSO, coat);
  return [
    leg("22 54 5, 25 61 3, 21 67 1.7, 24 76 1.2", shaded(coat), shaded(hoof)),
    leg(farForeleg, shaded(coat), shaded(hoof)),
    move({ turn: SWAY[beat] * 18, about: [13, 48] }, fill("M14 50Q6 50 5 42Q11 42 15 46Z", ruff)),
    torso,
    marking(torso, fill("M24 57Q34 60 46 58V65H24Z", ruff)),
    leg("17 52 6, 17 60 3.6, 11 67 1.8, 11 76 1.3", coat, hoof),
    leg("45 52 5, 44 61 2.6, 44 68 1.8, 43 76 1.3", coat, hoof),
    crease("M23 50Q24 56 20 62M40 51Q39 56 41 60", coat, 2),
    fill(
      "M49 37L60 36Q63 42 62 48L60 46Q61 52 58 56L57 53Q56 58 52 61L52 56L49 58L49 52L46 53L47 47L44 47Q48 42 49 37Z",
      ruff,
    ),
    crease("M52 44L51 50M56 46L55 52M59 41V45", ruff, 2),
  ];
}

/** A head with no eye, which goes at 56, 30. @param {Pelt} pelt @param {number} beat */
export function stagHead({ coat, ruff }, beat) {
  const skull = fill(
    "M49 32C49 27 55 25 59 27C62 29 65 32 70 33C72 35 70 38 67 39C63 39 60 40 56 40C52 39 49 36 49 32Z",
    coat,
    { edge: true },
  );
  return [
    skull,
    marking(skull, fill("M55 39Q62 36 66 32H72V41H55Z", ruff)),
    flat(oval(69.5, 34, 1.7, 1.4), M.ink, 3),
    crease("M64 37.5H68", coat, 1),
    move(
      { turn: beat === 2 ? -18 : 0, about: [51, 31] },
      fill("M52 30Q46 25 40 28Q44 35 51 33Z", coat, { edge: true }),
      crease("M44 29.5L49 31.5", M.pink, 3, 1.4),
    ),
  ];
}
