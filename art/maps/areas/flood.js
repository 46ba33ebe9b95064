// The look's liquid, risen over the floor.
import { channelsOf, colourOf, dimmed } from "../../kit/colours.js";
import { dither } from "../../kit/picture.js";
import { lookOf, terrainAt } from "../draw.js";
import { isRock, TILE } from "../grid.js";
import { Land } from "../land.js";
import { shine } from "../light.js";
import { Patch } from "../patch.js";
import { noise } from "../patterns.js";
import { sceneryOf } from "../scenery.js";

/** @import { MapSketch } from "../draw.js" */
/** @import { Box, Cover } from "../grid.js" */
/** @import { Cut } from "../land.js" */
/** @import { Placed } from "../scenery.js" */

/** How many pixels of whatever stands in it are under water. */
const DRAUGHT = 6;
/** How much light is left in the deeps. */
const DEEP_LIGHT = 0.78;

class FloodedLand extends Land {
  #covers;

  /** @param {string[]} lines @param {Cut} cut @param {Box} box @param {Cover} covers */
  constructor(lines, cut, box, covers) {
    super(lines, cut, box);
    this.#covers = covers;
  }

  /** @override @param {number} x @param {number} y */
  markAt(x, y) {
    const mark = super.markAt(x, y);
    return !isRock(mark) && this.#covers(x, y) ? "~" : mark;
  }

  /** Pixels to the nearest square of dry floor, up to a tile. @param {number} x @param {number} y */
  offshoreAt(x, y) {
    const left = Math.floor(x / TILE) * TILE;
    const top = Math.floor(y / TILE) * TILE;
    let nearest = TILE ** 2;
    for (let atY = top - TILE; atY <= top + TILE; atY += TILE)
      for (let atX = left - TILE; atX <= left + TILE; atX += TILE) {
        const apart = Math.max(0, atX - x, x - atX - TILE + 1) ** 2 + Math.max(0, atY - y, y - atY - TILE + 1) ** 2;
        if (apart >= nearest) continue;
        const mark = this.markAt(atX, atY);
        if (mark !== "~" && !isRock(mark)) nearest = apart;
      }
    return Math.sqrt(nearest);
  }

  /** The shore is held inside the squares, where their edges can't cut it straight. @override @protected @param {number} x @param {number} y */
  wetnessOf(x, y) {
    const wetness = super.wetnessOf(x, y);
    return wetness && Math.min(wetness, 0.38 + this.offshoreAt(x, y) * 0.06 - noise(x, y, 9, 5) * 0.24);
  }
}

/** Draws the part of a sprite that is out of the water. @param {Patch} patch @param {Placed} placed */
function wade(patch, { sprite, x, y }) {
  for (let down = 0; down < sprite.height - DRAUGHT; down++)
    for (let across = 0; across < sprite.width; across++) patch.set(x + across, y + down, sprite.get(across, down));
}

/** @param {string} colour */
function foamOf(colour) {
  const [red, green, blue] = channelsOf(colour).map((level) => level * 1.2 + 80);
  return colourOf(red, green, blue);
}

/** A bright line where the water meets a sprite. @param {Patch} patch @param {Placed} placed */
function lap(patch, { sprite, x, y }) {
  const down = sprite.height - DRAUGHT;
  for (let across = -1; across <= sprite.width; across++) {
    const colour = patch.get(x + across, y + down);
    const touches = sprite.get(across - 1, down - 1) ?? sprite.get(across + 1, down - 1);
    if (colour && touches) patch.set(x + across, y + down, foamOf(colour));
  }
}

/** @param {MapSketch} sketch @param {Cover} covers @param {Box} box */
export function flood(sketch, covers, box) {
  const look = lookOf(sketch.look);
  const [before, after] = [new Land(sketch.lines, look.cut, box), new FloodedLand(sketch.lines, look.cut, box, covers)];
  const { lights, standing } = sceneryOf(before, look, sketch.props);
  const above = new Patch(box);
  look.overgrow?.(above, before);
  for (const placed of standing) wade(above, placed);

  const patch = new Patch(box).plot((x, y) => {
    if (!covers(x, y) || !before.isOpen(x, y) || above.get(x, y)) return undefined;
    const colour = terrainAt(after, look, x, y);
    // On the bank, only what the water has changed is drawn.
    if (after.wetnessAt(x, y) < 0.5)
      return before.wetnessAt(x, y) >= 0.5 || colour === terrainAt(before, look, x, y) ? undefined : colour;
    const depth = after.offshoreAt(x, y) - noise(x, y, 13, 6) * 6;
    return dither(x, y, (depth - 8) / 5) ? dimmed(colour, DEEP_LIGHT) : colour;
  });
  for (const placed of standing) lap(patch, placed);
  for (const light of lights) shine(patch, before, light);
  return patch;
}
