// A walk of two frames: the legs are apart in `stride`, and cross in `pass`, where the body is at its highest.

/** @import { Pose, Stance } from "./poses.js" */

/** @type {Record<"stride" | "pass", Partial<Pose>>} */
const STEPS = {
  stride: { leadLeg: [23, 44, 21, 48], rearLeg: [32, 45, 36, 46], wind: 2 },
  pass: { chest: [0, -1], head: [0, -1], leadLeg: [27, 44, 27, 48], rearLeg: [28, 43, 32, 46], wind: 0 },
};

/** The arms, for each way of carrying a weapon. @satisfies {Record<string, typeof STEPS>} */
const CARRIES = {
  lowered: {
    stride: { leadArm: [21, 37, 18, 39], rearArm: [36, 37, 38, 40], aim: -126 },
    pass: { leadArm: [21, 36, 20, 39], rearArm: [34, 37, 33, 40], aim: -126 },
  },
  shouldered: {
    stride: { leadArm: [21, 37, 18, 39], rearArm: [37, 40, 34, 37], aim: 45, flipped: true, twisted: true },
    pass: { leadArm: [21, 36, 20, 39], rearArm: [37, 39, 34, 36], aim: 45, flipped: true, twisted: true },
  },
  dipped: {
    stride: { leadArm: [20, 37, 17, 39], rearArm: [36, 37, 38, 40], aim: -45 },
    pass: { leadArm: [21, 36, 18, 38], rearArm: [34, 37, 33, 40], aim: -45 },
  },
  upright: {
    stride: { leadArm: [19, 37, 13, 37], rearArm: [36, 37, 38, 40], aim: 0 },
    pass: { leadArm: [20, 36, 14, 35], rearArm: [34, 37, 33, 40], aim: 0 },
  },
};

/** @typedef {keyof typeof CARRIES} Carry */

/** @type {Record<Stance, Carry>} */
const USUAL_CARRY = {
  swing: "lowered",
  fence: "lowered",
  fists: "lowered",
  heave: "shouldered",
  staff: "upright",
  spear: "upright",
  bow: "dipped",
};

/** How a step differs from standing. @param {keyof typeof STEPS} step @param {Stance} stance @param {Carry} carry */
export const walking = (step, stance, carry = USUAL_CARRY[stance]) => ({ ...STEPS[step], ...CARRIES[carry][step] });
