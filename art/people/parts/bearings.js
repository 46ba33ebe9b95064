// How each class holds itself: on guard, casting and in triumph. Each pose lists what differs from the plain one.
import { LOW_TILT, TILT } from "./poses.js";

/** @import { Bearing, Pose } from "./poses.js" */

/** @satisfies {Record<string, Partial<Pose>>} */
export const FOOTING = {
  together: { leadLeg: [26, 45, 26, 48], rearLeg: [30, 45, 31, 48] },
  apart: { leadLeg: [23, 44, 22, 48], rearLeg: [33, 44, 34, 48], splayed: true },
  planted: { leadLeg: [21, 45, 20, 48], rearLeg: [35, 45, 36, 48], splayed: true },
  crossed: { leadLeg: [26, 45, 28, 48], rearLeg: [29, 44, 23, 47] },
  skipping: { leadLeg: [26, 44, 26, 48], rearLeg: [32, 44, 37, 43] },
};

/** Planted behind the shield, with the weapon drawn back. @type {Bearing} */
export const BULWARK = {
  ready: {
    ...FOOTING.planted,
    chest: [-1, 2],
    head: [-2, 2],
    lean: 1,
    twisted: true,
    leadArm: [19, 39, 16, 39],
    rearArm: [37, 39, 41, 38],
    aim: TILT,
  },
  cast: {
    ...FOOTING.planted,
    chest: [0, 1],
    head: [-1, 2],
    leadArm: [19, 37, 14, 35],
    rearArm: [35, 39, 29, 37],
    focus: [46, 24],
  },
  victory: {
    ...FOOTING.apart,
    head: [0, -1],
    twisted: true,
    leadArm: [19, 35, 15, 34],
    rearArm: [40, 31, 44, 25],
  },
};

/** Drawn up tall, with the weapon grounded. @type {Bearing} */
export const SENTINEL = {
  ready: {
    ...FOOTING.together,
    chest: [0, -1],
    head: [0, -2],
    leadArm: [19, 35, 14, 33],
    rearArm: [36, 35, 34, 38],
    aim: 180,
    flipped: true,
    wind: 2,
  },
  cast: {
    chest: [0, 4],
    head: [-1, 5],
    leadArm: [19, 38, 14, 33],
    rearArm: [35, 41, 29, 40],
    leadLeg: [21, 44, 22, 48],
    rearLeg: [32, 49, 38, 48],
    aim: 180,
    flipped: true,
    focus: [46, 22],
  },
  victory: { ...FOOTING.together, head: [1, -2], leadArm: [17, 29, 14, 24], wind: 5 },
};

/** Low, and about to spring. @type {Bearing} */
export const CROUCH = {
  ready: {
    chest: [-3, 5],
    head: [-6, 6],
    lean: 4,
    leadArm: [16, 43, 11, 41],
    rearArm: [35, 38, 39, 40],
    leadLeg: [21, 45, 23, 48],
    rearLeg: [35, 46, 39, 48],
    splayed: true,
    aim: -TILT,
    wind: 3,
  },
  cast: {
    ...FOOTING.planted,
    chest: [-1, 4],
    head: [-2, 4],
    lean: 1,
    leadArm: [18, 41, 14, 41],
    rearArm: [34, 42, 27, 39],
    aim: -LOW_TILT,
    focus: [45, 24],
  },
  victory: {
    ...FOOTING.skipping,
    chest: [-1, -1],
    head: [-1, -1],
    lean: 1,
    leadArm: [18, 36, 20, 39],
    rearArm: [39, 31, 44, 26],
    aim: -90 - TILT,
  },
};

/** Creeping forward, with one blade hanging like a fang and the other trailing. @type {Bearing} */
export const STALKING = {
  ready: {
    chest: [-1, 0],
    head: [-2, 2],
    lean: 2,
    leadArm: [17, 34, 12, 29],
    rearArm: [35, 37, 38, 39],
    leadLeg: [21, 43, 21, 48],
    rearLeg: [33, 46, 38, 47],
    aim: -180 + TILT,
    wind: 3,
  },
  cast: {
    ...FOOTING.together,
    head: [-1, 1],
    leadArm: [19, 37, 16, 34],
    rearArm: [33, 38, 26, 35],
    aim: -TILT,
    focus: [45, 19],
  },
  victory: {
    ...FOOTING.crossed,
    head: [1, 0],
    leadArm: [18, 34, 14, 30],
    rearArm: [38, 36, 41, 38],
    aim: -TILT,
    expression: ["shut", "smirk"],
    wind: 5,
  },
};

/** Deep at the knees, with one palm out and a fist drawn back. @type {Bearing} */
export const HORSE = {
  ready: {
    chest: [0, 2],
    head: [0, 2],
    leadArm: [18, 37, 11, 36],
    rearArm: [39, 39, 33, 40],
    leadLeg: [19, 44, 19, 48],
    rearLeg: [37, 44, 37, 48],
    splayed: true,
    palms: ["lead"],
  },
  cast: {
    ...FOOTING.planted,
    chest: [0, 2],
    head: [0, 2],
    leadArm: [19, 40, 25, 39],
    rearArm: [36, 40, 29, 39],
    palms: ["lead", "rear"],
    focus: [10, 22],
  },
  victory: {
    chest: [0, -4],
    head: [1, -4],
    leadArm: [17, 27, 15, 20],
    rearArm: [38, 33, 35, 36],
    leadLeg: [21, 38, 22, 42],
    rearLeg: [31, 42, 33, 46],
  },
};

/** On one leg, with the arms spread like wings. @type {Bearing} */
export const CRANE = {
  ready: {
    chest: [0, -2],
    head: [0, -2],
    leadArm: [17, 31, 12, 28],
    rearArm: [39, 31, 44, 28],
    leadLeg: [18, 37, 19, 42],
    rearLeg: [30, 44, 30, 48],
    palms: ["lead", "rear"],
  },
  cast: {
    chest: [0, -3],
    head: [0, -3],
    leadArm: [19, 34, 16, 36],
    rearArm: [37, 34, 40, 36],
    leadLeg: [19, 41, 26, 42],
    rearLeg: [37, 41, 31, 42],
    focus: [46, 22],
  },
  victory: {
    ...FOOTING.together,
    chest: [-1, 0],
    head: [-2, 1],
    lean: 1,
    leadArm: [18, 37, 23, 36],
    rearArm: [34, 38, 27, 36],
    palms: ["lead"],
  },
};

/** Hunched over the staff, and peering from under the brim. @type {Bearing} */
export const HUNCHED = {
  ready: {
    chest: [-1, 3],
    head: [-5, 5],
    lean: 2,
    hunched: true,
    leadArm: [18, 42, 15, 40],
    rearArm: [35, 41, 30, 43],
    aim: -TILT,
  },
  cast: {
    ...FOOTING.apart,
    chest: [-1, 2],
    head: [-3, 3],
    lean: 2,
    hunched: true,
    leadArm: [17, 38, 12, 35],
    rearArm: [38, 36, 43, 32],
    aim: -TILT,
    palms: ["rear"],
    focus: [47, 22],
  },
  victory: {
    chest: [0, 1],
    head: [-2, 2],
    lean: 1,
    hunched: true,
    leadArm: [17, 34, 11, 30],
    rearArm: [36, 39, 31, 40],
  },
};

/** Leaning back from an outstretched book, with the staff behind. @type {Bearing} */
export const IMPERIOUS = {
  ready: {
    ...FOOTING.apart,
    chest: [1, 0],
    head: [1, -1],
    lean: -2,
    twisted: true,
    leadArm: [18, 35, 11, 35],
    rearArm: [40, 37, 46, 36],
    aim: 0,
    wind: 2,
  },
  cast: {
    ...FOOTING.apart,
    twisted: true,
    leadArm: [18, 33, 12, 31],
    rearArm: [40, 32, 46, 28],
    palms: ["lead"],
    focus: [8, 20],
    wind: 5,
  },
  victory: { ...FOOTING.apart, lean: -2, leadArm: [17, 32, 13, 29], rearArm: [39, 34, 44, 33], aim: -TILT },
};

/** Upright and still, with one hand over the heart. @type {Bearing} */
export const SERENE = {
  ready: {
    ...FOOTING.together,
    chest: [0, -1],
    head: [0, -1],
    leadArm: [20, 37, 15, 37],
    rearArm: [35, 38, 28, 38],
    aim: 0,
  },
  cast: {
    ...FOOTING.together,
    head: [-1, 1],
    leadArm: [19, 35, 15, 32],
    rearArm: [28, 38, 17, 36],
    focus: [45, 19],
  },
  victory: {
    ...FOOTING.together,
    leadArm: [20, 37, 15, 36],
    rearArm: [39, 34, 43, 29],
    palms: ["rear"],
    expression: ["glad", "smile"],
  },
};

/** @type {Partial<Pose>} */
const HOVERING = { chest: [0, -3], head: [0, -3], leadLeg: [26, 42, 27, 46], rearLeg: [30, 42, 32, 45], afloat: true };

/** Off the ground, with open arms. @type {Bearing} */
export const RADIANT = {
  ready: { ...HOVERING, leadArm: [18, 34, 14, 35], rearArm: [37, 33, 41, 35], aim: -TILT, palms: ["rear"], wind: 2 },
  cast: { ...HOVERING, leadArm: [17, 29, 11, 25], rearArm: [39, 30, 44, 27], palms: ["rear"], focus: [48, 17] },
  victory: {
    ...HOVERING,
    leadArm: [18, 31, 12, 29],
    rearArm: [35, 35, 28, 34],
    expression: ["glad", "smile"],
  },
};

/** Side-on behind the point, with the free hand up for balance. @type {Bearing} */
export const FENCER = {
  ready: {
    chest: [2, 1],
    head: [2, 1],
    sideOn: true,
    leadArm: [23, 38, 19, 37],
    rearArm: [41, 35, 43, 29],
    leadLeg: [23, 44, 22, 48],
    rearLeg: [37, 44, 38, 48],
    splayed: true,
    aim: -LOW_TILT,
  },
  cast: {
    ...FOOTING.apart,
    chest: [1, 0],
    head: [1, 0],
    sideOn: true,
    leadArm: [21, 37, 17, 38],
    aim: -90 - TILT,
    palms: ["rear"],
  },
  victory: {
    ...FOOTING.together,
    sideOn: true,
    leadArm: [20, 37, 16, 33],
    rearArm: [38, 35, 33, 39],
    expression: ["shut", "smirk"],
  },
};

/** Ankles crossed and a hand on the hip, with the blade raised like a baton. @type {Bearing} */
export const MAESTRO = {
  ready: {
    ...FOOTING.crossed,
    chest: [2, -1],
    head: [3, -2],
    lean: -2,
    sideOn: true,
    leadArm: [20, 32, 15, 28],
    rearArm: [41, 35, 35, 38],
    aim: -45,
    wind: 2,
  },
  cast: { ...FOOTING.crossed, sideOn: true, leadArm: [19, 31, 13, 27], aim: -TILT, palms: ["rear"] },
  victory: {
    chest: [-1, 2],
    head: [-4, 4],
    lean: 3,
    sideOn: true,
    leadArm: [19, 39, 15, 41],
    rearArm: [37, 34, 42, 30],
    leadLeg: [25, 45, 22, 48],
    rearLeg: [35, 45, 36, 48],
    aim: -90 - TILT,
    palms: ["rear"],
  },
};

/** Braced low, with the lance in both hands. @type {Bearing} */
export const LANCER = {
  ready: {
    chest: [0, 3],
    head: [-1, 2],
    lean: 1,
    leadArm: [21, 40, 19, 38],
    rearArm: [37, 41, 30, 43],
    leadLeg: [22, 44, 21, 48],
    rearLeg: [36, 46, 40, 48],
    splayed: true,
    aim: -LOW_TILT,
  },
  cast: {
    ...FOOTING.planted,
    chest: [0, 1],
    head: [0, 1],
    leadArm: [19, 37, 13, 36],
    rearArm: [39, 35, 43, 32],
    focus: [48, 18],
  },
  victory: {
    chest: [0, -4],
    head: [1, -4],
    leadArm: [18, 31, 13, 29],
    rearArm: [38, 32, 42, 35],
    leadLeg: [21, 39, 23, 43],
    rearLeg: [32, 42, 34, 45],
  },
};

/** In mid-step of a calling dance, with a hand out to the familiar. @type {Bearing} */
export const BECKONING = {
  ready: {
    ...FOOTING.skipping,
    chest: [0, -1],
    head: [1, -1],
    lean: -1,
    leadArm: [18, 34, 14, 30],
    rearArm: [38, 36, 44, 35],
    aim: 0,
    palms: ["rear"],
  },
  cast: { ...FOOTING.apart, leadArm: [18, 31, 14, 24], rearArm: [35, 38, 28, 36], palms: ["rear"], focus: [46, 12] },
  victory: { ...FOOTING.skipping, chest: [0, -2], head: [-1, -2], rearArm: [39, 33, 44, 33], palms: ["rear"] },
};

/** Leaning back under the weight of a tool that is levelled in both hands. @type {Bearing} */
export const HEFTING = {
  ready: {
    ...FOOTING.apart,
    chest: [2, 1],
    head: [2, 1],
    lean: -2,
    leadArm: [21, 37, 19, 39],
    rearArm: [33, 40, 24, 39],
    aim: -90,
  },
  cast: {
    ...FOOTING.apart,
    head: [-1, 1],
    leadArm: [19, 37, 15, 36],
    rearArm: [38, 35, 38, 29],
    aim: -45,
    focus: [9, 13],
  },
  victory: { ...FOOTING.apart, lean: -1, leadArm: [18, 31, 15, 26], rearArm: [39, 35, 34, 39], aim: -TILT },
  // The boiler leaves no room over the shoulder.
  carry: "upright",
};

/** Side-on, with an arrow on the string. @type {Bearing} */
export const BOWMAN = {
  ready: { ...FOOTING.apart, sideOn: true, leadArm: [20, 37, 13, 37], rearArm: [32, 39, 23, 37], aim: 0 },
};
