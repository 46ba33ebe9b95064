// Smithies, studies and laboratories.
import { M } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { slab } from "../props.js";
import { disc, drum, OAK, patch, pole, rail, sketch, streak, times, trestle, WATER, wheel } from "./shapes.js";
import { flask, openBook } from "./trinkets.js";

const ANVIL = [
  drum(11, 14, 7, 2.4, 2.5, OAK),
  sketch(
    1,
    3,
    [M.steel, [224, 16, 50]],
    `
    ......444444444443
    455555444444444443
    .dd333555555555554
    ..ccdddddddddddccb
    ....bccddddddccbb.
    .......cddccbb....
    ........edcb......
    ........edcb......
    .......eddccb.....
    .....eeeddddccb...
    .....ddccbbcccb...
    .....bbb....bbb...`,
  ),
];

const TELESCOPE = [
  line("M19 22L10 37M19 22L28 37M19 22V34", OAK, 2.2),
  fill(oval(19, 21, 3), M.iron),
  move(
    { x: 19, y: 16, turn: -30 },
    [
      [-17, 7, 3],
      [-11, 10, 5],
      [-2, 18, 7],
    ].map(([x, length, girth]) => [
      slab(x, -girth / 2, length, girth, M.brass, 2),
      slab(x, -girth / 2, length, girth * 0.6, M.gold, 3),
      slab(x, 0.5 - girth / 2, length, 1.2, M.gold, 5),
    ]),
    rail(1, -3.5, 8, 7, M.blue),
    disc(16, 0, 2.6, 4.6, M.brass, 2),
    disc(16.5, 0, 1.6, 3.4, M.ice, 4),
  ),
];

const ALCHEMY_TABLE = [
  trestle(1, 17, 38, 13, 8),
  streak("M10 10V7Q10 3 15 4L23 9V14", M.ice, 4, 1.6),
  streak("M7 19L6 23M13 19L14 23", M.iron, 2),
  sketch(8, 20, [M.fire, M.gold], ".3e. 3ef3 .ee."),
  fill(oval(10, 14.5, 5.4), M.ice, { shine: true }),
  fill("M5.5 14H14.500Q14 19 10 19Q6 19 5.5 14", M.slime, { glow: true }),
  [flask(21, 14, M.violet), flask(28, 12, M.red), flask(33, 17, M.blue), openBook(17, 22)],
];

const WORKBENCH = [
  trestle(1, 2, 38, 11, 6),
  sketch(4, 4, [M.steel, M.wine], "......4444eddd ..44455554e..d 4555544443d..c 3.3.3.3.3.dccc"),
  sketch(21, 4, [M.steel, M.sand], "......543 ......432 feeeee432 bbbbbb432 ......321"),
  [
    [32, 5],
    [35, 7],
    [31, 9],
  ].map(([x, y]) => sketch(x, y, [M.steel], "555 .3. .2.")),
];

const GLOBE = [
  rail(6, 17, 8, 2, OAK),
  pole(9, 14, 2, 3, OAK),
  streak("M13 1.500A7.4 7.4 0 0 1 6 14", M.gold, 3, 1.4),
  fill(oval(9, 7.5, 6), WATER, { shine: true }),
  sketch(5, 3, [M.green], "...44.... .4444..3. 4443..333 .43...333 ..3....32 ..33...2. ..32..... ...2....."),
];

const CRYSTAL_BALL = [
  fill("M4 19L7 13H13L16 19z", M.gold),
  fill(oval(10, 8, 6.5), M.violet, { tone: 2, edge: true }),
  fill(oval(10, 8, 5.4), [285, 80, 64], { glow: true }),
  sketch(6, 4, [M.white], ".55 5.. 5.."),
];

/** @param {number} y @param {number} tone */
const cog = (y, tone) =>
  move(
    { x: 20, y },
    times(10, (tooth) => move({ turn: tooth * 36 }, patch("M-3 -12L-2 -17H2L3 -12z", M.brass, tone))),
    streak(oval(0, 0, 11.5), M.brass, tone, 4.4),
    streak("M-10 0H10M0 -10V10", M.brass, tone, 3),
  );

const GEAR = [cog(21.5, 1), cog(18.5, 4), cog(19.5, 3), fill(oval(20, 19, 4), M.steel, { shine: true, edge: true })];

const SPINNING_WHEEL = [
  streak("M6 15L4 18M15 15L17 18", OAK, 2, 1.6),
  wheel(12.5, 7.5, 5.2, OAK),
  rail(2, 14, 16, 2, OAK),
  pole(3, 8, 2, 6, OAK),
  fill(oval(3.5, 6, 2.2, 3.4), M.white),
];

/** @type {import("./index.js").Catalogue} */
export const WORKSHOP = {
  anvil: { width: 1, height: 1, parts: ANVIL },
  workbench: { width: 2, height: 1, parts: WORKBENCH },
  "spinning-wheel": { width: 1, height: 1, parts: SPINNING_WHEEL },
  gear: { width: 2, height: 2, parts: GEAR },
  "alchemy-table": { width: 2, height: 2, parts: ALCHEMY_TABLE },
  telescope: { width: 2, height: 2, parts: TELESCOPE },
  globe: { width: 1, height: 1, parts: GLOBE },
  "crystal-ball": { width: 1, height: 1, parts: CRYSTAL_BALL, glows: M.violet },
};
