// Bare hands and feet, for goblins, giants and everything in between.
import { M } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { limb } from "./beast-shapes.js";
import { crease } from "./upright-details.js";

/** @import { Material } from "../../kit/materials.js" */

/** A fist closed round something upright. @param {number} x @param {number} y @param {number} radius @param {Material} skin */
export const fist = (x, y, radius, skin) => [
  fill(oval(x, y, radius), skin, { edge: true }),
  [-1, 1].map((side) => crease(`M${x} ${Math.floor(y + (side * radius) / 3) + 0.5}h${radius - 0.5}`, skin)),
];

/** A flat foot with three toenails. @param {number} heel @param {number} ground @param {number} length @param {Material} skin */
export function bareFoot(heel, ground, length, skin) {
  const [toe, instep] = [heel + length, ground - length * 0.5];
  const nail = Math.round(length / 9);
  return [
    fill(`M${heel} ${ground}C${heel - 1} ${instep - 1} ${toe} ${instep} ${toe} ${ground}z`, skin, { merge: true }),
    [0, 1, 2].map((order) =>
      fill(`M${toe - order * (nail + 1)} ${ground}h${-nail}v${-nail}h${nail}z`, M.bone, { tone: 3 }),
    ),
  ];
}

/** An open hand whose talons hang down, until it is turned. @param {Parameters<typeof move>[0]} place @param {Material} skin */
export const talons = (place, skin) =>
  move(
    place,
    [-1, 0, 1].map((finger) => [
      fill(limb(`${finger * 5} 7 1.2, ${finger * 5.2 - 0.5} 10 0.9, ${finger * 5 - 2} 12.5 0.4`), M.bone, { tone: 4 }),
      line(`M${finger * 2} 0L${finger * 4.4} 4L${finger * 5} 7`, skin, 3),
    ]),
    fill(oval(0, 0, 4.4, 4), skin, { merge: true }),
  );
