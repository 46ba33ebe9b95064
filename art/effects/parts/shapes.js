// Outlines for `glow` and `flat`, which supply the colour. Angles are in turns, clockwise from the right.
import { M } from "../../kit/materials.js";
import { box, fill, line, oval } from "../../kit/parts.js";

/** @typedef {(along: number) => number[]} Curve */

export const TURN = 2 * Math.PI;

/** @param {string} path */
export const shape = (path) => fill(path, M.white, { tone: 3 });

/** @param {string} path */
export const stroke = (path, width = 1) => line(path, M.white, width, { tone: 3 });

/** @param {string} path */
export const hole = (path) => fill(path, M.white, { cut: true });

/** @param {number[][]} points */
export const through = (points) => `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`;

/** @param {number} x @param {number} y @param {number} radius @param {number} angle */
export const polar = (x, y, radius, angle, squash = 1) => [
  x + radius * Math.cos(angle * TURN),
  y + radius * Math.sin(angle * TURN) * squash,
];

/** @param {number} count @param {Curve} curve */
export const pointsOf = (count, curve) => Array.from({ length: count + 1 }, (_, step) => curve(step / count));

/** @param {number[]} start @param {number[]} bend @param {number[]} end @returns {Curve} */
export const bow = (start, bend, end) => (along) =>
  [0, 1].map((axis) => (1 - along) ** 2 * start[axis] + 2 * along * (1 - along) * bend[axis] + along ** 2 * end[axis]);

/** Widths along a ribbon: pointed at both ends, swelling towards its head, and thick at its root. */
export const TAPER = {
  /** @param {number} along */
  leaf: (along) => Math.sin(Math.PI * along),
  /** @param {number} along */
  comet: (along) => Math.sin(Math.PI * along ** 2),
  /** @param {number} along */
  horn: (along) => 1 - along,
};

/** The path of a band along part of a curve. @param {Curve} curve @param {number} width */
function ribbonPath(curve, width, { from = 0, to = 1, taper = TAPER.leaf } = {}) {
  const [near, far] = [1, -1].map((side) =>
    pointsOf(32, (along) => {
      const at = from + (to - from) * along;
      const [[x, y], [nextX, nextY]] = [curve(at), curve(at + 0.001)];
      return polar(x, y, (side * width * taper(along)) / 2, Math.atan2(nextY - y, nextX - x) / TURN + 0.25);
    }),
  );
  return through([...near, ...far.reverse()]);
}

/** @param {Parameters<typeof ribbonPath>} how */
export const ribbon = (...how) => shape(ribbonPath(...how));

/** A spindle that points away from a centre. @param {number} x @param {number} y @param {number} angle @param {number} near @param {number} far @param {number} width */
export const ray = (x, y, angle, near, far, width, taper = TAPER.leaf) =>
  ribbon((along) => polar(x, y, near + (far - near) * along, angle), width, { taper });

/** `radii` repeat around it. @param {number} x @param {number} y @param {number} points @param {number[]} radii */
export const star = (x, y, points, radii, angle = -0.25) =>
  shape(
    through(
      Array.from({ length: points * 2 }, (_, step) =>
        polar(x, y, radii[step % radii.length], angle + step / points / 2),
      ),
    ),
  );

/** @param {number} x @param {number} y @param {number} across @param {number} down */
export const ring = (x, y, across, down, width = 1) => stroke(oval(x, y, across, down), width);

/** A cross of whole pixels. @param {number} x @param {number} y @param {number} reach */
export function cross(x, y, reach, width = 1) {
  const [left, top, arm] = [Math.round(x - width / 2), Math.round(y - width / 2), Math.round(reach)];
  return shape(box(left - arm, top, width + 2 * arm, width) + box(left, top - arm, width, width + 2 * arm));
}

/** A four-pointed glint. @param {number} x @param {number} y @param {number} reach */
export const twinkle = (x, y, reach) =>
  reach > 0 && [cross(x, y, reach), reach >= 2.5 && cross(x, y, reach > 6 ? reach / 3 - 1 : 0, 3)];
