// The body of the Mire Glutton and of Old Gulliman.
import { shaded } from "../../kit/materials.js";
import { fill } from "../../kit/parts.js";
import { flat, TEXTURE, textured } from "./beast-hide.js";
import { limb, points, spots } from "./beast-shapes.js";

/** @import { Material } from "../../kit/materials.js" */

/** Three knobbly toes. @param {number} x @param {number} y @param {Material} hide */
export const toadFoot = (x, y, hide) =>
  points("11 1, 6 3, -1 3").map(([across, down]) =>
    fill(limb(`${x} ${y} 2.6, ${x + across} ${y + down} 1.4`) + spots(`${x + across + 1} ${y + down} 2`), hide, {
      edge: true,
    }),
  );

/** A folded hind leg, by the middle of its thigh. @param {number} x @param {number} y @param {Material} hide */
export const haunch = (x, y, hide) => [
  fill(limb(`${x - 7} ${y + 11} 3.5, ${x + 3} ${y + 12} 2.6`), shaded(hide, 0.9)),
  textured(
    fill(limb(`${x - 3} ${y + 4} 8.5, ${x + 4} ${y - 3} 7.5`), hide, { edge: true, shine: true }),
    TEXTURE.pebbles,
  ),
  toadFoot(x + 2, y + 11, hide),
];

/** @param {string} list As for `spots`. @param {Material} hide */
export const warts = (list, hide) =>
  points(list).map(([x, y, radius]) => [
    flat(spots(`${x + 0.6} ${y + 0.8} ${radius}`), hide, 1),
    flat(spots(`${x} ${y} ${radius}`), hide, 4),
  ]);
