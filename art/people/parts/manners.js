// How townsfolk and hired help stand, which is at their ease.
import { FOOTING } from "./bearings.js";

/** @import { Bearing } from "./poses.js" */

/** A hand on the hip, and a tool over the shoulder. @type {Bearing} */
export const SHOULDERING = {
  ready: {
    ...FOOTING.apart,
    twisted: true,
    leadArm: [19, 36, 21, 40],
    rearArm: [37, 40, 34, 37],
    aim: 45,
    flipped: true,
  },
  carry: "shouldered",
};

/** A hand on the hip, and a tool hanging from the other. @type {Bearing} */
export const AKIMBO = {
  ready: { ...FOOTING.apart, lean: -1, leadArm: [20, 36, 17, 37], rearArm: [39, 36, 34, 40], aim: -135 },
};

/** Propped on a pole, with the ankles crossed. @type {Bearing} */
export const LOUNGING = {
  ready: {
    ...FOOTING.crossed,
    chest: [-1, 0],
    head: [-2, 1],
    lean: 2,
    leadArm: [17, 39, 12, 38],
    rearArm: [38, 36, 34, 40],
    aim: 0,
  },
};

/** Bent by years or by a load, over a stick. @type {Bearing} */
export const STOOPED = {
  ready: {
    chest: [-1, 1],
    head: [-3, 1],
    lean: 2,
    hunched: true,
    leadArm: [18, 39, 12, 38],
    rearArm: [35, 39, 29, 41],
    aim: 0,
  },
};

/** Heels together, and the free arm straight. @type {Bearing} */
export const ATTENTION = {
  ready: {
    ...FOOTING.together,
    chest: [0, -1],
    head: [0, -1],
    leadArm: [20, 37, 15, 38],
    rearArm: [35, 36, 35, 40],
    aim: 0,
  },
};

/** Offering something with one hand, with a tool in the other. @type {Bearing} */
export const GREETING = {
  ready: {
    ...FOOTING.together,
    head: [1, 0],
    twisted: true,
    leadArm: [18, 36, 14, 32],
    rearArm: [37, 38, 42, 37],
    aim: 0,
  },
  carry: "upright",
};

/** Holding something up to be seen, with the other hand on the belt. @type {Bearing} */
export const SHOWING = {
  ready: { ...FOOTING.together, head: [1, 0], lean: -1, leadArm: [18, 34, 14, 30], rearArm: [37, 36, 34, 39], aim: 0 },
  carry: "upright",
};

/** A child who can't keep still. @type {Bearing} */
export const FIDGETING = {
  ready: {
    ...FOOTING.skipping,
    chest: [0, -1],
    head: [1, -1],
    leadArm: [19, 34, 14, 32],
    rearArm: [37, 34, 41, 33],
    aim: 0,
  },
  carry: "upright",
};
