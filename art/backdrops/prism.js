// A wood whose leaves have turned to stained glass, and colour the light that falls through them.
import { hazed, mix, ramp, tone } from "./parts/colour.js";
import { litter, patches, sample, soil, TUFTS } from "./parts/ground.js";
import { fade, glow, mist, motes, shaft, sparkle, tint } from "./parts/light.js";
import { cell, hash, noise } from "./parts/noise.js";
import { backdrop, MIDDLE, penAt, rows, WIDTH } from "./parts/pen.js";
import { bark } from "./parts/plants.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Ramp } from "./parts/colour.js" */
/** @import { Layer } from "./parts/pen.js" */

const LEAD = "#181430";
const WOOD = ramp("#181430 #2c2444 #443858 #645474 #907c94");
/** In the order of the rainbow, so that neighbours go together. */
const GLASS = [
  "#881c48 #d83c58 #ff9890",
  "#a84c24 #f09030 #ffd880",
  "#8c8420 #e0d048 #fff8b0",
  "#146c50 #30b868 #a0f0a0",
  "#185c98 #30a8d8 #a0ecf8",
  "#343098 #5868e0 #a8b8ff",
  "#64288c #a850d0 #e8a8f8",
].map((stops) => ramp(stops));
const TRUNK =
  "M-13 1Q-5-3-5-18Q-3-34-5-44L-24-68l3-3L-3-54L-3-130H3L3-50L20-70l3 3L4-38Q4-24 6-14Q7-3 14 1L4 0L0 2L-4 0z";

/** @param {number} hue */
const glassOf = (hue) => GLASS[(Math.round(hue) + 70) % GLASS.length];

/** Two panes in a frame of lead. @param {Picture} scene @param {number[]} stalk Its place, size and turn. @param {Ramp} glass @param {string} lead */
function leaf(scene, [x, y, size, turn], glass, lead, lit = 0) {
  penAt(scene, x, y, { size, turn })
    .fill("M0 1.6Q-9-5 0-14Q9-5 0 1.6", lead)
    .fill("M0 0Q-6.6-5 0-12z", glass[1 + lit])
    .fill("M0 0Q6.6-5 0-12z", glass[lit]);
}

/** Leaves that fan out from the end of a bough. @param {Picture} scene @param {number[]} oval @param {number} hue */
function spray(scene, [midX, midY, wide, tall], hue, { air = LEAD, haze = 0, size = 0.9, crowd = 1.25 } = {}) {
  const count = Math.round((wide * tall * crowd) / size ** 2 / 11);
  for (let index = count; index > 0; index--) {
    // The golden angle packs them evenly.
    const [angle, out] = [index * 2.4 + midX, Math.sqrt(index / count)];
    const [across, down] = [Math.sin(angle) * out, -Math.cos(angle) * out];
    const glass = hazed(glassOf(hue + (hash(index, midX) - 0.5) * 1.5), air, haze);
    const stalk = [midX + across * wide, midY + down * tall, size, (angle * 180) / Math.PI];
    leaf(scene, stalk, glass, mix(LEAD, air, haze), Number(hash(midX, index) - down * 0.4 > 0.62));
  }
}

/** @type {Layer} */
function depths(scene) {
  const air = ramp("#242050 #484488 #9484bc #f8e4dc", 3);
  rows(scene, 0, 116, (x, y) => tone(air, 9.8 - Math.hypot((x - MIDDLE) / 52, (y - 90) / 15), x, y, 0.6));
  ["#9484bc", "#5c5498"].forEach((air, rank) => {
    const haze = 0.76 - rank * 0.2;
    for (let x = 8 + rank * 13; x < WIDTH + 20; x += 33 + rank * 24) {
      if (Math.abs(x - MIDDLE) < 36 + rank * 30) continue;
      const at = x + hash(x) * 14;
      penAt(scene, at, 109 + rank * 3, { size: 0.55 + rank * 0.25, flip: hash(x, 1) > 0.5 }).fill(
        TRUNK,
        bark(hazed(WOOD, air, haze)),
      );
      spray(scene, [at, 56 - rank * 20 + hash(x, 2) * 8, 21 + rank * 8, 14], x / 50, {
        air,
        haze,
        size: 0.62 + rank * 0.14,
      });
    }
    for (let x = rank * 5; x < WIDTH; x += 9)
      leaf(
        scene,
        [x, 112 + rank * 3, 0.5 + hash(x, rank) * 0.5, hash(x, 3) * 90 - 45],
        hazed(glassOf(x / 29), air, haze + 0.1),
        air,
      );
    mist(scene, 106, 12, "#c8b4dc", 0.25);
  });
}

/** @type {Layer} */
function floor(scene) {
  soil(scene, ramp("#14182c #1c2c40 #2c4454 #446068", 3), patches, 0.7);
  fade(scene, 122, 112, "#6c6498", 0.5);
  litter(scene, 260, TUFTS, ramp("#101828 #58888c"));
  GLASS.forEach((glass, hue) =>
    litter(scene, 15 + hue, ["11", ".11 10.", "..11 .110 100."], glass.slice(0, 2), { strength: 0.45 }),
  );
}

/** @type {Layer} */
function rainbowTree(scene) {
  glow(scene, [MIDDLE, 117, 50, 6], LEAD, 0.6);
  penAt(scene, MIDDLE, 116)
    .line("M-2-22Q-12-38-40-42M2-24Q14-40 42-42M-2-30Q-8-46-22-56M2-30Q6-48 20-58M0-30V-62", WOOD[1], 3)
    .fill("M-22 1Q-7-3-6-14Q-4-24-11-33L-1-30L10-35Q4-24 6-14Q8-3 23 1L8 0L2 2L-6 0z", bark(WOOD));
  for (const [across, up, hue] of [
    [-50, 41, 0],
    [50, 41, 6],
    [-38, 57, 1],
    [38, 57, 5],
    [-19, 68, 2],
    [19, 68, 4],
    [0, 60, 3],
  ])
    spray(scene, [MIDDLE + across, 116 - up, 13, 9], hue, { size: 0.8, crowd: 1.6 });
}

/** @type {Layer} */
function nearTrees(scene) {
  for (const [x, size, hue] of [
    [52, 1.7, 4],
    [176, 1.25, 6],
    [466, 1.3, 1],
    [590, 1.7, 3],
  ]) {
    penAt(scene, x, 118, { size, flip: x > MIDDLE }).fill(TRUNK, bark(WOOD.slice(0, 4)));
    spray(scene, [x, 8, 62, 18], hue, { haze: 0.5, size: 1.1 });
    for (const side of [-1, 1])
      spray(scene, [x + side * 28, 40 - size * 6 + side * 3, 20, 11], hue + side * 0.5, { haze: 0.1, size: 1 });
  }
  for (const x of [268, 372]) spray(scene, [x, -2, 48, 10], x / 60, { haze: 0.5, size: 1.1 });
  fade(scene, 26, 0, LEAD, 0.45);
  for (const x of [14, 96, 130, 214, 268, 378, 424, 516, 548, 628])
    for (const turn of [-66, 62, -30, 34, 2])
      leaf(scene, [x + turn / 22, 116, 0.7 + hash(x, turn) * 0.3, turn], hazed(glassOf(x / 37), LEAD, 0.25), LEAD);
}

/** @type {Layer} */
function light(scene) {
  for (const [x, y, half, hue] of [
    [126, 142, 11, 4],
    [246, 136, 10, 0],
    [274, 130, 5, 1],
    [420, 138, 10, 4],
    [446, 130, 5, 6],
    [556, 140, 11, 1],
  ]) {
    shaft(scene, [x, y, half], 0.45, mix(GLASS[hue][1], GLASS[hue][2], 0.4), 0.4);
    const stain = tint(scene, GLASS[hue][1], 0.22, 2);
    rows(scene, 118, y + 18, (across, down) => {
      const reach = 1 - Math.hypot((across - x) / (half * 5), (down - y) / (half * 1.4));
      return reach > 0 && sample((east, north) => cell(east / 12, north / 16).gap, across, down) > 0.16
        ? stain(across, down, reach * 2)
        : undefined;
    });
  }
  for (let x = 20; x < WIDTH; x += 43) sparkle(scene, x, 42 + noise(x / 30) * 14, "#fff8e0");
  motes(scene, 40, [64, 118], "#fff0d8");
}

export default backdrop({ indoors: false }, [depths, floor, rainbowTree, nearTrees, light]);
