// A town, and the party that visits it.
import { M, shaded } from "../../kit/materials.js";
import { box, dots, fill, move } from "../../kit/parts.js";
import { EDGED, flat, LEAF, rich, stroke, WOOD } from "./parts/shapes.js";

/** @import { Material } from "../../kit/materials.js" */

/** @param {string} path @param {Material} material */
const wall = (path, material, tone = 3) => fill(path, material, { tone, edge: true });

/** A face, ten pixels wide, from its top left corner. @param {number} x @param {number} y @param {Material} skin */
const face = (x, y, skin) =>
  move(
    { x, y },
    wall("M0 0H10V5Q9.5 9 5 9T0 5z", skin, 4),
    flat("M0 0H10V5Q9.5 9 5 9Q9 7 9 1H0z", skin),
    dots(2, 2, ["#....#", "#....#", "#....#", "", "..mm.."], { "#": [M.ink, 2], m: [skin, 2] }),
  );

/** @type {import("./parts/shapes.js").Icons} */
export default {
  village: (tint) => [
    wall(box(13, 10, 8, 20), M.steel),
    flat(box(18, 10, 3, 20), M.steel, 2),
    wall("M11 11L17 .5L23 11z", rich(tint), 2),
    flat("M11 11L17 0V11z", tint),
    flat(box(16, 13, 2, 3), M.ink),
    wall(box(19, 22, 11, 8), M.cream, 2),
    wall("M18 23L21 16H28L31 23z", rich(tint)),
    flat("M21 16H28L29 18H20z", tint, 4),
    flat(box(19, 22, 12, 1) + box(22, 19, 1, 2) + box(25, 19, 1, 2) + box(28, 19, 1, 2), rich(tint), 2),
    dots(23, 25, ["####", "#yy#", "#yy#"], { "#": [WOOD, 1], y: [M.gold, 5] }),
    wall(box(4, 11, 3, 6), M.steel, 2),
    wall("M3 30V21L10 14L17 21V30z", M.cream, 4),
    wall("M1 21L10 11L19 21V23H17L10 16L3 23H1z", rich(tint)),
    flat("M1 21L10 11V14L2 22H1z", tint, 4),
    flat(box(9, 19, 2, 3), WOOD, 1),
    flat("M8 30V25L9 24H11L12 25V30z", WOOD, 2),
    flat(box(4, 24, 3, 3) + box(13, 24, 3, 3), WOOD, 1),
    flat(box(5, 25, 1, 1) + box(14, 25, 1, 1), M.gold, 4),
    flat(box(1, 30, 30, 1), LEAF),
  ],
  "three-friends": (tint) => [
    // A mage and a scout, at the shoulders of a knight.
    fill("M1 28Q1 18 7 18H13V28z", [268, 62, 64]),
    face(1, 10, [24, 52, 56]),
    fill("M1 11V9L3 8L5 4L3 1Q9 1 10 8L13 9V11z", [268, 62, 64], EDGED),
    stroke("M3.5 7.5H9.5", tint),
    fill("M31 28Q31 18 25 18H19V28z", shaded(LEAF, 0.85)),
    face(21, 10, M.skin),
    fill("M20 14V8Q21 4 26 4T31 9V13L29 10L26 11L25 9L22 11z", [16, 80, 56], EDGED),
    fill("M7 31V29Q8 24 16 24T25 29V31z", rich(tint), EDGED),
    fill("M14.5 13Q12 6 16 5Q20 6 17.5 13z", rich(tint), EDGED),
    fill("M9 23V17A7 6.5 0 0 1 23 17V23L20 25H12z", M.steel, EDGED),
    face(11, 17, M.skin),
    flat(box(10, 15, 12, 2), tint),
  ],
};
