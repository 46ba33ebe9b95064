// A head is 16 by 15 pixels, turned three quarters to the left. Hair and hats measure from its top left corner.
import { M, shaded } from "../../kit/materials.js";
import { dots } from "../../kit/parts.js";
import { AGES, BROWS, EYES, JAWS, MOUTHS, NOSES, SPACINGS } from "./features.js";
import { pixels, raised, rowsOf } from "./pixels.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Person } from "./rig.js" */

/** Down to the ears, where the jaw begins. */
const SKULL = `
  .....34444333....
  ...344554433332..
  ..34444443333332.
  ..33444333333332.
  .3333333333333322
  .3333333333333322
  .3333333333333322
  .3333333333333322`;

/**
 * What a moment does to the eyes and brows. Where it gives none, they stay the person's own.
 * @satisfies {Record<string, { eyes?: string, brows?: string }>}
 */
const MOODS = {
  fierce: { brows: "............. ............. .##.......##. ...##...##..." },
  shut: { eyes: "............. ............. ............. .#..#...#..#. ..##.....##.." },
  wince: { eyes: "............. .#.........#. ..##.....##.. ....#...#.... .###.....###.", brows: BROWS.worried },
  weary: { eyes: "............. ............. ..ss....sss.. .####...####. ..iIw...iIw..", brows: BROWS.worried },
  glad: { eyes: "............. ............. ..##.....##.. .#..#...#..#." },
};

/** @typedef {[keyof typeof MOODS, keyof typeof MOUTHS]} Expression */
/** Someone's usual air, and their usual mouth. @typedef {["bold" | "bright" | "lashes" | "sly" | "wise", keyof typeof MOUTHS]} Mien */

/** Each starts at the nose. */
const BEARDS = {
  moustache: `
    ..............
    ..............
    ...443332.....
    ..33....22....`,
  goatee: `
    ..............
    ..............
    ..............
    ..............
    ..............
    ....34332.....
    .....332......
    .....32.......`,
  full: `
    .............2
    3...........32
    33.444333..332
    343......33322
    .433....333322
    .334334333222.
    ..3333323222..
    ....332222....`,
  long: `
    .............3
    ............33
    4..4544443.332
    44543...344332
    .4333...333322
    .344343433322.
    ..4434343322..
    ..343433232...
    ...4343322....
    ...343322.....
    ...3332.......
    ..332.........`,
};

/** @typedef {keyof typeof BEARDS | "chinstrap"} Beard */

/** Small things worn on the face. */
export const MARKS = {
  /** @param {Material} skin */
  freckles: (skin) => pixels(1, 11, ".2.2.....2.2", skin),
  /** @param {Material} skin */
  scar: (skin) => pixels(10, 10, "..1 .1. 1..", skin),
  plaster: () => pixels(9, 11, "454 343", M.cream),
  soot: () => pixels(9, 11, ".33 33.", M.stone),
  earring: () => pixels(14, 12, "4 3", M.gold),
  patch: () => pixels(5, 5, "2........ .22...... ...333322 ...3433.. ...3333.. ....33...", M.ink),
  spectacles: () =>
    pixels(0, 7, "............... 3....333....333 3....3.3....3.. 3....3.3....3.. .3333...3333...", M.wine),
};

/** @type {Material} */
const TONGUE = [352, 75, 62];

/** The middle of the face, between the eyes. */
const BRIDGE = 6;

/** Moves each half of a pair of eyes or brows. The rows start one pixel further left. @param {string} pair @param {number[]} spacing */
const spaced = (pair, [far, near]) =>
  rowsOf(pair).map(
    (row) => (".".repeat(1 + far) + row.slice(0, BRIDGE)).padEnd(BRIDGE + 2 + near, ".") + row.slice(BRIDGE + 1),
  );

/** The lower edge of a jaw, for a beard to follow. @param {string} jaw */
const rimOf = (jaw) =>
  rowsOf(jaw)
    .map((row, y, rows) =>
      row.replace(/\d/g, (tone, x) => (y > 2 && (rows[y + 1]?.[x] ?? ".") === "." && x < 15 ? tone : ".")),
    )
    .join(" ");

/** @param {Person} person */
function beardOf({ beard, hair, features }) {
  if (!beard) return [];
  const { grid, drop } = JAWS[features.jaw];
  return [
    beard !== "moustache" && beard !== "goatee" && pixels(-1, 8, rimOf(grid), hair),
    beard !== "chinstrap" && raised(pixels(0, 9 + drop, BEARDS[beard], hair)),
  ];
}

/** @param {Person} person @returns {Record<string, [Material, number]>} */
function legendOf({ skin, hair, iris = M.wood }) {
  const [, saturation, lightness] = skin;
  // Brown eyes would be lost in brown skin.
  const isBrown = iris === M.wood;
  return {
    "#": [M.ink, 2],
    "*": [M.white, 5],
    w: [M.white, 4],
    i: [iris, isBrown ? 0 : iris[2] > 44 ? 1 : 2],
    I: [iris, isBrown ? (lightness < 50 ? 1 : 2) : iris[2] > 50 ? 3 : 4],
    b: [hair, lightness < 50 && hair[2] > 50 ? 2 : 1],
    B: [hair, hair[2] > 50 ? 4 : 2],
    s: [skin, 2],
    m: [shaded([4, saturation * 0.75, lightness], lightness < 50 ? 0.42 : 0.52), 3],
    r: [[354, 54, 20 + lightness * 0.45], 3],
    o: [M.wine, 1],
    t: [TONGUE, 3],
  };
}

/** The skin, eyes and beard. @param {Person} person @param {Expression} [expression] Otherwise the face is at rest. */
export function face(person, expression) {
  const { skin, mark, mien, features } = person;
  const { jaw, nose, set = "even", age = "grown" } = features;
  /** @type {{ eyes?: string, brows?: string }} */
  const mood = expression ? MOODS[expression[0]] : {};
  const { eyes = EYES[features.eyes], brows = BROWS[features.brows] } = mood;
  const mouth = MOUTHS[expression?.[1] ?? features.mouth ?? mien[1]];
  const { grid, drop } = JAWS[jaw];
  /** @type {Material} */
  const flush = [8, skin[1] + 8, skin[2] * 0.97];
  const legend = legendOf(person);
  return [
    raised(pixels(-1, 0, SKULL + grid, skin)),
    pixels(0, 8, AGES[age], skin, flush),
    beardOf(person),
    dots(-1, 6, spaced(eyes, SPACINGS[set]), legend),
    dots(-1, 4, spaced(brows, SPACINGS[set]), legend),
    nose && pixels(0, 8, NOSES[nose], skin, flush),
    mark && MARKS[mark](skin),
    dots(3, 11 + drop, rowsOf(mouth), legend),
  ];
}
