// A secret door that has been found. It hides the rock on its square, so it is cut from small maps in the same look.
import { dimmed } from "../../kit/colours.js";
import { M } from "../../kit/materials.js";
import { dots } from "../../kit/parts.js";
import { Picture } from "../../kit/picture.js";
import { terrainAt } from "../draw.js";
import { TILE } from "../grid.js";
import { Land } from "../land.js";
import { SHADOW_LIGHT } from "../light.js";
import { Patch } from "../patch.js";
import { spriteOf } from "../sprites.js";

/** @import { Look } from "../look.js" */
/** @import { Way } from "./doorways.js" */

/** The ring that pulls it open. @param {number} y */
const ring = (y) => dots(8, y, [".Yg.", "Y..g", "g..g", ".gg."], { Y: [M.gold, 5], g: [M.gold, 3] });

/** The middle square of a map of three by three. @param {Look} look @param {string[]} lines */
function middleOf(look, lines) {
  const land = new Land(lines, look.cut, { left: 1, top: 1, columns: 1, rows: 1 });
  const patch = new Patch(land.box).plot((x, y) => terrainAt(land, look, x, y));
  look.overgrow?.(patch, land);
  return patch.toPicture();
}

/** @param {Picture} picture @param {number} x @param {number} y */
const shade = (picture, x, y, light = 1) => dimmed(picture.get(x, y) ?? "#000000", light);

const CRACK = 0.25;

/** A slab of the wall stands between two jambs, or has sunk into the floor. @param {Picture} floor @param {Picture} wall @param {boolean} isOpen */
const facing = (floor, wall, isOpen) =>
  new Picture(TILE, TILE).plot((x, y) => {
    const inward = Math.min(x, TILE - 1 - x);
    if (inward < 2) return shade(wall, x, y, inward ? CRACK : 1);
    if (isOpen || y < 2 || y > 16) return shade(floor, x, y, x < 5 || (!isOpen && y > 16 && y < 19) ? SHADOW_LIGHT : 1);
    return shade(wall, x, y - 1, y === 2 || y === 16 ? CRACK : inward === 2 ? 1.6 : 1.2);
  });

/** The same from the side, under a strip of the wall's face. @param {Picture} floor @param {Picture} wall @param {Picture} ridge @param {boolean} isOpen */
const side = (floor, wall, ridge, isOpen) =>
  new Picture(TILE, TILE).plot((x, y) => {
    if (!isOpen && x > 4 && x < 15 && y < TILE - 1)
      return shade(ridge, x, y, x === 5 || x === 14 || !y ? CRACK : x === 6 || y === 1 ? 1.9 : 1.3);
    if (y < 5) return shade(wall, x, y + 10, y === 4 ? CRACK : 1);
    if (y === TILE - 1) return shade(ridge, x, y, CRACK);
    return shade(floor, x, y, y < 8 || (!isOpen && x > 14 && x < 17) ? SHADOW_LIGHT : 1);
  });

/** @param {Look} look @param {Way} way @param {"closed" | "open"} state */
export function secretDoor(look, way, state) {
  const [floor, wall] = [middleOf(look, ["...", "...", "..."]), middleOf(look, ["...", "###", "..."])];
  const isOpen = state === "open";
  const tile =
    way === "facing" ? facing(floor, wall, isOpen) : side(floor, wall, middleOf(look, [".#.", ".#.", ".#."]), isOpen);
  return isOpen ? tile : tile.stamp(spriteOf(ring(way === "facing" ? 9 : 8)));
}
