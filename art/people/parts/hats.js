// Headgear, measured from the head's top left corner.
import { M, shaded } from "../../kit/materials.js";
import { fill, line, move } from "../../kit/parts.js";
import { disc, edged, pixels, raised } from "./pixels.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */

/**
 * @typedef {object} Hat
 * @property {Parts} front
 * @property {Parts} [behind]
 * @property {"crown" | "length"} [hides] The top of the hair, or what hangs behind as well.
 * @property {boolean} [loose] It comes off in a fall.
 */

/** The same hat with an ornament. @param {Hat} hat @param {Parts[]} ornaments @returns {Hat} */
export const adorned = (hat, ...ornaments) => ({ ...hat, front: [hat.front, ornaments] });

/** @param {number} x @param {number} y */
export const star = (x, y, colour = /** @type {Material} */ (M.gold)) => pixels(x - 1, y - 1, ".4. 453 .3.", colour);

/** @param {number} x @param {number} y */
export const moon = (x, y) => pixels(x, y, ".44. 45.. 44.. 343.3 .333.", M.gold);

/** @param {number} x @param {number} y @param {Material} colour */
export const jewel = (x, y, colour) => raised(pixels(x, y, ".ee. e54d d32c .cc.", colour, M.gold));

/** @param {number} x @param {number} y @param {Material} colour */
export const blossom = (x, y, colour) => raised(pixels(x, y, ".443. 45343 43e32 33232 .322.", colour, M.gold));

/** A swept wing at the temple. @param {Material} colour */
export const wing = (colour) =>
  edged(pixels(13, -5, "......45 ....4553 ...4543. ..455443 .455332. .4544432 454332.. 44332... .32.....", colour));

/** @param {Material} colour @returns {Hat} */
export const headband = (colour) => ({
  front: raised(pixels(-1, 2, ".4444433333333322. 333333333332222232", colour)),
  behind: pixels(16, 2, ".33..443. 333443.33 .232..... ..332.... ...332... ....2332.", colour),
});

/** @param {Material} metal @param {Material} gem @returns {Hat} */
export const circlet = (metal, gem) => ({
  front: raised(
    pixels(
      -1,
      -1,
      "......4.......... ..4..454..4...... ..4.4fed3.3...... 44444edc333333322 ......3..........",
      metal,
      gem,
    ),
  ),
});

/** @param {Material} colour @returns {Hat} */
export const bandana = (colour) => ({
  hides: "crown",
  front: [
    fill("M-1.5 4.4C-2-5 17-5 17.5 6Q10 3-1.5 4.4", colour),
    pixels(2, -1, "...5.....4.. 5.....5..... ...5......4.", colour),
  ],
  behind: [fill("M16 5Q20 0 23 3Q20 7 16 5M16 5Q22 7 21 12Q17 10 16 5", colour)],
});

const HOOD_OPENING = "M-.5 13C-3 5 0 2 6 2C12 2 14.5 6 13.5 11Q13 14 9 16";

/** @param {Material} colour @param {Material} hem @param {"round" | "peak" | "tail" | "ears"} [shape] @returns {Hat} */
export function hood(colour, hem, shape = "round") {
  const shapes = {
    round: "",
    peak: "M7-3Q17-6 23-3Q19 0 18 7z",
    tail: "M12-2Q24-1 24 15Q20 12 17 8z",
    ears: "M-1 2L-1-7L6-2zM10-2L17-7L18 3z",
  };
  return {
    hides: "length",
    behind: [fill(shapes[shape], shaded(colour, 0.92)), fill(disc(7.5, 8, 10.5, 8.5), colour, { tone: 1 })],
    front: [
      fill(`${HOOD_OPENING}Q20 17 19 7C19-1 13-4 7-4C-2-4-6 5-2 14z`, colour),
      line(HOOD_OPENING, hem, 1.3, { tone: 3 }),
      line("M16.5 5Q17.5 10 14.5 14", colour, 1, { tone: 2 }),
    ],
  };
}

/** A cowl worn back off the face, like a veil. @param {Material} colour @param {Material} band @returns {Hat} */
export const veil = (colour, band) => ({
  hides: "crown",
  behind: fill("M-1 2H17Q21 10 22 19Q16 21 12 17H-3Q-4 8-1 2", shaded(colour, 0.92)),
  front: [
    fill("M-2 4C-3-6 18-6 18.5 5L20 17L15 15L14 4z", colour),
    raised(pixels(-2, 2, "..4444433333332.. 44333333333332222", band)),
  ],
});

const CONES = {
  crooked: "M0 2Q4-5 7-10Q11-14 16-11L20-6L14-8Q13-4 16 2z",
  tall: "M1 2Q6-6 9-13Q12-4 15 2z",
  floppy: "M0 2Q1-8 10-8Q20-8 22 0Q18-3 15-3L16 2z",
  curled: "M0 2Q6-4 6-8Q5-10 1-9Q4-14 9-11Q14-7 16 2z",
};

/** @param {Material} colour @param {Material} band @param {keyof typeof CONES} cone @returns {Hat} */
export const pointedHat = (colour, band, cone) => ({
  hides: "crown",
  loose: true,
  front: [
    fill("M-5 3.5Q-2 0 8 0Q19 0 22 5.5Q15 4.5 8 4T-5 3.5", colour),
    fill(CONES[cone], colour),
    raised(pixels(1, -1, ".444333333322. 43333333332222", band)),
  ],
});

const BRIMS = {
  flat: ["M-6 2.5Q-5 0 8 0T22 2.5Q21 4.4 8 4.4T-6 2.5", "M1 1L2-5H14L15 1z"],
  cocked: ["M-6 4Q-2 0 8 0Q16-1 20-6Q24 1 17 4Q6 4.6-6 4", "M1 1Q1-6 8-6T15 1z"],
  drooping: ["M-6 6Q-4-.5 8-.5T23 8Q16 4 8 4T-6 6", "M1 1Q1-5 8-5T15 1z"],
  rakish: ["M-7 0L-2 1L8 0L18 2L24 7L19 7L14 4.2H0L-5 3z", "M1 1L3-5L7-7L12-6L15 1z"],
};

/** @param {Material} colour @param {Material} band @param {keyof typeof BRIMS} shape @returns {Hat} */
export const wideHat = (colour, band, shape) => ({
  hides: "crown",
  loose: true,
  front: [
    fill(BRIMS[shape][0], colour),
    fill(BRIMS[shape][1], colour),
    raised(pixels(1, -1, "44443333333322 33333333332222", band)),
  ],
});

/** @param {Material} colour @returns {Hat} */
export const conicalHat = (colour) => ({
  hides: "crown",
  loose: true,
  front: [fill("M-6 4L8-6L22 4Q8 5-6 4", colour), line("M8-4L1 3M8.5-4V3M9-4L16 3", colour, 0.8, { tone: 2 })],
});

/** @param {Material} colour @returns {Hat} */
export const cap = (colour) => ({
  hides: "crown",
  front: [fill("M-1 3C-3-5 17-7 19 2L17 5L12 3z", colour), line("M-3 3.2Q2 2 9 3", shaded(colour), 2)],
});

/** @param {Material} colour @param {Material} band @returns {Hat} */
export const turban = (colour, band) => ({
  hides: "crown",
  front: [
    fill("M-2 4C-6-8 21-9 18 6Q9 3-2 4", colour),
    line("M-1 0Q3 0 6 3M5 2Q9-3 15-2M9 3Q13 0 17 2", colour, 1, { tone: 2 }),
    jewel(3, -1, band),
  ],
});

/** @param {Material} metal @param {Material} rim @returns {Hat} */
export const helm = (metal, rim) => ({
  hides: "crown",
  front: [
    fill("M-1.5 4C-2-6 18-6 17.5 5L18.5 12L13 13V4z", metal, { shine: true }),
    raised(pixels(-2, 2, "......454........... 44444443333333333222 .......43...........", rim)),
    pixels(15, 7, "4 . . 4", rim),
  ],
});

/** @param {Material} metal @returns {Hat} */
export const kettleHat = (metal) => ({
  hides: "crown",
  loose: true,
  front: [
    fill("M0 2C0-7 16-7 16 2z", metal, { shine: true }),
    fill("M-1 1H17L21 4.4H-5z", metal),
    pixels(2, 0, "1..1..1..1..1", metal),
  ],
});

export const HORNS = [
  fill("M0 1Q-6-1-4-8Q-2-3 2-2z", M.bone),
  fill("M13 2Q22 1 20-8Q18-2 12-2z", M.bone, { edge: true }),
];

/** A horsehair crest. @param {Material} colour */
export const crest = (colour) => fill("M4-3Q3-9 11-8Q21-7 22 6Q18 2 16-1Q11-5 4-3", colour, { fur: true });

/** A wyrm's fin, spread at the ear. @param {Material} web @param {Material} spines */
export const fin = (web, spines) => [
  fill("M14 6L17-6Q19-2 23-2Q21 2 24 4Q20 5 21 9z", web, { edge: true }),
  line("M14.5 6L17-6M14.5 6L23-2M14.5 6L23.5 4", spines, 1, { tone: 4 }),
];

/** A helm that comes to a beak, with spines swept back. @param {Material} metal @param {Material} horn @returns {Hat} */
export const wyrmHelm = (metal, horn) =>
  adorned(
    helm(metal, metal),
    raised(pixels(2, -8, "......45....4 ....443...443 ..4543..4432. .4432..332... 432..........", horn)),
    raised(
      pixels(
        -5,
        0,
        ".....4444433...... ..445544433333333. 45443333333332222. .ddddddddddddcccc. ..d...d...........",
        metal,
        horn,
      ),
    ),
  );

/** Pushed up on the forehead. @param {Material} lens */
export const goggles = (lens) => [
  raised(pixels(10, 1, "3333322 2222211", M.leather)),
  edged(pixels(-1, -1, ".eed...eed. e554c.e554c e543ded543c d433c.d433c .ccb...ccb.", lens, M.brass)),
];

/** @param {Material} petals @returns {Hat} */
export const wreath = (petals) => ({
  front: [
    raised(pixels(-2, 0, "..4..4...4...4..3... .443443.443443.3323. 43.33.343.33.332.222", M.green)),
    blossom(11, -1, petals),
    star(1, 1, petals),
    star(6, 1, M.white),
  ],
});

/** The same hat with a rayed ring behind it. @param {Hat} hat @returns {Hat} */
export const haloed = (hat) => ({
  ...hat,
  behind: [
    [-60, -30, 0, 30, 60, 90].map((turn) =>
      move({ turn, about: [8, 5] }, fill("M6-6L8-12L10-6z", M.gold, { glow: true, tone: 3 })),
    ),
    fill(disc(8, 4, 12), M.gold, { glow: true, tone: 4 }),
    fill(disc(8, 4, 10.5), M.gold, { glow: true, tone: 5 }),
    hat.behind,
  ],
});

/** They hang from a wide brim. */
export const TASSELS = [-5, 17, 20].map((x) => pixels(x, 4, "2 4 3", M.gold));
