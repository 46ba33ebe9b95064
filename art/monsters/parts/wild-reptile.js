// What dragons and their kin have in common.
import { M } from "../../kit/materials.js";
import { fill, line, move } from "../../kit/parts.js";
import { eye, GULLET } from "./beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./beast-hide.js";
import { fangs, limb, points, rungs, stripe } from "./beast-shapes.js";

/** @import { Material } from "../../kit/materials.js" */

/** A scaly neck, trunk or tail. Its belly plates are on the right of its spine, which so runs from tail to head. @param {string} spine @param {Material} hide @param {Material} belly */
export function plated(spine, hide, belly) {
  const skin = fill(limb(spine), hide, { edge: true });
  return [
    textured(skin, TEXTURE.scales),
    marking(skin, fill(stripe(spine, 0.3, 1.25), belly), 1),
    marking(skin, line(rungs(spine, 0.3, 1.25, 4), belly, 1), -1),
  ];
}

/** A leg, and three claws on the end of its last spine. @param {Material} hide @param {string[]} spines */
export function clawedLeg(hide, ...spines) {
  const [[x, y, radius]] = points(spines.join()).slice(-1);
  const size = Math.max(1, radius / 3);
  return [
    fill(limb(...spines), hide, { edge: true }),
    [1.5, -2, -5.5].map((toe) =>
      move(
        { x: x + toe * size, y, wide: size, tall: size },
        fill("M0 -0.8Q3.6 -1 3.8 3.2L0.6 1.8Z", M.bone, { tone: 3, edge: true }),
      ),
    ),
  ];
}

/**
 * A bat's wing.
 * @param {string} arm A spine from shoulder to wrist.
 * @param {string} rim Each fingertip, as "x y, ...", and last the place where the web meets the body.
 * @param {Material} hide @param {Material} web
 */
export function leatherWing(arm, rim, hide, web) {
  const [bones, tips] = [points(arm), points(rim)];
  const [[wristX, wristY, girth]] = bones.slice(-1);
  /** A point between two others, drawn in toward the wrist. @param {number[]} from @param {number[]} to @param {number} along @param {number} slack */
  const between = (from, to, along, slack) =>
    [wristX, wristY].map((wrist, axis) => (from[axis] + (to[axis] - from[axis]) * along) * (1 - slack) + wrist * slack);
  const panels = tips.slice(1).map((tip, order) => [tips[order], tip]);
  const scallops = panels.map(([from, to]) => `Q${between(from, to, 0.5, 0.3)} ${to}`);
  const shadows = panels.map(([from, to]) => `M${wristX} ${wristY}L${from}L${between(from, to, 0.35, 0.16)}Z`);
  const fingers = tips.slice(0, -1).map(([x, y]) => `${wristX} ${wristY} ${girth * 0.7}, ${x} ${y} 0.6`);
  return [
    fill(`M${bones.map(([x, y]) => [x, y]).join("L")}L${tips[0]}${scallops.join("")}Z`, web, { tone: 3, edge: true }),
    flat(shadows.join(""), web, 2),
    fill(limb(...fingers), hide),
    fill(`M${wristX - 2} ${wristY}q1 -6 7 -6l-3 7z`, M.bone, { tone: 4 }),
    fill(limb(arm), hide, { shine: true }),
  ];
}

/** A snake's head, 22 pixels long, with its jaw hinged on the origin. @param {Material} hide @param {Material} belly @param {number} gape In degrees. */
export const serpentHead = (hide, belly, gape) => [
  gape > 0 && flat(`M-2 -1H14L11 ${gape / 4.5}L-2 3Z`, GULLET, 2),
  move(
    { turn: gape },
    gape > 0 && flat(fangs("13 1 -3.5", 2.4), M.white, 5),
    fill("M-5 0H15Q16 3 12 4L0 5.5Q-5 5 -5 0Z", belly, { edge: true }),
  ),
  fill("M-6 -2C-6 -9 2 -10 6 -8L10 -6L15 -5Q18 -4 17 0L4 0L0 3Q-6 4 -6 -2Z", hide, { edge: true, shine: true }),
  flat(fangs("14 0 5, 9 0 3", 2.6), M.white, 5),
  crease("M13 -3.5h1.5", hide, 0),
  eye(1, -7, M.gold, "###.... #II###. #wI#II# .#i#i#."),
];
