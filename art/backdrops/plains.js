// Noon over farmland, where a fallen star has become part of the view.
import { arch, masonry, star } from "./parts/building.js";
import { flat, hazed, ramp, tone } from "./parts/colour.js";
import { litter, patches, soil, TUFTS } from "./parts/ground.js";
import { boulder, peak, ridge, rounded } from "./parts/land.js";
import { fade, glow, sparkle } from "./parts/light.js";
import { cell, hash, noise } from "./parts/noise.js";
import { backdrop, HEIGHT, motif, penAt, rows } from "./parts/pen.js";
import { foliage, oak } from "./parts/plants.js";
import { birds, cumulus, sky } from "./parts/sky.js";

/** @import { Layer } from "./parts/pen.js" */

const AIR = "#c4e6ee";
const CLOUD = ramp("#9cbce6 #bcd6f2 #e4f0fa #ffffff");
const LEAF = ramp("#1c4a44 #2a6a44 #459044 #74b44c #acd466");
const WOOD = ramp("#3a2c34 #604434 #8c6840");
const GOLD = ramp("#8c5440 #c07c38 #e8ac3c #fcd862 #fff4b0");

/** @type {Layer} */
function heavens(scene) {
  sky(scene, ramp(`#2c5cc4 #4c94e4 #84c4f0 ${AIR}`, 3), 100);
  for (const heap of [
    [228, 90, 64, 25],
    [462, 88, 50, 24],
    [50, 88, 76, 52],
    [590, 86, 70, 58],
    [150, 32, 40, 14],
    [352, 40, 46, 16],
    [490, 22, 30, 10],
  ])
    cumulus(scene, heap, CLOUD);
  birds(
    scene,
    [
      [371, 66],
      [382, 62],
      [389, 69],
    ],
    "#3c5c94",
  );
}

/** @type {Layer} */
function farmland(scene) {
  for (const summit of [
    [20, 78],
    [110, 82],
    [172, 78],
    [262, 84],
    [380, 83],
    [480, 76],
    [530, 82],
    [620, 80],
  ])
    peak(scene, [...summit, 2.3, 5], ramp("#6c94cc #769ed2 #8cb2da #9cc0e0"), ramp("#b0c8ec #b0c8ec #e8f2fa #f8fcff"));
  fade(scene, 84, 102, AIR, 0.55);
  const crops = ramp("#6cac78 #88bc78 #c8cc80 #78b47c #a4c878");
  ridge(
    scene,
    (x) => 97 + noise(x / 50, 3) * 4,
    (x, y, under) => {
      const field = cell(x / 30 + y / 9, under / 5);
      return field.gap < 0.1 ? "#548c70" : flat(crops, field.id * 4);
    },
  );
  for (let x = 6; x < 640; x += 13)
    if (hash(x) > 0.5) foliage(scene, [x, 99 + hash(x, 2) * 5, 3, 2], hazed(LEAF, AIR, 0.3));
}

/** @type {Layer} */
function fallenStar(scene) {
  const [midX, midY, lean] = [316, 85, -22];
  glow(scene, [midX, midY, 44], GOLD[4], 0.5);
  penAt(scene, midX, midY, { turn: lean }).line(star(5, 25, 12), GOLD[0]);
  const facets = [
    [4, 2],
    [3, 1],
    [2, 0.6],
    [2.4, 1],
    [2, 4],
  ];
  facets.forEach((levels, point) =>
    levels.forEach((level, side) =>
      penAt(scene, midX, midY, { turn: lean + point * 72 }).fill(`M0 .6V-25L${side ? 7.3 : -7.3}-9.7z`, (x, y) =>
        tone(GOLD, level - Number(cell(x / 13, y / 13).gap < 0.04) - Math.max(0, y - 88) / 18, x, y),
      ),
    ),
  );
  sparkle(scene, 307, 62, GOLD[4]);
  sparkle(scene, 335, 69, GOLD[4]);
  for (const rock of [
    [300, 104, 8],
    [320, 103, 6],
    [336, 104, 9],
    [350, 106, 5],
    [288, 107, 5],
  ])
    boulder(scene, rock, ramp("#443c48 #64545c #8c7868 #b09c7c #d4c498"));
}

/** A cart track that winds up to the mill. @type {Layer} */
function track(scene) {
  const earth = ramp("#4c5038 #686440 #84784c #a09460", 2);
  rows(scene, 103, HEIGHT, (x, y) => {
    const near = y - 100;
    const off = (x - 418 - Math.sin(near ** 0.62 / 1.7) * near * 0.8 + near * 1.5) / (2 + near * 0.62);
    const wear = 1 - Math.abs(off) + noise(x / 1.5, y / 2.5) * 0.1 + noise(x / 12, y / 3) * 0.15;
    if (wear < 0 || (wear > 0.9 && y > 122)) return undefined;
    return flat(earth, 5.4 - near ** 0.5 / 2.7 - Number(wear < 0.12) + noise(x / 6, y / 1.3) * 0.6);
  });
}

/** @type {Layer} */
function pasture(scene) {
  const turf = ramp("#4c8c48 #64a44c #84bc54 #a8d068");
  /** @param {number} x @param {number} middle @param {number} width */
  const swell = (x, middle, width) => Math.exp(-(((x - middle) / width) ** 2));
  ridge(
    scene,
    (x) => 109 - swell(x, 316, 44) * 8 - swell(x, 420, 46) * 9 - swell(x, 110, 70) * 9,
    (x, y, under) => tone(turf, 2.8 - under / 5 + noise(x / 9, y / 2) * 0.5, x, y),
  );
  for (const [x, y] of [
    [256, 105],
    [268, 108],
    [306, 106],
    [366, 106],
    [112, 102],
    [126, 105],
    [540, 108],
  ])
    motif(scene, x, y - 2, ".2222.. 2222200 1221100 .1111.. .0..0..", ramp("#3c3848 #c0c8d8 #fcf8ec"));
}

/** @type {Layer} */
function windmill(scene) {
  penAt(scene, 418, 103)
    .fill("M-9 0L-6-23H6L9 0z", rounded(ramp("#8c88a0 #c0b4b0 #e8dcc4 #fcf4dc")))
    .fill(
      "M-9 0l.6-5h17L9 0z",
      masonry(ramp("#5c5c70 #888494 #aca8a8"), [4, 3], () => 1.3),
    )
    .fill("M-8-22Q-6-30 0-33Q6-30 8-22z", rounded(ramp("#7c3444 #b44c44 #e07c54")))
    .fill(arch(2, 7), WOOD[0]);
  for (let turn = 28; turn < 360; turn += 90)
    penAt(scene, 416, 79, { turn })
      .line("M0-5h4l1-15H0z", WOOD[2], 2)
      .fill("M0-5h5l1-15H0z", "#fcf4dc")
      .line("M0-10h4M0-15h5", "#c8b090")
      .line("M0 0V-20", WOOD[1]);
}

/** @type {Layer} */
function meadow(scene) {
  soil(scene, ramp("#1e4838 #2e663c #488444 #64a04c", 3), (east, north) => patches(east, north) * 1.5, 0.8);
  track(scene);
  for (const [from, to] of [
    [196, 246],
    [440, 520],
  ]) {
    penAt(scene).line(`M${from} 108H${to}M${from} 111H${to}`, WOOD[2]);
    for (let x = from + 2; x < to; x += 9) scene.rect(x, 106, 1, 8, "#c8a468").rect(x + 1, 106, 1, 8, WOOD[1]);
  }
  for (const tree of [
    [178, 115, 46],
    [140, 113, 28],
    [36, 116, 66],
    [482, 113, 26],
    [586, 116, 56],
  ]) {
    glow(scene, [tree[0] + 5, tree[1], tree[2] * 0.6, 4], LEAF[0], 0.6);
    oak(scene, tree, LEAF, WOOD);
  }
  litter(scene, 520, TUFTS, ramp("#1c4434 #84bc54"));
  litter(scene, 70, ["1", ".1. 121 .0.", ".1. 121 .1. .0."], ramp("#1c4434 #f0ecd8 #fcc83c"), { strength: 0.6 });
  litter(scene, 46, ["1", "11 0."], ramp("#1c4434 #f088a0"), { strength: 0.65 });
}

export default backdrop({ indoors: false }, [heavens, farmland, fallenStar, pasture, windmill, meadow]);
