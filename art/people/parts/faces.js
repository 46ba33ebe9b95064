// A head is 16 by 15 pixels, turned three quarters to the left. Hair and hats measure from its top left corner.
import { M, shaded } from "../../kit/materials.js";
import { dots } from "../../kit/parts.js";
import { pixels, raised, rowsOf } from "./pixels.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Person } from "./rig.js" */

const SKULL = `
  ....34444333....
  ..344554433332..
  .34444443333332.
  .33444333333332.
  3333333333333322
  3333333333333322
  3333333333333322
  3333333333333322
  3333333333333232
  3333333333333323
  3333333333333323
  333333333333323.
  .333333333332...
  ..3333333322....
  ....333322......`;

/** From the brows down. b is brow, # lash, * glint, w white, i and I iris, and s a shadow on the skin. */
const EYES = {
  bold: `
    .bb......bbb
    ...b....b...
    .####...####
    ..*#w...*#w.
    ..iiw...iiw.
    ..II....II..`,
  bright: `
    ..bb....bbb.
    ............
    ..###...###.
    .#*#w...#*#w
    .#iiw...#iiw
    ..II.....II.`,
  lashes: `
    .............
    ..###...####.
    ####w...###w#
    .#*#w...#*#w.
    .iIiw...iIiw.
    ..II.....II..`,
  sly: `
    ........bbb..
    .bbb.........
    ..###...###..
    ##*#w...#*#w#
    .iIiw...iIiw.
    .............`,
  wise: `
    ..bbb...bbb..
    .bbb.....bbbb
    ..###...###..
    ..*#w...*#w..
    ..iIw...iIws.
    ..ss.....ss..`,
  fierce: `
    ............
    bb........bb
    .##......###
    ..###...##w.
    ..*iw...*iw.
    ..II....II..`,
  shut: `
    ..bb....bbb.
    ............
    ............
    ............
    .#..#...#..#
    ..##.....##.`,
  wince: `
    ...b....b...
    .bb......bb.
    .#.........#
    ..##.....##.
    ....#...#...
    .###.....###`,
  weary: `
    ...b....b...
    .bb......bb.
    ............
    ..ss....sss.
    .####...####
    ..iIw...iIw.`,
  glad: `
    ..bb.....bb.
    ............
    ............
    ..##.....##.
    .#..#...#..#
    ............`,
};

/** From just under the eyes. m is lip, o the open mouth, t tongue and w teeth. */
const MOUTHS = {
  smile: "..... m..m. .mm..",
  small: "..... ..... .mm..",
  firm: "..... ..... .mmm.",
  grin: "..... m...m .mmm.",
  smirk: "..... ...m. .mm..",
  grit: "..... owwwo .mmm.",
  shout: "..... .ooo. .oto.",
  chant: "..... .oo.. .to..",
  gasp: "..... .ooo. o...o",
  laugh: "owwwo ootto .ott.",
};

/** @typedef {[keyof typeof EYES, keyof typeof MOUTHS]} Expression */

/** Each starts at the nose. */
const BEARDS = {
  chinstrap: `
    ..............
    .............2
    ............22
    .3.........22.
    ..33.....322..
    ...3333332....`,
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

/** @typedef {keyof typeof BEARDS} Beard */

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

/** The skin, eyes and beard. @param {Person} person @param {Expression} expression */
export function face({ skin, hair, iris = M.wood, beard, mark }, [eyes, mouth]) {
  const [, saturation, lightness] = skin;
  /** @type {Record<string, [Material, number]>} */
  const legend = {
    "#": [M.ink, 2],
    "*": [M.white, 5],
    w: [M.white, 4],
    i: [iris, iris[2] > 44 ? 1 : 2],
    I: [iris, iris[2] > 50 ? 3 : 4],
    b: [hair, lightness < 50 && hair[2] < 50 ? 1 : 2],
    s: [skin, 2],
    m: [shaded([4, saturation * 0.75, lightness], lightness < 50 ? 0.42 : 0.52), 3],
    o: [M.wine, 1],
    t: [TONGUE, 3],
  };
  return [
    raised(pixels(0, 0, SKULL, skin)),
    !beard && pixels(0, 11, ".33......333", [8, saturation + 8, lightness * 0.97]),
    beard && raised(pixels(0, 9, BEARDS[beard], hair)),
    dots(0, 5, rowsOf(EYES[eyes]), legend),
    mark && MARKS[mark](skin),
    dots(4, 11, rowsOf(MOUTHS[mouth]), legend),
  ];
}
