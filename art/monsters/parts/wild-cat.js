// The legs and face of a big cat.
import { M } from "../../kit/materials.js";
import { fill, move, oval } from "../../kit/parts.js";
import { eye, GULLET } from "./beast-face.js";
import { crease, flat } from "./beast-hide.js";
import { fangs, limb, points } from "./beast-shapes.js";

/** @import { Material } from "../../kit/materials.js" */

/** A leg whose last spine ends in a paw. @param {Material} coat @param {string[]} spines */
export function catLeg(coat, ...spines) {
  const [[x, y]] = points(spines.join()).slice(-1);
  return [
    fill(limb(...spines) + oval(x + 2, y, 6, 3.4), coat),
    crease(`M${x + 1.5} ${y}v3M${x + 4.5} ${y}v3`, coat),
    flat(fangs(`${x + 3} ${y + 1} 3, ${x + 6.5} ${y + 1} 3`, 2), M.white, 4),
  ];
}

/** A snarling head, 28 pixels long, whose cheek is on the origin. @param {Material} coat @param {Material} iris @param {number} gape In pixels. */
export const catHead = (coat, iris, gape) => [
  fill(oval(6, -11, 3), coat, { tone: 2 }),
  fill("M-9 -3C-9 -12 2 -14 9 -9L12 -6L18 -3L17 3L8 6L5 12C-4 12 -9 6 -9 -3Z", coat, { edge: true }),
  flat(`M3 3H17L14 6L15 ${8 + gape}L4 ${7 + gape}Z`, GULLET, 1),
  flat(oval(9, 7 + gape, 4, 1.6), M.pink, 3),
  fill(`M1 5L5 ${7 + gape}L16 ${8 + gape}Q16 ${13 + gape} 10 ${13 + gape}Q1 ${11 + gape} 1 5Z`, M.cream),
  flat(fangs(`14 ${8 + gape} -3.5`, 2.6) + fangs("15.5 3 5.5, 10 3 3.5"), M.white, 5),
  fill("M3 5Q5 -1 11 -2L18 -2Q21 3 16 4L9 3.5Z", M.cream),
  flat("M15 -3H19V-1L17.5 1Z", M.wine, 1),
  crease("M10 1.5h1M12 0.5h1M13 2.5h1", M.sand, 1),
  crease("M10 -6.5L9.5 -4M12.5 -5L12 -3M-1 0Q-2 4 0 7", coat),
  eye(0, -8, iris, "###..... .#####.. .#wI#I## ..#i#i#. ...###.."),
  fill(oval(-6, -10, 3.8), coat, { edge: true }),
  move({ x: -5.5, y: -9.5 }, flat(oval(0, 0, 1.8), M.wine, 2)),
];
