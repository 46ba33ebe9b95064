// A hall cut from green glass, far underground. Its mirrors show only more of the hall.
import { box } from "../kit/parts.js";
import { clamp, flat, mix, ramp, tone } from "./parts/colour.js";
import { paving, sample } from "./parts/ground.js";
import { crystal } from "./parts/land.js";
import { fade, glow, motes, sparkle, wash } from "./parts/light.js";
import { hash, noise } from "./parts/noise.js";
import { backdrop, HEIGHT, HORIZON, MIDDLE, penAt, rows, WIDTH } from "./parts/pen.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const GLASS = ramp("#040e14 #08201f #0e382e #185840 #2c8858 #68c888 #c8f8d0");
const SILVER = ramp("#183038 #305860 #588c90 #98c8c0 #e4fcf0", 2);
const FRAME = ramp("#28281c #686038 #b0a060 #f0e4a0");

/** An opening with a cut top, standing on the origin. @param {number} half @param {number} height */
const gable = (half, height) =>
  `M${-half} 0V${half * 1.1 - height}L${-half * 0.6} ${half * 0.4 - height}L0 ${-height}L${half * 0.6} ${half * 0.4 - height}L${half} ${half * 1.1 - height}V0z`;

/** @type {Layer} */
function walls(scene) {
  const shades = ramp(GLASS.slice(0, 5).join(" "), 2);
  /** @param {number} x @param {number} y */
  const facetAt = (x, y) => {
    const [rising, falling] = [x / 24 + y / 36, x / 24 - y / 36];
    return hash(Math.floor(rising) * 2 + (Math.floor(x / 12) % 2), falling);
  };
  rows(scene, 0, HORIZON, (x, y) => {
    const facet = facetAt(x, y);
    const level = 3 + y / 70 - Math.abs(x - MIDDLE) / 260 + (facet - 0.5) * 3.4;
    return flat(shades, level + (facet !== facetAt(x - 1, y) && facet > 0.5 ? 1.6 : 0));
  });
}

/** @type {Layer} */
function corridor(scene) {
  const depths = ramp("#0e382e #185840 #2c8858 #68c888 #e4fce0", 3);
  for (let rank = 0; rank < 8; rank++) {
    const level = rank * 1.5;
    penAt(scene, MIDDLE, HORIZON - 22 * (1 - 0.76 ** rank), { size: 0.76 ** rank })
      .fill(gable(54, 98), flat(depths, level + 4))
      .fill(gable(52, 96), (x) => flat(depths, level + (x < MIDDLE ? 2.4 : 1.2)))
      .line("M-52-39L-46-37M-31-75L-28-72M0-96V-90M31-75L28-72M52-39L46-37", flat(depths, level + 5))
      .fill(gable(46, 90), rank < 2 ? GLASS[rank] : flat(depths, level - 1.5))
      .fill("M-46 0L-40-6H40L46 0z", flat(depths, level + 1.5));
  }
  glow(scene, [MIDDLE, 86, 34], GLASS[6], 0.45);
  sparkle(scene, MIDDLE, 84, "#ffffff");
}

/** @param {Picture} scene @param {number[]} place Its middle, half width and height. */
function lookingGlass(scene, [midX, half, height]) {
  const base = HORIZON - 5;
  glow(scene, [midX, base - height / 2, half * 2.4, height * 0.7], SILVER[5], 0.18);
  penAt(scene, midX, base + 3)
    .fill(gable(half + 4, height + 8), GLASS[0])
    .fill(gable(half + 3, height + 7), (_x, _y, { across, under }) => FRAME[under ? (across < 0.5 ? 2 : 1) : 3])
    .fill(box(-half - 5, -1, half * 2 + 10, 3), (_x, _y, { under }) => FRAME[2 - under])
    .fill(`M0 ${-height - 14}l3 5l-3 5l-3-5z`, (x) => GLASS[x < midX ? 6 : 4]);
  // Each reflection holds a smaller one, nearer to the middle of the hall.
  for (let rank = 0; rank < 4; rank++) {
    const size = 0.68 ** rank;
    const shift = Math.sign(MIDDLE - midX) * half * (1 - size) * 0.45;
    const inner = penAt(scene, midX + shift, base - (1 - size) * 20, { size });
    if (rank) inner.fill(gable(half + 1.5, height + 2), SILVER[6 - rank]);
    inner.fill(gable(half, height), (x, y) => tone(SILVER, 4.4 - rank * 0.8 - (base - y) / 34, x, y));
  }
  const glare = wash(scene, SILVER[8], 0.36);
  penAt(scene, midX, base).fill(gable(half, height), (x, y) => {
    const along = (x + y + midX * 3) % 58;
    return along < 8 || (along > 11 && along < 14) ? glare(x, y) : undefined;
  });
}

/** @param {Picture} scene @param {number[]} place Its middle and half width. */
function pillar(scene, [midX, half]) {
  /** @param {number} lift @returns {import("./parts/pen.js").Shader} */
  const cut =
    (lift) =>
    (x, y, { across }) => {
      const face = Math.floor(across * 4);
      const gleam = noise((y + x * 1.5) / 7, midX + face) > 0.45 ? -1 : 0;
      return flat(GLASS, [3, 4, 3, 2][face] + gleam + lift);
    };
  const jut = half + 4;
  penAt(scene, midX, HORIZON)
    .fill(box(-half - 1, -HORIZON, half * 2 + 2, HORIZON), GLASS[0])
    .fill(box(-half, -HORIZON, half * 2, HORIZON), cut(0))
    .line(`M${-half / 2} 0V${-HORIZON}`, GLASS[4])
    .line(`M${-jut - 1} 0V-6L${-half - 1}-13H${half}L${jut}-6V0`, GLASS[0])
    .fill(`M${-jut} 0V-6L${-half}-12H${half}L${jut}-6V0z`, cut(0))
    .fill(`M${-half}-80L${-jut}-86L${-half}-92H${half}L${jut}-86L${half}-80z`, cut(0))
    .line(`M${-jut}-6H${jut - 1}M${-jut}-86H${jut - 1}`, GLASS[5]);
  glow(scene, [midX, 68, 18], GLASS[5], 0.4);
  penAt(scene, midX, 68)
    .fill("M0-9L5 0L0 9L-5 0z", GLASS[1])
    .fill("M0-7L4 0L0 7L-4 0z", (x, y) => (x < midX === y < 68 ? GLASS[6] : GLASS[5]));
}

/** @type {Layer} */
function gallery(scene) {
  for (const side of [-1, 1]) {
    for (const [off, half, height] of [
      [108, 14, 68],
      [190, 17, 76],
      [280, 19, 84],
    ])
      lookingGlass(scene, [MIDDLE + side * off, half, height]);
    for (const [off, half] of [
      [70, 6],
      [147, 7],
      [234, 8],
    ])
      pillar(scene, [MIDDLE + side * off, half]);
  }
  for (let x = 4; x < WIDTH; x += 13)
    crystal(scene, [x, 0, 8 + hash(x) * 15, 3 + hash(x, 1) * 2, 180], GLASS.slice(0, 5));
  fade(scene, 40, 0, GLASS[0], 0.5);
}

/** @type {Layer} */
function polishedFloor(scene) {
  /** @type {import("./parts/ground.js").Field} */
  const lozenges = (east, north) => {
    const [left, right] = [Math.floor(north / 50 + east / 70), Math.floor(north / 50 - east / 70)];
    return ((left + right) & 1) * 0.7 + hash(left, right) * 0.3;
  };
  paving(scene, ramp("#06141a #0c2426 #143832 #1c4c40", 3), lozenges, 1.2);
  // The reflection dies away before it reaches the fighters.
  rows(scene, HORIZON, HEIGHT, (x, y) => {
    const drop = y - HORIZON;
    const strength =
      Math.round(clamp(1 - drop / 100) ** 2 * 9 + sample(lozenges, x, y) * 0.4 + (y % 2) * 0.4 - 0.4) / 20;
    const above = scene.get(x, HORIZON - 1 - drop);
    return above && strength > 0 ? mix(scene.get(x, y) ?? above, above, strength) : undefined;
  });
  rows(scene, HORIZON, HORIZON + 1, wash(scene, GLASS[0], 0.5));
  motes(scene, 26, [30, 108], GLASS[6]);
}

export default backdrop({ indoors: true }, [walls, corridor, gallery, polishedFloor]);
