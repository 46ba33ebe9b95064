// Things that stand about in a room, a camp or a square. Each is placed by the middle of its foot.
import { paint } from "../../kit/paint.js";
import { box, fill, line, oval } from "../../kit/parts.js";
import { flat, mix, ramp } from "./colour.js";
import { rounded } from "./land.js";
import { wash } from "./light.js";
import { noise } from "./noise.js";
import { disc, motif, penAt } from "./pen.js";
import { BRASS, DARK_OAK, IRON, OAK, boards, timber } from "./room-timber.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Parts } from "../../kit/parts.js" */

const GLASSES = ramp("#e04850 #4888e8 #58c060 #f0b840 #b068e0 #48d0c8");
const BOTTLES = [
  "..44.. ..31.. ..31.. .3221. .3221. 322221 322211 221111 .0000.",
  ".44. .31. .21. .21. 3221 3221 5555 5555 2211 0000",
  ".4444. .3221. 322221 355551 255551 222111 .0000.",
  "..44.. ..31.. ..31.. .3221. 332221 322221 222211 .2111. ..00..",
  ".44. .31. 3221 3221 3221 2211 2111 0000",
];

/** @param {Picture} scene @param {number} x @param {number} y @param {number} half */
export const shadow = (scene, x, y, half) => disc(scene, [x, y, half, 1.5 + half / 7], wash(scene, "#100818", 0.4));

/** A thing that is shaded and outlined as a sprite is. @param {Picture} scene @param {number[]} foot Its place, and the width and height that its parts fit in. @param {Parts} parts */
export const prop = (scene, [x, y, wide, tall], parts) =>
  scene.stamp(paint(wide, tall, parts), x - (wide >> 1), y - tall);

/** @param {Picture} scene @param {number} x @param {number} y */
export function barrel(scene, x, y) {
  shadow(scene, x + 1, y, 11);
  penAt(scene, x, y)
    .fill("M-7 0Q-11-10-7-20H7Q11-10 7 0Q0 2-7 0", OAK[0])
    .fill(
      "M-6-1Q-10-10-6-19H6Q10-10 6-1Q0 1-6-1",
      rounded(OAK.slice(1, 5), (across) => ((across - x) % 3 ? 0 : -0.9)),
    )
    .fill("M-8-7Q0-4 8-7v2Q0-2-8-5zM-8-15Q0-12 8-15v2Q0-10-8-13z", rounded(IRON.slice(0, 4)))
    .fill(oval(0, -19, 7, 2.4), OAK[4])
    .fill(oval(0, -19, 5.5, 1.4), OAK[2]);
}

/** A barrel on its side, with a tap. @param {Picture} scene @param {number} x @param {number} y @param {number} radius */
export function keg(scene, x, y, radius) {
  penAt(scene, x, y - radius)
    .fill(oval(0, 0, radius), OAK[0])
    .fill(oval(0, 0, radius - 1), OAK[4])
    .fill(oval(0, 0, radius - 2), OAK[1])
    .fill(oval(0.5, 0.5, radius - 3), boards(OAK, 3, 3))
    .fill(oval(0, 3, 2.4), OAK[0])
    .fill(box(-1, 2, 2, 2), BRASS[2]);
}

/** @param {Picture} scene @param {number} x @param {number} y @param {number} half */
export function crate(scene, x, y, half) {
  const inner = half * 2 - 3;
  penAt(scene, x - half, y - half * 2)
    .fill(box(0, 0, half * 2, half * 2), OAK[0])
    .fill(box(1, 1, inner + 1, inner + 1), (_x, _y, { under }) => OAK[under ? 3 : 5])
    .fill(box(3, 3, inner - 3, inner - 3), boards(OAK, 3, 1.9))
    .line(`M3 ${inner}L${inner} 3`, OAK[3], 2);
}

/** @param {Picture} scene @param {number} x @param {number} y */
export const sack = (scene, x, y) =>
  prop(
    scene,
    [x, y + 1, 16, 18],
    [fill("M5 1L8 2L11 1L10 6Q16 10 14 16Q8 18 2 16Q0 10 6 6z", [34, 36, 52]), line("M6 5.5H10", [10, 45, 30], 1.2)],
  );

/** @param {Picture} scene @param {number} x @param {number} y @param {number} kind Any whole number. */
export function bottle(scene, x, y, kind, glass = GLASSES[kind % GLASSES.length]) {
  const marks = BOTTLES[kind % BOTTLES.length];
  const lines = marks.split(" ");
  const shades = [mix(glass, "#140c20", 0.7), mix(glass, "#140c20", 0.3), glass, mix(glass, "#ffffff", 0.65)];
  motif(scene, x - (lines[0].length >> 1), y - lines.length, marks, [...shades, OAK[4], "#f0e0c0"]);
}

/** @param {Picture} scene @param {number} x @param {number} y */
export const tankard = (scene, x, y) =>
  motif(scene, x - 2, y - 6, ".33... 3333.. 231000 2110.0 211000 2110..", [...BRASS.slice(0, 3), "#fff8e8"]);

/** @param {Picture} scene @param {number} x @param {number} y */
export const loaf = (scene, x, y) =>
  motif(scene, x - 4, y - 4, "..3232.. .323221. 22222211 .111110.", ramp("#683a30 #a86030 #d89848 #f8d890"));

/** @param {Picture} scene @param {number} x @param {number} y */
export function stool(scene, x, y) {
  shadow(scene, x, y, 7);
  penAt(scene, x, y)
    .line("M-3-7L-5 0M2-7L4 0M-3-3H2", OAK[0], 3)
    .line("M-3-7L-5 0M2-7L4 0M-3-3H2", OAK[3])
    .fill(oval(0, -8, 7, 3.4), OAK[0])
    .fill(oval(0, -8, 6, 2.4), "#802838")
    .fill(oval(0, -9, 5.5, 1.6), "#c85050");
}

/** A round table, whose top is 14 pixels up. @param {Picture} scene @param {number} x @param {number} y */
export function table(scene, x, y) {
  shadow(scene, x, y, 20);
  penAt(scene, x, y)
    .fill("M-3-12H3V-4L10 0V1H6L0-1L-6 1H-10V0L-3-4z", rounded(OAK.slice(0, 4)))
    .fill(oval(0, -12, 20, 5), OAK[0])
    .fill(oval(0, -13, 20, 5), OAK[2])
    .fill(oval(0, -15, 20, 4.5), (across, down) => flat(OAK, 4.1 + noise(across / 9, down * 1.5) * 0.7));
}

/** A plank on brackets. @param {Picture} scene @param {number} left @param {number} y @param {number} wide */
export function shelf(scene, left, y, wide) {
  for (const x of [left + 2, left + wide - 5]) motif(scene, x, y + 3, "100 10. 0..", [DARK_OAK[0], DARK_OAK[3]]);
  timber(scene, [left, y, wide, 3]);
}

/** A bunch hung up to dry. @param {Picture} scene @param {number} x @param {number} top @param {string} leaf */
export const herbs = (scene, x, top, leaf) =>
  motif(scene, x - 2, top, "..3.. ..3.. ..3.. .010. .121. 01210 12101 10210 .1.1. .0..0", [
    mix(leaf, "#140c20", 0.55),
    leaf,
    mix(leaf, "#fff0b0", 0.4),
    OAK[1],
  ]);
