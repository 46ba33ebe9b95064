// A place that has lost its colour.
import { channelsOf, colourOf } from "../../kit/colours.js";
import { barePatch, lookOf } from "../draw.js";
import { CLIFF, Land } from "../land.js";
import { Patch } from "../patch.js";

/** @import { MapSketch } from "../draw.js" */
/** @import { Box, Cover } from "../grid.js" */

/** @param {string} colour */
function greyOf(colour) {
  const levels = channelsOf(colour);
  const level = 0.3 * levels[0] + 0.59 * levels[1] + 0.11 * levels[2];
  return colourOf(level, level, level);
}

/** The squares, and the faces of the walls that stand on them. @param {MapSketch} sketch @param {Cover} covers @param {Box} box */
export function colour(sketch, covers, box) {
  const look = lookOf(sketch.look);
  const land = new Land(sketch.lines, look.cut, box);
  const bare = barePatch(land, look, sketch.props);
  return new Patch(box).plot((x, y) => {
    const rise = land.riseAt(x, y);
    const was = covers(x, y) || (rise <= CLIFF && covers(x, y + rise)) ? bare.get(x, y) : undefined;
    return was && greyOf(was);
  });
}
