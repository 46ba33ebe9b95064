// What the Kiln Salamander and Cindrel have in common.
import { fill } from "../../kit/parts.js";
import { limb, points, spots } from "./beast-shapes.js";

/** @import { Material } from "../../kit/materials.js" */

/** A leg that ends in three splayed, padded toes. @param {string} spine @param {Material} hide @param {Material} pad */
export function newtLeg(spine, hide, pad) {
  const [[x, y]] = points(spine).slice(-1);
  const tips = points("-4 3, 2 3.4, 7 2.6").map(([across, down]) => `${x + across} ${y + down}`);
  return [
    fill(limb(spine, ...tips.map((tip) => `${x} ${y} 2, ${tip} 1`)), hide, { edge: true, shine: true }),
    fill(spots(tips.map((tip) => `${tip} 1.6`).join()), pad, { merge: true }),
  ];
}
