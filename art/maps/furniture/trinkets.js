// Small things that stand on more than one piece. Each is placed by its top left corner.
import { M } from "../../kit/materials.js";
import { CLAY, OAK, sketch } from "./shapes.js";

/** @import { Material } from "../../kit/materials.js" */

/** 2 pixels by 7. @param {number} x @param {number} y */
export const candle = (x, y) => sketch(x, y, [M.cream, M.fire, M.gold], "d. Ed FE 53 53 42 42");

/** 5 by 5. @param {number} x @param {number} y */
export const tankard = (x, y) => sketch(x, y, [M.steel, M.cream], "fff.. 43222 432.2 43222 321..");

/** 3 by 5. @param {number} x @param {number} y */
export const goblet = (x, y) => sketch(x, y, [M.gold, M.wine], "ccc 543 432 .3. 432");

/** 7 by 4. @param {number} x @param {number} y @param {Material} food */
export const plate = (x, y, food) => sketch(x, y, [M.white, food], ".44444. 43edd34 43dcc34 .22222.");

/** 7 by 4. @param {number} x @param {number} y */
export const loaf = (x, y) => sketch(x, y, [M.brass], ".44443. 4535352 3333332 .11111.");

/** 5 by 7. @param {number} x @param {number} y @param {Material} liquid */
export const flask = (x, y, liquid) => sketch(x, y, [liquid, M.ice, OAK], "..E.. ..e.. .fec. 45332 43332 33322 .221.");

/** 6 by 7. @param {number} x @param {number} y */
export const jar = (x, y, glaze = CLAY) => sketch(x, y, [glaze], ".4443. ..21.. .4432. 453322 433321 333221 .2211.");

/** 11 by 6. @param {number} x @param {number} y */
export const openBook = (x, y) =>
  sketch(x, y, [M.cream, M.wine], "55554.44444 52224242224 55554244444 52254242244 55554244444 ddddcbcdddd");

/** 7 by 7. @param {number} x @param {number} y */
export const skull = (x, y) => sketch(x, y, [M.bone, M.ink], ".45443. 4544432 4bb4bb2 4bb3bb2 .43b32. .44332. .4b3b2.");

/** 5 by 5. @param {number} x @param {number} y @param {Material} material */
export const star = (x, y, material) => sketch(x, y, [material], "..4.. .454. 45543 .443. ..3..");
