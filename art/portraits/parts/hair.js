// A style is what lies on the head, and sometimes what hangs behind it or over the near shoulder.
import { M, shaded } from "../../kit/materials.js";
import { fill, line, oval } from "../../kit/parts.js";
import { crease, glint, gloss, shade } from "./cel.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */
/** `crown` is what stands up from the head, and goes when a hat is on. @typedef {{ front?: Parts, crown?: Parts, behind?: Parts, hanging?: Parts }} Hair */

/** The ring of light around a head of hair. */
const SHEEN = [
  gloss(
    "M15 21L17 15L22 12L30 10L40 11L45 15L44 18L42 15L40 17L38 14L34 16L32 14L29 18L28 15L24 20L23 17L19 23L18 19z",
    0.5,
  ),
  gloss("M18 17L22 14L30 12L31 13L29 16L28 14L24 18L23 16L19 21zM38 12l5 2v2l-2-2l-1 1z", 1),
];

/** A mass of hair, parted into locks by lines. @param {Material} hair @param {string} outline @param {string} partings */
const mass = (hair, outline, partings) => [
  fill(outline, hair, { tone: 3, edge: true }),
  shade("M8 27L15 25L17 28L20 24L23 27L26 22L30 23L33 19L38 21L42 19L45 21L46 15L44 8H60V64H8z", 0.5),
  shade("M6 31L14 29L16 32L21 27L26 25L33 22L44 23L49 24L50 17H60V64H6z", 0.5),
  crease(partings),
  SHEEN,
];

/** @param {Material} hair @param {number[][]} places */
const ringlets = (hair, places, size = 3.6) =>
  places.map(([x, y]) => [fill(oval(x, y, size, size - 0.4), hair), glint(`M${x - 2} ${y}q0-2 2.4-1.6`, 0.5)]);

/** @param {Material} hair @param {number} x @param {number} y @param {number} size */
const bun = (hair, x, y, size) => [
  fill(oval(x, y, size, size - 0.5), hair),
  crease(`M${x - 3} ${y + 3}q-1-5 4-6M${x} ${y + 3}q0-3 4-3`),
  glint(`M${x - 4} ${y - 1}q1-3 3-3`),
];

/** Drawn from the tie upwards, so that each twist overlaps the next. @param {Material} hair @param {Material} tie @param {number} x @param {number} top @param {number} twists */
export function plait(hair, tie, x, top, twists) {
  const end = top + twists * 3;
  return [
    fill(`M${x - 2} ${end}h4l2 8l-3-2l-1 3l-2-3l-2 1z`, hair),
    Array.from({ length: twists }, (_, up) => {
      const [y, way] = [end - 3 - up * 3, up % 2 ? 1 : -1];
      return line(`M${x + way * 2} ${y - 1}l${-way * 2} 3`, hair, 4.4);
    }),
    line(`M${x - 2} ${end + 1}h4`, tie, 2.4),
  ];
}

const NAPE = "L21 31Q19 28 17 30L16 38";

/** @satisfies {Record<string, (hair: Material) => Parts>} */
export const FRONTS = {
  fringed: (hair) =>
    mass(
      hair,
      `M12 34Q9 9 31 8Q51 7 52 26Q52 33 48 37L46 23L42 24L40 20L38 24L34 24L32 19L30 24L25 24L23 35${NAPE}z`,
      "M32 19Q32 14 35 9M40 20Q41 15 37 10M25 24Q25 15 31 10M19 27Q19 20 23 16M46 23Q45 16 42 12",
    ),
  tousled: (hair) =>
    mass(
      hair,
      `M13 35L14 32L10 30L13 25L10 22L14 19Q16 10 25 8L24 5L31 7Q41 5 46 12L51 13L49 17Q53 22 51 28L49 25L48 31L44 21L41 25L39 20L36 27Q33 24 33 20Q30 24 27 24L28 21L24 26L23 36${NAPE}z`,
      "M33 20Q32 15 35 10M39 20Q40 15 37 11M44 21Q44 16 41 12M28 21Q28 15 32 10M22 26Q21 18 27 12M17 28Q16 23 19 19",
    ),
  spiky: (hair) =>
    mass(
      hair,
      `M11 39L14 32L6 32Q8 27 13 24L4 20Q9 16 16 16L9 8Q17 7 23 10L20 2Q29 3 33 8L36 2Q41 5 41 9Q47 7 53 9L48 14Q53 18 54 26L48 23L48 30L44 21L41 26L39 20L35 27L33 20L27 25L28 21L24 26L23 36${NAPE}z`,
      "M33 20Q35 14 33 8M39 20Q41 14 41 9M44 21Q45 16 48 14M28 21Q28 14 23 10M22 25Q22 18 16 16M18 27L13 24",
    ),
  parted: (hair) =>
    mass(
      hair,
      `M12 30Q11 9 31 7Q36 7 38 8Q50 9 51 24Q51 34 47 42Q48 31 45 25Q39 22 37 16Q33 22 25 25Q23 33 25 43Q21 39 21 31${NAPE}z`,
      "M37 16L38 9M35 14Q29 20 21 23Q20 26 21 30M34 10Q20 14 16 27M40 13Q46 18 48 27",
    ),
  sidelong: (hair) =>
    mass(
      hair,
      `M12 31Q10 9 31 7Q48 6 51 20Q53 28 48 35L47 27Q44 25 42 22L42 25Q36 23 34 19L34 23Q29 21 27 17Q24 23 24 29L24 38${NAPE}z`,
      "M27 17L26 10M34 19Q31 15 29 11M42 22Q39 15 32 10M48 25Q47 16 40 11M24 13Q19 19 20 28M16 27Q15 22 17 18",
    ),
  bob: (hair) =>
    mass(
      hair,
      "M11 40Q8 9 31 7Q51 6 52 26Q53 38 49 45L45 46Q48 36 46 23L41 24L40 21L39 24L33 24L32 20L31 24L25 24Q23 34 27 45L22 44L21 47Q13 46 11 40",
      "M32 20Q31 14 34 9M40 21Q41 15 37 10M25 24Q25 15 30 10M21 43Q17 28 22 17M16 42Q13 33 15 25M46 23Q45 16 42 12M49.5 28v11",
    ),
  cropped: (hair) =>
    mass(
      hair,
      `M14 28Q13 13 23 10L28 8L32 9L37 8L40 10Q48 12 48 22L47 25L45 18Q36 16 26 18Q26 24 24 26L24 35H22${NAPE}z`,
      "M33 17l-1-3M39 17l-1-3M27 17l-2-3M21 25l-2-2M44 18l-1-3M22 20l-2-2M30 12l-1-2M36 12l-1-2",
    ),
  swept: (hair) =>
    mass(
      hair,
      `M12 34L13 29L9 26L14 22L11 17L17 15Q22 6 36 6Q47 3 50 11Q51 17 47 24L45 18Q40 16 37 19Q32 16 27 19Q26 24 24 26L24 35H22${NAPE}z`,
      "M37 18Q35 11 26 11M44 17Q45 10 37 8M28 18Q24 15 18 17M23 24Q19 21 14 22M19 28L14 27",
    ),
  curls: (hair) => [
    fill(`M12 30Q10 8 32 7Q51 8 50 24L46 22L26 21L24 27L24 35H22${NAPE}z`, hair, { tone: 2 }),
    ringlets(hair, [
      [14, 33],
      [13, 26],
      [13, 19],
      [17, 13],
      [23, 9],
      [30, 7],
      [37, 7],
      [43, 10],
      [48, 15],
      [49, 22],
      [20, 19],
      [27, 14],
      [34, 13],
      [41, 14],
      [20, 25],
      [26, 20],
      [32, 18],
      [38, 18],
      [44, 19],
    ]),
  ],
};

/** @satisfies {Record<string, (hair: Material) => Hair>} */
const LENGTHS = {
  long: (hair) => ({
    behind: [fill("M13 22H50Q54 38 53 50L55 58H10z", shaded(hair, 0.8)), crease("M49.5 36Q51 46 49.5 56M45.5 46v10")],
    hanging: [
      fill("M12 26L22 28Q21 42 24 50Q25 57 21 63L20 58L16 64L14 59L10 62L10 57L7 58Q11 44 12 26", hair),
      crease("M18.5 38Q18 48 20.5 57M14.5 36Q15 48 13.5 58"),
      glint("M16.5 43v7M12.5 46l-1 5", 0.5),
    ],
  }),
  ponytail: (hair) => ({
    behind: [
      fill("M20 13Q15 3 8 8Q1 14 3 28Q5 38 2 47L6 44L7 52Q15 42 13 30L17 20z", hair),
      crease("M14 12Q7 14 7.5 28Q9 37 7 44M12.5 20Q10 28 11.5 38"),
      glint("M5.5 18Q6 10 12 8.5"),
      line("M18 11L14 17", M.gold, 3),
    ],
  }),
  braid: (hair) => ({ hanging: plait(hair, M.gold, 17, 38, 6) }),
};

/** By the names of the sprites' styles. @type {Record<string, (hair: Material) => Hair>} */
export const STYLES = {
  bald: () => ({}),
  spiky: (hair) => ({ front: FRONTS.spiky(hair) }),
  tousled: (hair) => ({ front: FRONTS.tousled(hair) }),
  swept: (hair) => ({ front: FRONTS.swept(hair) }),
  cropped: (hair) => ({ front: FRONTS.cropped(hair) }),
  curls: (hair) => ({ front: FRONTS.curls(hair) }),
  pixie: (hair) => ({ front: FRONTS.sidelong(hair) }),
  bob: (hair) => ({ front: FRONTS.bob(hair), behind: fill("M16 30H49V46H16z", hair, { tone: 1 }) }),
  long: (hair) => ({ front: FRONTS.parted(hair), ...LENGTHS.long(hair) }),
  mane: (hair) => ({ front: FRONTS.spiky(hair), ...LENGTHS.long(hair) }),
  ponytail: (hair) => ({ front: FRONTS.sidelong(hair), ...LENGTHS.ponytail(hair) }),
  braid: (hair) => ({ front: FRONTS.parted(hair), ...LENGTHS.braid(hair) }),
  queue: (hair) => ({ front: FRONTS.sidelong(hair), ...LENGTHS.braid(hair) }),
  bun: (hair) => ({ front: FRONTS.parted(hair), crown: [bun(hair, 12, 13, 7.5), line("M19 9L13 19", M.gold, 3)] }),
  buns: (hair) => ({
    front: FRONTS.parted(hair),
    crown: [bun(hair, 14, 9, 7), bun(hair, 47, 8, 6), line("M21 9L14 16M42 9L49 14", M.gold, 3)],
  }),
  topknot: (hair) => ({ front: FRONTS.cropped(hair), crown: [bun(hair, 26, 5.5, 5), line("M23 9.5L30 8", M.gold, 3)] }),
  balding: (hair) => ({
    front: [
      fill(
        `M12 35L13 31L10 28L13 26L12 22L16 22L18 18L21 22L24 23L23 27L24 35H22${NAPE}zM46 20L50 22L49 24L51 27L47 30z`,
        hair,
      ),
      crease("M21 25l-5-1M18 28l-4 0"),
    ],
  }),
  crest: (hair) => ({
    front: [
      fill("M41 18L34 19Q30 12 19 15L13 14L18 10L15 5L24 6L25 1L31 5L36 1L38 6L44 4L42 10L46 11z", hair),
      crease("M36 16L31 6M39 15L38 7M29 12L24 7"),
      glint("M33 13L28 6M24 11l-4-3"),
    ],
  }),
  locs: (hair) => {
    /** @param {string} path */
    const loc = (path) => line(path, hair, 3.6);
    return {
      behind: ["M46 18Q54 30 52 50", "M45 30Q49 40 47 53"].map(loc),
      front: [
        fill("M13 30Q12 8 32 8Q49 8 49 24L44 21L37 17L25 24L22 32z", hair),
        [
          "M34 9Q12 8 9 32L8 46",
          "M34 11Q15 13 13 34L13 54",
          "M39 10Q50 14 50 30",
          "M35 13Q18 17 18 28",
          "M39 14Q46 18 47 25",
          "M36 16Q24 20 23 30L23 36",
        ].map(loc),
        [
          [6, 42],
          [11, 49],
          [21, 33],
          [50, 44],
        ].map(([x, y]) => line(`M${x + 1} ${y}h2`, M.gold, 2, { tone: 3.5 })),
      ],
    };
  },
};
