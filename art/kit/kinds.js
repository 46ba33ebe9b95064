// What each folder's files export by default.

/** @import { Parts } from "./parts.js" */
/** @import { Picture } from "./picture.js" */

export const IDLE_BEATS = 4;

/**
 * A monster or entity. It faces right, and stands one pixel above the bottom edge, which leaves room for its outline.
 * @typedef {{ width: number, height: number, draw: (beat: number) => Parts }} Creature
 */

/** `draw` gives each of the four beats of its idle motion. @param {number} width @param {number} height @param {Creature["draw"]} draw @returns {Creature} */
export const creature = (width, height, draw) => ({ width, height, draw });

/** For an idle motion: out and back, or to and fro. */
export const [SWELL, SWAY] = [
  [0, 1, 2, 1],
  [0, 1, 0, -1],
];

/** The frames of a person's sheet, in order. */
export const POSES = /** @type {const} */ ([
  "ready",
  "breathe",
  "windUp",
  "attack",
  "cast",
  "hurt",
  "weak",
  "down",
  "victory",
  "stride",
  "pass",
]);
export const PERSON = { width: 56, height: 52 };

/**
 * A hero, retainer or townsperson, who faces left. Each file in `people` exports a list of these, and is named for a class,
 * or is `retainer` or `townsfolk`.
 * @typedef {(pose: (typeof POSES)[number]) => Parts} Look
 */

/** Every stage shows at least the middle 320 by 132 pixels, with the horizon at the same height. */
export const BACKDROP = { width: 640, height: 256, horizon: 112 };

/**
 * A town's picture says where each building is, as its left, top, width and height.
 * @typedef {Record<"inn" | "shop" | "temple" | "gate", [number, number, number, number]>} Doors
 * @typedef {{ indoors: boolean, doors?: Doors, draw: () => Picture }} Backdrop
 */

/** An effect's frames, which are all one size. It is centred on whoever it touches. @typedef {() => Picture[]} Animation */
