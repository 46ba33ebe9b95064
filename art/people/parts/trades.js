// What the trades wear and carry. Clothes measure from the torso's top left corner, and tools from the grip.
import { M } from "../../kit/materials.js";
import { box, fill, line, move } from "../../kit/parts.js";
import { disc, edged, pixels, raised } from "./pixels.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */
/** @import { Weapon } from "./weapons.js" */

/** Worn behind the arms, this makes anyone broader. @param {Material} cloth @returns {() => Parts} */
export const bulk = (cloth) => () => fill("M-1-1H13Q15 4 14 12H-3Q-6 4-1-1", cloth);

const CHAIN = `
  54...........43
  43...........32
  .54.........43.
  .4354.....4332.
  ...43.454.32...
  .....45ed3.....
  .....44dc2.....
  ......322......`;

/** A full gown with fur at the shoulders, and a chain of office. @param {Material} cloth @param {Material} seal */
export const regalia = (cloth, seal) => [
  fill("M0 0H10Q12 6 11 12H-3Q-5 5 0 0", cloth, { merge: true }),
  line("M-3 1.5L0 0M12 0L15 1.5", M.white, 4, { fur: true }),
  raised(pixels(-2, 0, CHAIN, M.gold, seal)),
];

const WAISTCOAT = `
  ...344eeeee332.
  ..3443DDCDD3322
  .34443DeedD3322
  .344333eed33322
  3443333ed333222
  34333333333322.
  3433333y333322.
  33333333333222.
  .333333y332222.
  eeeeeeeeddddcc.
  efeeedddddddcc.
  eeeeedddddddcc.
  .eeeddddddddcc.`;

/** A waistcoat stretched over a paunch, with a cloth over one shoulder. @param {Material} cloth @param {Material} linen @param {Material} tie */
export const barmansWaistcoat = (cloth, linen, tie) => [
  raised(pixels(-3, 0, WAISTCOAT, cloth, linen, tie, M.gold)),
  edged(pixels(10, -1, ".443 4443 4433 dddc 4433 dddc 4.3.", linen, tie)),
];

/** Ragged, and made of whatever grows. @param {Material} colour */
export const shawl = (colour) =>
  raised(pixels(-2, 0, "..343......3322. .344333..3333222 3443343333323222 43.433.332.32.22 3..3.3..3...2..2", colour));

/** @param {Material} colour @param {number} top @param {number} bottom */
const rod = (colour, top, bottom) => [
  fill(box(-1, -top, 2, top + bottom), colour, { tone: 2 }),
  fill(box(-1, -top, 1, top + bottom), colour, { tone: 4 }),
];

/** @type {Weapon} */
export const TOWN_KEY = {
  stance: "swing",
  reach: 14,
  butt: 7,
  girth: 3,
  parts: [
    rod(M.gold, 14, 2),
    pixels(-5, -13, "4443 ..43 4443 3333", M.gold),
    pixels(-3, 2, ".4433. 43..32 43..32 .3322.", M.gold),
  ],
};

/** @type {Weapon} */
export const PINWHEEL = {
  stance: "swing",
  reach: 18,
  girth: 4,
  parts: [
    rod(M.sand, 12, 2),
    [M.red, M.gold, M.blue, M.white].map((paper, sail) =>
      move({ y: -12, turn: sail * 90 }, fill("M0 0V-6L3.4-3z", paper, { tone: 3 })),
    ),
  ],
};

/** @type {Weapon} */
export const FERRY_POLE = {
  stance: "spear",
  reach: 29,
  butt: 13,
  girth: 2,
  parts: [
    rod(M.sand, 26, 13),
    pixels(-4, -29, "...43 4..43 4..43 .4443 ...32", M.steel),
    pixels(-1, -9, "43 21 43 21", M.wood),
  ],
};

/** @type {Weapon} */
export const SPYGLASS = {
  stance: "swing",
  reach: 15,
  butt: 4,
  girth: 3,
  parts: [
    rod(M.brass, 3, 4),
    fill(box(-2, -8, 4, 6), M.gold),
    fill(box(-2.5, -14, 5, 6), M.wine),
    fill(box(-3, -14, 6, 1.4), M.gold, { tone: 4 }),
    fill(box(-2, -15, 4, 1), M.ice, { tone: 4 }),
  ],
};

/** @type {Weapon} */
export const BOUGH = {
  stance: "staff",
  reach: 21,
  butt: 13,
  girth: 4,
  parts: [
    line("M0 12V-8L-1-12L1-19M-1-12L-4-16", M.wood, 2),
    pixels(-6, -20, "44.. 343. .32.", M.green),
    pixels(1, -21, ".44 443 32.", M.green),
  ],
};

/** With a gather of hot glass on its end. @type {Weapon} */
export const BLOWPIPE = {
  stance: "staff",
  reach: 21,
  butt: 11,
  girth: 3,
  parts: [rod(M.steel, 13, 11), fill(disc(0, -16.5, 3.6, 4.4), M.fire, { glow: true })],
};

/** @param {Material} glass */
export const flask = (glass) => edged(pixels(-2, 1, ".443. ..4.. .543. 54332 43332 .322.", glass));
