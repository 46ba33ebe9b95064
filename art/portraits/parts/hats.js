// Headgear, named as the sprites' is. A brim stays above 22, which leaves the brows room to rise.
import { M, shaded } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { crease, gloss, shade } from "./cel.js";
import { blossom, jewel, leaf, star } from "./ornaments.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */
/** It `hides` the top of the hair, or what hangs behind as well. @typedef {{ front?: Parts, behind?: Parts, hides?: "crown" | "length" }} Hat */

/** The line that anything tied round the head follows. */
export const HATBAND = "M14 24Q30 16 49 20";

/** The same hat with an ornament. @param {Hat} hat @param {Parts[]} ornaments @returns {Hat} */
export const adorned = (hat, ...ornaments) => ({ ...hat, front: [hat.front, ornaments] });

/** @param {Material} colour */
const knot = (colour) => [
  fill("M15 23Q7 19 2 25Q8 28 15 25", colour),
  fill("M15 24Q6 29 5 40Q13 35 15 26", colour),
  fill(oval(14, 24, 2.6), colour),
];

/** @param {Material} colour @returns {Hat} */
export const headband = (colour) => ({
  front: [line(HATBAND, colour, 4), crease("M20 21.5Q26 19 32 19", 0.5), knot(colour)],
});

/** The same hat, drawn in to fit a head with no hair. @param {Hat} hat @returns {Hat} */
export const tightened = (hat) => ({ ...hat, front: move({ wide: 0.88, y: 1, about: [31, 0] }, hat.front) });

/** @param {Material} metal @param {Material} gem @returns {Hat} */
export const circlet = (metal, gem) => ({
  front: [
    fill("M13 22Q20 18 27 17L29 13L31 17L34 16L37 10L40 16L43 17L45 14L46 17L50 18V21Q30 17 13 25z", metal, {
      shine: true,
    }),
    jewel(37, 18, gem, metal),
  ],
});

/** @param {Material} colour @returns {Hat} */
export const bandana = (colour) => ({
  hides: "crown",
  front: [
    fill("M13 28C10 3 50 1 49 22Q30 18 13 28", colour),
    crease("M16 24Q24 15 40 15M16 21Q20 13 29 11"),
    [
      [24, 13],
      [33, 10],
      [41, 12],
      [35, 17],
      [25, 19],
    ].map(([x, y]) => gloss(`M${x} ${y}h2v1h-2z`, 1.5)),
    knot(colour),
  ],
});

const HOOD_OPENING = "M32 58Q17 51 19 36Q22 19 39 14Q52 20 52 35Q52 49 37 58";
const HOOD_ENDS = {
  round: "",
  peak: "M28 5Q12 2 2 8Q10 12 11 26z",
  tail: "M22 7Q2 8 2 32Q2 44 5 52Q7 38 14 30z",
  ears: "M13 20L11 1L27 8zM38 6L51 1L51 20z",
};

/** @param {Material} colour @param {Material} hem @param {keyof typeof HOOD_ENDS} [shape] @returns {Hat} */
export const hood = (colour, hem, shape = "round") => ({
  hides: "length",
  behind: [fill(HOOD_ENDS[shape], colour), fill(oval(35, 36, 19, 21), colour, { tone: 1 })],
  front: [
    fill(`${HOOD_OPENING}L50 55L49 52Q58 44 55 28Q52 9 38 6Q12 2 9 32Q7 44 13 50L9 55Q22 61 32 58z`, colour),
    crease("M20 17Q11 30 14 45M33 9Q26 10 22 14M14 52Q19 55 25 56"),
    line(HOOD_OPENING, hem, 2.4, { merge: true }),
  ],
});

/** A cowl worn back off the face. @param {Material} colour @param {Material} band @returns {Hat} */
export const veil = (colour, band) => ({
  hides: "crown",
  behind: fill("M14 20H51Q56 38 58 58H10z", shaded(colour, 0.85)),
  front: [
    fill("M51 21C50 .6 14 .6 11 24Q9 42 3 57L10 60L16 56Q19 38 19 23Q32 16 51 21", colour),
    crease("M15 26Q14 42 9 57M22 15Q26 9 34 8"),
    line("M18 22Q32 15 50 19", band, 3.4),
  ],
});

const CONES = {
  crooked: "M18 17Q22 11 21 7L8 11L15 2Q24-1 31 2Q39 8 45 16z",
  tall: "M18 17Q25 8 27-4H33Q37 8 45 16z",
  floppy: "M18 17L17 11Q11 11 6 18Q4 2 24 2Q41 2 45 16z",
  curled: "M18 17Q24 11 27 4Q32-1 42 1Q48 3 48 8Q43 4 38 6Q40 11 45 16z",
};
const BRIMS = {
  flat: "M3 21Q8 15 32 14Q56 13 61 18Q58 22 34 21Q12 26 3 21",
  drooping: "M2 31Q5 15 31 14Q56 13 62 26Q50 20 36 21Q18 21 2 31",
  cocked: "M6 5Q14 10 21 15Q50 11 61 21Q48 20 36 21Q20 22 12 26Q2 18 6 5",
  rakish: "M1 29L11 18Q32 12 50 13L62 10Q58 20 46 21Q28 20 13 27z",
};

/** @param {Material} colour @param {Material} band @param {string} brim @param {string} top @returns {Hat} */
const brimmed = (colour, band, brim, top) => ({
  hides: "crown",
  behind: fill("M8 24L20 18H50L56 21L48 27H14z", colour, { tone: 1 }),
  front: [fill(brim, colour), fill(top, colour), fill("M18 13.6Q31 15 44 12.6L45.6 16Q32 19 17 17.4z", band)],
});

/** @param {Material} colour @param {Material} band @param {keyof typeof CONES} cone */
export const pointedHat = (colour, band, cone) =>
  adorned(brimmed(colour, band, BRIMS.rakish, CONES[cone]), crease("M23 10l5-1"));

/** @param {Material} colour @param {Material} band @param {keyof typeof BRIMS} shape */
export const wideHat = (colour, band, shape) =>
  brimmed(
    colour,
    band,
    BRIMS[shape],
    shape === "flat"
      ? "M18 17L19 5Q31 2 43 4L45 16z"
      : shape === "rakish"
        ? "M18 17L20 6L27 2L32 4L40 3L45 16z"
        : "M18 17C17-1 44-2 45 16z",
  );

/** @param {Material} colour @returns {Hat} */
export const conicalHat = (colour) => ({
  hides: "crown",
  behind: fill("M3 23H60L48 29H14z", colour, { tone: 1 }),
  front: [
    fill("M1 24L31 2L62 22Q32 18 1 24", colour),
    crease("M31 3L13 21M31 3L24 20M31 3L37 19M31 3L49 19"),
    shade("M31 2L62 22L37 20z", 0.5),
  ],
});

/** @param {Material} colour @returns {Hat} */
export const cap = (colour) => ({
  hides: "crown",
  front: [
    fill("M13 26Q4 16 16 9Q34 1 48 10Q52 14 48 20Q28 18 13 26", colour),
    crease("M30 7Q20 11 18 19M32 7Q38 11 38 17"),
    fill("M28 19Q44 14 57 21Q44 23 28 21z", shaded(colour, 0.85)),
  ],
});

/** @param {Material} colour @param {Material} gem @returns {Hat} */
export const turban = (colour, gem) => ({
  hides: "crown",
  front: [
    fill("M14 16C14-2 50-2 50 16z", colour),
    fill("M24 7Q46 8 52 15Q53 20 49 24Q40 18 28 16z", colour),
    fill("M13 29Q6 20 13 12Q26 11 44 6L47 11Q38 21 13 29", colour),
    crease("M12 22Q28 19 43 10M13 17Q24 16 33 12M42 16l7 4"),
    jewel(38, 16, gem),
  ],
});

/** @param {Material} metal @param {Material} rim @returns {Hat} */
export const helm = (metal, rim) => ({
  hides: "crown",
  front: [
    fill("M12 22H24L23 34L25 44L19 43L10 40z", metal, { shine: true }),
    fill("M12 24C10 0 51-1 50 21z", metal, { shine: true }),
    crease("M36 6Q39 11 38.5 18"),
    gloss(oval(24, 11.5, 4, 2), 2),
    line("M12 24Q30 17 50 20", rim, 3.6),
    fill("M35 17L38 15L41 17L38 25z", rim, { shine: true }),
    [
      [15, 22],
      [22, 20],
      [29, 19],
      [45, 19],
      [19, 30],
      [19, 37],
    ].map(([x, y]) => gloss(`M${x} ${y}h1v1h-1z`, 2)),
  ],
});

/** @param {Material} metal */
export const kettleHat = (metal) =>
  adorned(
    brimmed(metal, shaded(metal), "M4 27L16 15H46L59 24Q34 17 4 27", "M17 17C16-1 46-2 46 16z"),
    gloss(oval(26, 8, 3.6, 1.8), 2),
  );

/** A helm that comes to a beak, with spines swept back. @param {Material} metal @param {Material} horn */
export const wyrmHelm = (metal, horn) =>
  adorned(
    helm(metal, metal),
    fill("M28 9Q22 3 13 2Q19 7 21 12zM40 9Q36 2 27 0Q32 5 32 10z", horn, { shine: true }),
    fill("M40 20l2 4l2-4zM47 20l2 5l2-5zM53 20l2 4l1-4z", M.bone, { tone: 4 }),
    fill("M23 19Q30 9 43 11L54 15Q60 17 60 21Q42 18 23 21z", metal, { shine: true }),
    fill("M36 14L43 15.6L41 17H37z", horn, { tone: 4, edge: true }),
  );

/** @param {Material} petals @returns {Hat} */
export const wreath = (petals) => ({
  front: [
    [
      [13, 24],
      [22, 18],
      [25, 19],
      [33, 16],
      [40, 18],
      [46, 19],
    ].map(([x, y], order) => leaf(x, y, order % 2 ? -30 : 20)),
    blossom(18, 19, petals),
    blossom(33, 15, M.white),
    blossom(46, 16, petals),
  ],
});

/** The same hat with a rayed ring behind it. @param {Hat} hat @returns {Hat} */
export const haloed = (hat) => ({
  ...hat,
  behind: [
    [-120, -90, -60, -30, 30, 60, 90, 120].map((turn) =>
      move({ turn, about: [32, 27] }, fill("M28 3L32-4L36 3z", M.gold, { tone: 3 })),
    ),
    fill(oval(32, 27, 25.6), M.gold, { tone: 3.5 }),
    fill(oval(32, 27, 23.6), M.gold, { tone: 4.5 }),
    hat.behind,
  ],
});

/** A tall soft cap, sewn with stars. @param {Material} felt @returns {Hat} */
export const starCap = (felt) => ({
  hides: "crown",
  front: [
    fill("M14 23L14 13Q9 14 7 22Q0 6 18 2Q47-3 49 19z", felt),
    crease("M14 13Q16 8 21 7"),
    line(HATBAND, M.steel, 4.4),
    [
      [23, 12],
      [32, 6],
      [41, 11],
      [6, 25],
    ].map(([x, y]) => star(x, y)),
    fill("M32 13h1v1h-1zM23 5h1v1h-1zM12 8h1v1h-1z", M.gold, { tone: 5 }),
  ],
});
