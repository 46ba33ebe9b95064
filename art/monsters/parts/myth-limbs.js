// Hands, feet and wings that the monsters of old tales have in common.
import { M, shaded } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { limb, points } from "./beast-shapes.js";

/** @import { Material } from "../../kit/materials.js" */
/** Where a part goes, and how it is turned and stretched. @typedef {Parameters<typeof move>[0]} Place */

/** Three hooked fingers that reach to the right. @param {Place} place @param {Material} skin @param {Material} nail */
export const clawedHand = (place, skin, nail) =>
  move(
    place,
    [-48, -4, 42].map((turn) =>
      move({ turn }, fill("M4 -1.4Q9 -2 10.5 2Q7.5 0.4 4 1.2z", nail, { tone: 4 }), line("M0 0H4.5", skin, 2.6)),
    ),
    fill(oval(0, 0, 3.2), skin, { merge: true }),
  );

/** It is placed by the ankle, five pixels above the ground. @param {Place} place @param {Material} tuft */
export const hoof = (place, tuft) =>
  move(place, fill("M-3 1H3L5 5H-3z", M.iron, { shine: true }), fill("M-2 -3H2L4 2L1.5 1L0 2.5L-1.5 1L-4 2.5z", tuft));

/** One feather, which points up until it is turned. @param {number[]} place Its x, y, length and turn. @param {Material} material */
const feather = ([x, y, length, turn], material) =>
  move(
    { x, y, turn },
    fill(`M-2 0C-4 ${-length / 2} -4 ${3 - length} 0 ${-length}C4 ${3 - length} 3 ${-length / 2} 2 0z`, material, {
      tone: 2,
    }),
    fill(`M-1 0V${1 - length}L0 ${-length}C4 ${3 - length} 3 ${-length / 2} 2 0z`, material, { tone: 3 }),
    line(`M-2 0C-3.5 ${-length / 2} -3.5 ${3 - length} -1 ${0.5 - length}`, material, 1, { tone: 1 }),
  );

const QUILLS = points(
  "0 -1 13 -118, 0 -5 17 -102, 0 -9 20 -86, -1 -12 22 -70, -1 -15 23 -54, -2 -17 23 -37, -2 -18 21 -19",
);

/** A raised wing that fans out to the left of its shoulder. @param {Place} place @param {Material} quills @param {Material} coverts */
export const wing = (place, quills, coverts) =>
  move(
    place,
    QUILLS.map((quill) => feather(quill, quills)),
    QUILLS.map(([x, y, length, turn]) => feather([x, y, length * 0.55, turn], shaded(coverts, 1.1))),
    fill(limb("0 0 4, 1 -9 3.6, -1 -17 3, -5 -25 1"), coverts, { fur: true }),
  );
