// Our own icons, which take the place of the licensed ones of the same names.
import { paint } from "../kit/paint.js";
import blackMagic from "./drawn/black-magic.js";
import conditions from "./drawn/conditions.js";
import curios from "./drawn/curios.js";
import places from "./drawn/places.js";
import potions from "./drawn/potions.js";
import weapons from "./drawn/weapons.js";
import whiteMagic from "./drawn/white-magic.js";
import { ICON_MATERIALS, SIZE } from "./shade.js";

const DRAWN = new Map(
  [blackMagic, conditions, curios, places, potions, weapons, whiteMagic].flatMap((icons) => Object.entries(icons)),
);

/** Nothing, if we have no drawing of that name. @param {string} name @param {string} colour One of `ICON_MATERIALS`. */
export function drawIcon(name, colour) {
  const draw = DRAWN.get(name);
  return draw && paint(SIZE, SIZE, draw(ICON_MATERIALS[colour]));
}
