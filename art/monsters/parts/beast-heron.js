// What the Thunder Heron and Tessarak have in common.
import { SWAY } from "../../kit/kinds.js";
import { M } from "../../kit/materials.js";
import { box, fill, line, move, oval } from "../../kit/parts.js";
import { crease, flat, marking } from "./beast-hide.js";
import { jointsOf, limb, points, rungs, spots } from "./beast-shapes.js";

/** @import { Material } from "../../kit/materials.js" */

/**
 * Feathers rooted along a line of "x y length", which fan from one bearing to another, clockwise from straight up.
 * @param {string} roots @param {number} from @param {number} to @param {Material} vane @param {Material} [tip]
 */
export const feathers = (roots, from, to, vane, tip) =>
  jointsOf(roots, 3.4).map(({ x, y, radius: long }, order, all) =>
    move(
      { x, y, turn: from + ((to - from) * order) / (all.length - 1) },
      fill(`M-2 1Q-5 ${-long * 0.7} 0 ${-long}Q4.6 ${-long * 0.7} 2 1Z`, vane),
      tip &&
        fill(`M-2.8 ${6 - long}Q-2 ${2 - long} 0 ${-long}Q2 ${2 - long} 2.6 ${6 - long}L0 ${5 - long}Z`, tip, {
          tone: 3,
        }),
    ),
  );

/** Thigh, hock and shank. @param {string} joints @param {Material} skin */
export function stilt(joints, skin) {
  const [hip, hock, ankle] = joints.split(",");
  const shank = `${hock} 1.4, ${ankle} 1.2`;
  const bones = fill(limb(`${hip} 1.8, ${hock} 1.3`, shank) + spots(`${hock} 2.2`), skin);
  return [bones, marking(bones, line(rungs(shank, -1.4, 1.4, 3), skin, 1), -1)];
}

/** A bank of cloud with a level underside. @param {string} puffs As "x y radius, ...". @param {number} floor @param {Material} vapour @param {number} beat */
export function cloud(puffs, floor, vapour, beat) {
  const billows = points(puffs).map(([x, y, radius], order) => [x + SWAY[(beat + order) % 4], y, radius]);
  const [[left], [right]] = [billows[0], billows[billows.length - 1]];
  const wisp = limb(
    `${left - 12} ${floor - 2} 0.6, ${left} ${floor - 3} 3, ${right} ${floor - 3} 3, ${right + 12} ${floor - 2} 0.6`,
  );
  /** @param {number} inset */
  const mass = (inset) =>
    billows
      .map(([x, y, radius]) => oval(x + inset / 2, y + inset, radius * 1.2 - inset / 4, radius - inset / 4))
      .join("");
  const bank = flat(wisp + mass(0), vapour, 4);
  return [
    bank,
    marking(bank, flat(mass(2), vapour, 3)),
    marking(bank, flat(mass(7) + box(0, floor - 2, 110, 2), vapour, 2)),
    billows.map(([x, y, radius], order) => order % 2 === 1 && crease(`M${x - radius} ${y + 1}q1 -4 5 -4`, vapour, 5)),
  ];
}

/** A head with no eye, about the origin. @param {Material} plumage @param {Material} cap @param {number} gape In degrees. */
export function heronHead(plumage, cap, gape) {
  const skull = fill("M-8 1C-8 -6 0 -7 5 -5L10 -2V4C4 7 -7 8 -8 1Z", plumage);
  return [
    move({ turn: gape, about: [6, 2] }, fill("M5 1.5L29 2Q18 5.5 6 5Z", M.fire)),
    skull,
    marking(skull, fill("M-10 -8H10V-2Q0 -4 -10 2Z", cap), -1),
    fill("M7 -3Q20 -2 31 2H5Z", M.gold, { shine: true }),
    crease("M11 -.5h3", M.gold, 1),
  ];
}
