// Torsos, and what is worn around the neck and on the back. All measure from the torso's top left corner.
import { M } from "../../kit/materials.js";
import { box, fill, line } from "../../kit/parts.js";
import { disc, edged, light, pixels, raised } from "./pixels.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */

/** Digits are the cloth, a to f the trim, A to F the third material, and u to z skin. */
export const TORSOS = {
  cuirass: `
    ..33222222..
    .DEddddcDCC.
    DEFFEEDDDCCB
    DEFEEDDDDCCB
    DEEEEDDDDCCB
    CDDDEDDDCCBB
    .CDDDCCCCBB.
    .3433333221.
    .11efd11111.
    343ddc333222
    333333333222`,
  tabard: `
    ..DDCCCCCC..
    .Dd34333dCC.
    DEd43e33dDCB
    DEd3efe3dDCB
    DDdeefeddCCB
    CDd33e32dCBB
    .Cd33d32dBB.
    .Cd33322dBB.
    .cddefdcccb.
    DEd33332dDCB
    DDd33332dCCB`,
  scales: `
    ..ddcccccc..
    .3443333322.
    345433433221
    344dd33dd221
    3232deed2121
    43434dc33232
    .2323232121.
    .3434333232.
    .BCCefdCBBB.
    343434333232
    323232321211`,
  jerkin: `
    ..33xxw322..
    .343EDD3CD2.
    3443EDDCD222
    3433EDCD3222
    3433ECD23221
    3333CDC33221
    .33CDDC3221.
    .3CDEDC3221.
    .BBBefBBBDD.
    3433dc332EDC
    333.....2DCC`,
  robe: `
    ..ddxxwddc..
    .34edxdd322.
    3443edc33222
    3433ed333222
    3433ed333222
    3333ed332221
    .333ed33221.
    .DEDDFDDCCB.
    .CCCEDCCCBB.
    3433ed3D3222
    3333ed3C3222`,
  stole: `
    ..33333322..
    .3ed333dd22.
    34ed4E3dd222
    34edEFDdc222
    34ed3D3dc222
    33ed333dc221
    .3ed333dc21.
    .3ed433dc22.
    .3ed433dc22.
    34DD433DC222
    34dc433cc222`,
  doublet: `
    ..3DEEED32..
    .34dEFEDd22.
    3443dEDd3222
    3433dDEd3222
    34333dd33221
    33e33323e221
    .3333323221.
    .3e33323e21.
    .000efd0000.
    343dddc33222
    333d...d3222`,
  wrap: `
    ..3exxxwd2..
    .34exxxwd22.
    3443exwd3222
    34333ed33222
    3433ed333221
    333ed3332221
    .3ed3332221.
    .DEEDDDDCCB.
    .CDDEDCCCBB.
    343DC3DC3222
    333DC3DC3222`,
  bare: `
    ..xxwwwd32..
    .xyyxxe3322.
    xyyxxe433222
    xyxwe4333222
    wwwe43332221
    xxe433322221
    .e433322221.
    .DEEDDDDCCB.
    .CDDEDCCCBB.
    343DC3DC3222
    333DC3DC3222`,
  apron: `
    ..3D3xw3D2..
    .34D3333C22.
    344eEEDDe222
    343EEDDDC222
    343EDDDDC221
    333EDCCCC221
    .3DEDCdCCC1.
    .BBBBBBBBBB.
    .3EEDDDDCC1.
    33EDDDDDCC22
    33EDDDDDCC22`,
  tunic: `
    ..3dxxwd22..
    .343dxd3322.
    34443d333222
    34433d333222
    343333333221
    333333332221
    .3333233221.
    .3323332221.
    .CCCefCCBBB.
    343333333222
    333333332222`,
};

/** @param {Material} colour @param {Material} [hem] @returns {(wind: number) => Parts} */
export const cape = (colour, hem) => (wind) => {
  const [x, y] = [22 + wind, 16 - Math.max(0, wind)];
  const edge = `L${x - 5} ${y + 1}L${x - 7} ${y + 2}L8 18H-1`;
  return [
    fill(`M1 0H12L${17 + wind / 2} 5L${x} ${y}${edge}z`, colour, { tone: 1 }),
    fill(`M9 0H12L${17 + wind / 2} 5L${x} ${y}L${x - 5} ${y + 1}z`, colour, { tone: 3 }),
    line(`M13 4L${x - 3.5} ${y - 1}`, colour, 1.2, { tone: 2 }),
    hem && line(`M${x - 1} ${y}${edge}`, hem, 1, { tone: 3 }),
  ];
};

const TAILS = {
  hanging: `
    3333.........
    3344433......
    22..34433....
    322...3443...
    .322...3443..
    ..322...33443
    ..322....3332
    ...322.....2.
    ...3222......
    ....2.2......`,
  lifted: `
    3333.........
    3344443......
    22.334443..43
    322...344443.
    .3222...33332
    ..3222.......
    ...3222......
    ....32222....
    .....22......`,
  flying: `
    33444....4443.
    333344444433..
    22..333333.332
    3222..........
    .322222..222..
    ...22222222...`,
};

/** The two loose ends of a scarf or sash. @param {Material} colour @returns {(wind: number) => Parts} */
export const streamers =
  (colour, top = 0) =>
  (wind) =>
    pixels(13, top - 1, wind > 2 ? TAILS.flying : wind > 0 ? TAILS.lifted : TAILS.hanging, colour);

/** @param {Material} colour */
export const scarf = (colour) =>
  raised(pixels(0, -1, "3.........332 4443333333322 .33444333222. ...333222....", colour));

/** A short cape over both shoulders, with a clasp. @param {Material} colour @param {Material} hem */
export const mantle = (colour, hem) =>
  raised(
    pixels(
      -2,
      -1,
      `..33........332..
       .3443322233333222
       344433EF334333222
       e4433.DC.33333222
       .edd......ddddccc`,
      colour,
      hem,
      M.gold,
    ),
  );

/** @param {Material} colour */
export const furCollar = (colour) => line("M-1 1Q2 2.5 4 1M8 1Q11 3 14 .5", colour, 4, { fur: true });

/** @param {Material} colour */
export const beads = (colour) =>
  raised(pixels(0, 0, "43.......43 32.......32 .43.....43. .32.54..32. ....32.....", colour));

/** Sparks of spare magic that hang in the air. @param {Material} colour @returns {(wind: number) => Parts} */
export const motes = (colour) => (wind) => [
  light(-15, -8 - (wind & 1), "..3.. .454. 35553 .454. ..3..", colour),
  light(-17, -13 + (wind & 1), ".4. 454 .4.", colour),
];

/** A boiler with a crystal behind glass. @param {Material} crystal @returns {(wind: number) => Parts} */
export const boiler = (crystal) => (wind) => [
  line("M19 0V-6h2", M.iron, 2),
  light(21, -13 - (wind & 1), "..44. .4553 .433. ..... 43...", M.white),
  fill("M13 0Q17.5-4 22 0V10Q17.5 13 13 10z", M.brass, { shine: true }),
  edged(pixels(17, 1, ".4. 454 453 443 332 .2.", crystal)),
];

/** @param {Material} colour @returns {() => Parts} */
export const pack = (colour) => () => [
  fill("M10-4H22Q25 4 23 12H10z", colour),
  line("M13-6H22", M.green, 5),
  fill(box(19, -8, 1, 19), M.leather, { tone: 2 }),
  line("M24 3v4", M.iron, 1),
  fill(disc(24, 9, 2.6), M.iron, { shine: true }),
];

export const quiver = () => [
  line("M15 0L20-7M17 1L23-5", M.cream, 1),
  line("M19.5-6l1-2M22-4l1.5-2", M.red, 2),
  line("M10 9L17 0", M.wood, 4.4),
];

/** A small called creature that floats at the shoulder. @param {Material} colour @param {string} ears Its top three rows. @returns {(wind: number) => Parts} */
export const familiar = (colour, ears) => (wind) =>
  pixels(
    19,
    -9 - (wind & 1) * 2,
    `${ears} .4554433. 44c44c332 44c44c332 3E4b43E32 .3333322. ..33322.3 ....22233`,
    colour,
    M.ink,
    M.pink,
  );

export const BAMBOO = [
  line("M-2 17L22-7", [84, 46, 50], 2.2),
  pixels(15, -6, "......4 ....... ....... ...4... ....... ....... 4......", M.cream),
];

const CLOUD = `
  ....4554.....
  ...455554.44.
  .445533544554
  4555355355553
  .33333.33333.`;

/** A long sash, and the clouds of a summit, which follow at the heels. @param {Material} sash @returns {(wind: number) => Parts} */
export const clouds = (sash) => (wind) => [
  pixels(-13 - (wind & 1), 14, CLOUD, M.white),
  pixels(13 + (wind & 1), 14, CLOUD, M.white),
  streamers(sash, 2)(wind),
];
