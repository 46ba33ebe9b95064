// A bridge of planks, between two beams.
import { M, rampOf } from "../../kit/materials.js";
import { lookOf } from "../draw.js";
import { isRock, squaresIn, TILE } from "../grid.js";
import { Land } from "../land.js";
import { SHADOW } from "../light.js";
import { Patch } from "../patch.js";
import { chance } from "../patterns.js";

/** @import { MapSketch } from "../draw.js" */
/** @import { Box, Cover } from "../grid.js" */

/** How many squares along a bridge we look for its ends. */
export const LONGEST_SPAN = 40;
const PLANK = 5;
/** @type {import("../../kit/materials.js").Material} */
const DECK = [30, 42, 50];

/** Tones across a beam, from the outside in, and across the post that it rests on. */
const [BEAM, POST] = [
  [0, 4, 2, 0],
  ["0000", "0540", "0430", "0210", "0000"],
];

/**
 * How good a way this is for a square of bridge to run: first by how many ends it has on the floor, and then by its length.
 * @param {Land} land @param {Cover} covers @param {number} x @param {number} y @param {number} across @param {number} down
 */
function meritOf(land, covers, x, y, across, down) {
  let merit = 0;
  for (const way of [-TILE, TILE]) {
    let span = 1;
    while (span < LONGEST_SPAN && covers(x + across * way * span, y + down * way * span)) span++;
    const end = land.markAt(x + across * way * span, y + down * way * span);
    merit += span + (isRock(end) || end === "~" ? 0 : 2 * LONGEST_SPAN);
  }
  return merit;
}

/** @param {number} along @param {number} across */
function plankAt(along, across) {
  const [plank, step] = [Math.floor(along / PLANK), along % PLANK];
  const ramp = rampOf(DECK);
  if (step === PLANK - 1) return ramp[chance(plank, across >> 2, 1) > 0.4 ? 0 : 1];
  const isGrain = chance(along, (across + along * 3) >> 2, 2) > 0.88;
  return ramp[3 + Number(step === 0) - Number(isGrain || chance(plank, 0, 3) > 0.7)];
}

/** @param {number} along @param {number} inward Pixels from the side of the bridge. */
function beamAt(along, inward) {
  const post = POST[(along + 2) % (TILE / 2)]?.[inward];
  return rampOf(M.wood)[post ? Number(post) : BEAM[inward]];
}

/** @param {number} along @param {number} across @param {boolean[]} isOpen Whether each side has no more bridge beside it. */
function deckAt(along, across, [isNearOpen, isFarOpen]) {
  const place = across % TILE;
  if (isNearOpen && place < BEAM.length) return beamAt(along, place);
  // The far side leaves room for a shadow on the water.
  const inward = TILE - 3 - place;
  if (isFarOpen && inward < BEAM.length) return inward < 0 ? SHADOW : beamAt(along, BEAM.length - 1 - inward);
  return plankAt(along, across);
}

/** @param {MapSketch} sketch @param {Cover} covers @param {Box} box */
export function bridge(sketch, covers, box) {
  const [land, patch] = [new Land(sketch.lines, lookOf(sketch.look).cut, box), new Patch(box)];
  for (const square of squaresIn(box)) {
    const [left, top] = [square.x * TILE, square.y * TILE];
    if (!covers(left, top)) continue;
    const runsEast = meritOf(land, covers, left, top, 1, 0) > meritOf(land, covers, left, top, 0, 1);
    const sides = [-TILE, TILE].map((step) => !(runsEast ? covers(left, top + step) : covers(left + step, top)));
    for (let y = top; y < top + TILE; y++)
      for (let x = left; x < left + TILE; x++) patch.set(x, y, runsEast ? deckAt(x, y, sides) : deckAt(y, x, sides));
  }
  return patch;
}
