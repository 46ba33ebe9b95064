// Where the joints are in each pose. The lead side is the one nearer the enemy, on the left of the frame.
import { walking } from "./walk.js";

/** @import { POSES } from "../../kit/kinds.js" */
/** @import { Expression } from "./faces.js" */
/** @import { Carry } from "./walk.js" */

/** @typedef {[number, number]} Point */
/** An elbow and a hand, or a knee and an ankle, in the frame. @typedef {[number, number, number, number]} Limb */
/** @typedef {(typeof POSES)[number]} PoseName */

/**
 * @typedef {object} Pose
 * @property {Point} chest How far it has moved from standing.
 * @property {Point} head The same.
 * @property {Limb} leadArm
 * @property {Limb} rearArm
 * @property {Limb} leadLeg
 * @property {Limb} rearLeg
 * @property {number} aim The weapon's angle, clockwise from upright.
 * @property {number} wind How far loose cloth streams back.
 * @property {number} [lean] How far the hips are behind the chest.
 * @property {boolean} [flipped] The weapon's edge faces the other way.
 * @property {boolean} [sideOn] The body is turned edgeways, and so is narrower.
 * @property {boolean} [hunched] The back rises behind the neck.
 * @property {boolean} [splayed] The rear foot points backward.
 * @property {boolean} [afloat] The feet are off the ground, and sink with each breath.
 * @property {("lead" | "rear")[]} [palms] The hands that are open.
 * @property {Point} [focus] Where a spell gathers. Otherwise it is over the rear hand.
 * @property {Expression} [expression] Otherwise the person's own.
 * @property {boolean} [twisted] The weapon is on the rear side, and the shield leads.
 * @property {"slash" | "streaks" | "spell" | "shock" | "sweat" | "twinkle"} [flourish]
 */

/**
 * How someone holds themselves, whatever their weapon.
 * @typedef {Partial<Record<"ready" | "cast" | "victory", Partial<Pose>>> & { carry?: Carry }} Bearing
 */

/** These slopes are two pixels by one, which draws cleanly. */
export const [TILT, LOW_TILT] = [26.6, 63.4];

/** @type {Pose} */
const READY = {
  chest: [0, 0],
  head: [0, 0],
  leadArm: [20, 37, 16, 37],
  rearArm: [36, 36, 35, 40],
  leadLeg: [24, 45, 24, 48],
  rearLeg: [31, 45, 32, 48],
  aim: -TILT,
  wind: 0,
};

/** @type {Record<Exclude<PoseName, "breathe" | "stride" | "pass">, Pose>} */
const SWING = {
  ready: READY,
  windUp: {
    chest: [2, 1],
    head: [3, 1],
    leadArm: [22, 37, 19, 37],
    rearArm: [41, 34, 45, 30],
    leadLeg: [24, 45, 21, 48],
    rearLeg: [35, 45, 35, 48],
    aim: TILT,
    wind: -1,
    expression: ["fierce", "grit"],
    twisted: true,
  },
  attack: {
    chest: [0, 3],
    head: [-2, 3],
    leadArm: [21, 38, 18, 39],
    rearArm: [37, 37, 40, 36],
    leadLeg: [22, 45, 22, 48],
    rearLeg: [35, 46, 40, 48],
    aim: -90 - TILT,
    wind: 5,
    expression: ["fierce", "shout"],
    flourish: "slash",
  },
  cast: {
    ...READY,
    head: [0, -1],
    leadArm: [18, 32, 14, 28],
    rearArm: [38, 33, 42, 28],
    aim: 0,
    wind: 3,
    expression: ["shut", "chant"],
    flourish: "spell",
  },
  hurt: {
    chest: [4, 1],
    head: [7, 1],
    leadArm: [23, 35, 19, 33],
    rearArm: [40, 37, 43, 39],
    leadLeg: [25, 43, 22, 45],
    rearLeg: [35, 45, 35, 48],
    aim: -45,
    wind: -2,
    expression: ["wince", "shout"],
    flourish: "shock",
  },
  weak: {
    chest: [0, 5],
    head: [-2, 7],
    leadArm: [21, 41, 18, 42],
    rearArm: [34, 42, 31, 45],
    leadLeg: [21, 44, 22, 48],
    rearLeg: [32, 49, 38, 48],
    aim: -90 - TILT,
    wind: -1,
    expression: ["weary", "gasp"],
    flourish: "sweat",
  },
  // Drawn standing, and then laid on its back.
  down: {
    ...READY,
    leadArm: [24, 37, 25, 39],
    rearArm: [34, 37, 34, 41],
    leadLeg: [26, 46, 27, 50],
    rearLeg: [32, 46, 33, 52],
    wind: -3,
    expression: ["shut", "small"],
  },
  victory: {
    ...READY,
    chest: [0, -1],
    head: [1, -1],
    leadArm: [17, 30, 13, 25],
    rearArm: [38, 35, 35, 38],
    leadLeg: [24, 44, 23, 48],
    rearLeg: [32, 44, 33, 48],
    aim: 0,
    wind: 4,
    expression: ["glad", "laugh"],
    flourish: "twinkle",
  },
};

/** @type {Partial<Pose>} */
const THRUST = { chest: [3, 3], head: [1, 3], leadArm: [23, 38, 19, 38], aim: -90, flourish: "streaks" };

/** How each way of fighting differs from swinging a blade. @satisfies {Record<string, Partial<Record<PoseName, Partial<Pose>>>>} */
const STANCES = {
  swing: {},
  heave: { windUp: { aim: 0, rearArm: [43, 33, 48, 28] }, weak: { aim: -90, leadArm: [21, 41, 18, 41] } },
  fence: { attack: { ...THRUST, rearArm: [41, 36, 43, 31], leadLeg: [24, 45, 23, 48], rearLeg: [38, 46, 43, 48] } },
  staff: {
    attack: { aim: TILT - 90, leadArm: [21, 39, 19, 41] },
    hurt: { aim: -TILT },
    weak: { aim: 0, leadArm: [18, 41, 12, 39] },
  },
  spear: {
    windUp: { aim: -90, rearArm: [40, 36, 39, 40] },
    attack: { ...THRUST, rearArm: [36, 40, 31, 38], leadLeg: [24, 45, 23, 48], rearLeg: [38, 46, 43, 48] },
    weak: { aim: 0, leadArm: [18, 41, 12, 39] },
  },
  bow: {
    windUp: { aim: 0, twisted: false, leadArm: [20, 36, 14, 36], rearArm: [37, 37, 29, 36] },
    attack: { aim: 0, leadArm: [20, 37, 13, 37], flourish: "streaks" },
    weak: { aim: 0, leadArm: [18, 41, 12, 39] },
  },
  fists: {
    windUp: { leadArm: [21, 36, 16, 35], rearArm: [42, 35, 41, 39], aim: -90 },
    attack: {
      chest: [1, -3],
      head: [3, -3],
      leadArm: [21, 31, 18, 28],
      rearArm: [38, 32, 42, 34],
      leadLeg: [19, 39, 13, 38],
      rearLeg: [30, 43, 36, 43],
      flourish: "streaks",
    },
    weak: { leadArm: [19, 42, 16, 48] },
  },
};

/** @typedef {keyof typeof STANCES} Stance */

/** Everything above the hips sinks, and so do legs that are afloat. @param {Pose} pose @param {number} drop @returns {Pose} */
export function lowered(pose, drop) {
  /** @template {number[]} T @param {T} joints */
  const sunk = (joints) => /** @type {T} */ (joints.map((at, index) => at + (index % 2) * drop));
  const { chest, head, leadArm, rearArm, leadLeg, rearLeg, afloat } = pose;
  const legs = afloat && { leadLeg: sunk(leadLeg), rearLeg: sunk(rearLeg) };
  return { ...pose, ...legs, chest: sunk(chest), head: sunk(head), leadArm: sunk(leadArm), rearArm: sunk(rearArm) };
}

/** @param {PoseName} name @param {Stance} stance @param {Bearing} bearing @returns {Pose} */
export function poseOf(name, stance, bearing) {
  if (name === "stride" || name === "pass") return { ...READY, ...walking(name, stance, bearing.carry) };
  if (name === "breathe") {
    const ready = poseOf("ready", stance, bearing);
    return { ...lowered(ready, 1), wind: ready.wind + 1 };
  }
  /** @type {Partial<Record<PoseName, Partial<Pose>>>[]} */
  const [forWeapon, own] = [STANCES[stance], bearing];
  return { ...SWING[name], ...forWeapon[name], ...own[name] };
}
