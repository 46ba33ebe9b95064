// Paths that follow a spine. A spine is written "x y radius, x y radius, ..." and curves smoothly through each point.
import { oval } from "../../kit/parts.js";

/** A point on a spine, with the unit vector to its right-hand side. @typedef {{ x: number, y: number, radius: number, sideX: number, sideY: number }} Joint */

/** Reads "1 2, 3 4" as rows of numbers. @param {string} list */
export const points = (list) => list.split(",").map((point) => point.trim().split(/\s+/).map(Number));

/** @param {number} value */
const short = (value) => Math.round(value * 100) / 100;

/** Points along a spine, `gap` pixels apart. @param {string} spine */
export function jointsOf(spine, gap = 0.5) {
  const knots = points(spine);
  /** @param {number} place */
  const at = (place) => {
    const [span, share] = [Math.floor(place), place % 1];
    const [a, b, c, d] = [-1, 0, 1, 2].map((step) => knots[Math.max(0, Math.min(knots.length - 1, span + step))]);
    return b.map((_, axis) => {
      const bow = 2 * a[axis] - 5 * b[axis] + 4 * c[axis] - d[axis];
      const twist = 3 * (b[axis] - c[axis]) + d[axis] - a[axis];
      return b[axis] + (share * (c[axis] - a[axis] + share * (bow + share * twist))) / 2;
    });
  };
  /** @type {Joint[]} */
  const joints = [];
  const STEPS = 160;
  for (let step = 0, owed = 0; step < (knots.length - 1) * STEPS; step++) {
    const [[x, y, radius], [nextX, nextY]] = [at(step / STEPS), at((step + 1) / STEPS)];
    const length = Math.hypot(nextX - x, nextY - y);
    if (owed <= 0) {
      joints.push({ x, y, radius, sideX: (y - nextY) / length, sideY: (nextX - x) / length });
      owed += gap;
    }
    owed -= length;
  }
  return joints;
}

/** Tapering necks, legs, tails and boughs, as one shape. @param {string[]} spines */
export const limb = (...spines) =>
  spines
    .flatMap((spine) => jointsOf(spine))
    .map(({ x, y, radius }) => oval(short(x), short(y), short(Math.max(0.55, radius))))
    .join("");

/** A point so many radii to the right of a joint, and so many pixels ahead. @param {Joint} joint @param {number} share */
export const beside = ({ x, y, radius, sideX, sideY }, share, ahead = 0) =>
  `${short(x + sideX * radius * share + sideY * ahead)} ${short(y + sideY * radius * share - sideX * ahead)}`;

/** A stripe down a limb, whose sides are at -1 and 1. @param {string} spine @param {number} from @param {number} to */
export function stripe(spine, from, to) {
  const joints = jointsOf(spine, 1);
  const sides = [...joints.map((joint) => beside(joint, from)), ...joints.map((joint) => beside(joint, to)).reverse()];
  return `M${sides.join("L")}Z`;
}

/** Lines across a limb, to be stroked. @param {string} spine @param {number} from @param {number} to @param {number} gap */
export const rungs = (spine, from, to, gap) =>
  jointsOf(spine, gap)
    .map((joint) => `M${beside(joint, from)}L${beside(joint, to)}`)
    .join("");

/** Spikes down one side of a limb, raked toward its end. @param {string} spine @param {number} reach In radii. @param {number} gap */
export const spikes = (spine, reach, gap) =>
  jointsOf(spine, gap)
    .map((joint) => {
      const root = Math.sign(reach) * 0.7;
      return `M${beside(joint, root, -gap / 2)}L${beside(joint, reach, gap / 2)}L${beside(joint, root, gap / 2)}Z`;
    })
    .join("");

/** Round spots, written "x y radius, ...". @param {string} list */
export const spots = (list) =>
  points(list)
    .map(([x, y, radius]) => oval(x, y, radius))
    .join("");

/** Teeth or claws, written "x y length, ...". They point down, or up if the length is negative. @param {string} list */
export const fangs = (list, width = 3) =>
  points(list)
    .map(([x, y, length]) => `M${x - width / 2} ${y}h${width}q0 ${length / 2} ${-width / 2} ${length}z`)
    .join("");
