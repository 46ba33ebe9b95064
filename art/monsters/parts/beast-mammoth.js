// The body of the Rime Mammoth and of Hrim.
import { SWAY } from "../../kit/kinds.js";
import { M, shaded } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { randomFrom } from "../../kit/picture.js";
import { crease, flat, marking } from "./beast-hide.js";
import { jointsOf, limb, rungs } from "./beast-shapes.js";

/** @import { Material } from "../../kit/materials.js" */
/** `locks` is the fur from the back downward, and `curl` is 0 for icicles. @typedef {{ hide: Material, locks: Material[], curl: number }} Coat */

const ROWS = [
  "12 42, 22 31, 40 22, 60 18",
  "10 50, 23 42, 42 36, 64 33",
  "11 58, 26 54, 46 51, 70 49",
  "24 62, 36 63, 48 62, 72 59",
];

/** Locks that hang from a line. @param {string} row @param {Material} material @param {number} long @param {number} curl */
export function fringe(row, material, long, curl) {
  const random = randomFrom(row.length + long);
  return jointsOf(row.replace(/,|$/g, " 1$&"), curl ? 4.6 : 5.4).map(({ x, y }) => {
    const drop = long * (0.65 + random() * 0.6);
    const [left, top] = [Math.round(x), Math.round(y)];
    const lock = `M${left - 3} ${top}q3 -4 6 0q${curl / 2} ${drop / 2} ${-3 - curl} ${drop}q${curl / 2} ${-drop / 2} ${curl - 3} ${-drop}`;
    const glint = !curl && flat(`M${left - 2} ${top}h2l-.5 ${drop * 0.7}z`, material, 5);
    return [fill(lock, material), glint];
  });
}

/** @param {number} x @param {Material} hide @param {Material} fur @param {number} curl */
const leg = (x, hide, fur, curl) => [
  fill(`M${x - 7} 60h16q-4 16-2 23q2 6-1 6h-12q-3 0-1-6q2-8 0-23`, hide, { edge: true }),
  fill([-4, 0, 4].map((toe) => `M${x + toe} 89v-2l1.5-1.5l1.5 1.5v2z`).join(""), M.white, { tone: 3 }),
  crease(`M${x - 5} 80q4 2 9 0M${x - 3} 77h6`, hide, 2),
  fringe(`${x - 5} 66, ${x + 8} 66`, fur, 10, curl),
];

/** @param {Coat} coat @param {number} beat */
export function mammothBody({ hide, locks, curl }, beat) {
  const [under] = locks.slice(-1);
  return [
    [32, 70].map((x) =>
      move({ wide: 0.82, turn: -7, y: -1.5, about: [x, 62] }, leg(x, shaded(hide), shaded(under), curl)),
    ),
    move({ turn: SWAY[beat] * 4, about: [10, 42] }, fill(limb("12 41 1.6, 6 44 1.3, 4.5 51 2, 5 58 0.5"), locks[1])),
    fill("M7 58C5 40 16 30 28 26C40 22 46 13 60 15C74 17 78 40 76 56C74 70 10 74 7 58Z", hide),
    [17, 56].map((x) => leg(x, hide, under, curl)),
    ROWS.map((row, depth) =>
      move({ x: depth === 3 ? SWAY[beat] : 0 }, fringe(row, locks[depth], curl ? 14 : 19 - depth, curl)),
    ).reverse(),
  ];
}

/** @param {string} spine @param {Material} hide */
export function trunk(spine, hide) {
  const nose = fill(limb(spine), hide);
  return [nose, marking(nose, line(rungs(spine, -1, 0.4, 4), hide, 1), -1)];
}

/** A head with no eye, which goes at 75, 31. @param {Coat} coat @param {number} beat */
export const mammothHead = ({ hide, locks, curl }, beat) => [
  fringe("64 50, 72 54, 80 53", locks[1], 13, curl),
  fill("M60 36C59 24 64 12 75 12C85 12 88 22 89 31C91 40 88 50 80 53C70 56 61 50 60 36Z", hide, { edge: true }),
  move(
    { wide: 1 - (beat % 2) * 0.14, about: [68, 30] },
    fill("M68 27C60 21 51 26 52 35C53 43 60 48 66 44Q64 35 68 27Z", hide, { edge: true }),
    fill(oval(60, 34, 3.6, 6), shaded(hide), { merge: true }),
  ),
  fringe("66 17, 73 12, 80 13, 86 19", locks[0], 10, curl),
  crease("M73 38.5Q77 40 81 38", hide, 2),
];
