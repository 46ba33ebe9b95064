import { paint } from "../kit/paint.js";
import { TILE } from "./grid.js";

/** @import { Parts } from "../kit/parts.js" */
/** @import { Picture } from "../kit/picture.js" */

/** @type {WeakMap<object, string>} */
const descriptions = new WeakMap();
/** By what the parts say, since a look often makes the same parts afresh. @type {Map<string, Picture>} */
const sprites = new Map();

/** Parts painted on some tiles, only once. The picture is shared, so never draw on it. @param {Exclude<Parts, false | undefined>} parts */
export function spriteOf(parts, columns = 1, rows = 1) {
  const description = descriptions.get(parts) ?? JSON.stringify(parts);
  descriptions.set(parts, description);
  const key = `${columns},${rows}${description}`;
  const sprite = sprites.get(key) ?? paint(columns * TILE, rows * TILE, parts);
  sprites.set(key, sprite);
  return sprite;
}
