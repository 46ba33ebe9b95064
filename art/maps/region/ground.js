// The flat of the country: sea, rivers, grass, fields, fen, sand and ash.
import { dither, Picture } from "../../kit/picture.js";
import { blockAt, chance, mix, noise, pick, stoneAt } from "../patterns.js";
import { AREAS, HEIGHT, inlandAt, RIVERS, WIDTH } from "./geography.js";

export const SEA = ["#1c3c7c", "#224c90", "#2c64a8", "#4488c0", "#78bcdc", "#d4f0f0"];
export const GRASS = ["#2e5838", "#447840", "#589048", "#649c4c", "#7cb058", "#9cc468"];
export const SAND = ["#8a643c", "#b48c54", "#d0ac68", "#dcbc78", "#ecd494"];
export const ASH = ["#241e2c", "#3c3442", "#564e58", "#686068", "#7c7478", "#a09898"];
export const FEN = ["#1c4448", "#2c6c6c", "#58a090", "#3e6444", "#4e7648", "#7c9454"];
const CINDERS = ["#888284", "#948e8c"];
const CROPS = [
  ["#bca850", "#d0bc60"],
  ["#c8b858", "#d8cc74"],
  ["#6ca044", "#88b454"],
  ["#94b050", "#a8c060"],
  ["#8c7844", "#9c884c"],
];

/** @param {number} x @param {number} y @param {number} inland */
function sea(x, y, inland) {
  if (inland > -1.3) return SEA[5];
  if (inland > -3.5) return SEA[4];
  const tone = inland > -7 ? 3 : dither(x, y, (inland + 16) / 4) ? 2 : Number(dither(x, y, (inland + 30) / 8));
  const swell = blockAt(x, y, 16, 7);
  const along = swell.across - Math.floor(swell.own * 20);
  return SEA[tone + Number(along >= 0 && along < 5 && swell.down === (along % 4 ? 2 : 3))];
}

/** @param {number} x @param {number} y */
function desert(x, y) {
  const dune = Math.floor(y + 2.4 * Math.sin(x / 5 + y / 8) + noise(x, y, 14, 6) * 8) % 9;
  return SAND[noise(x, y, 10, 7) > 0.45 ? ([4, 1, 2][dune] ?? 3) : 3];
}

/** @param {number} x @param {number} y @param {number} out */
function fen(x, y, out) {
  /** @param {number} down */
  const isPool = (down) => noise(x, (y + down) * 1.8, 7, 8) > 0.42 + out ** 3 * 0.45;
  if (isPool(0)) return FEN[isPool(-1) ? 1 + Number(chance(x >> 1, y) > 0.93) : 0];
  if ([0, 1].some((down) => chance(x, y + down, 5) > 0.95)) return FEN[5];
  return FEN[3 + Number(noise(x, y, 5, 9) > 0.45)];
}

/** @param {number} x @param {number} y */
function meadow(x, y) {
  const plot = stoneAt(x, y, 11, 8);
  if (AREAS.fields(plot.x, plot.y) < 1)
    return plot.joint < 0.55 ? GRASS[1] : pick(CROPS, plot.own)[(chance(plot.x, plot.y) > 0.6 ? x : y) & 1];
  if ([0, 2].some((across) => chance(x + across, y, 5) > 0.993)) return GRASS[4];
  return GRASS[2 + Number(dither(x, y, (noise(x, y * 1.6, 24, 6) - 0.35) * 6))];
}

/** @param {number} x @param {number} y */
function groundAt(x, y) {
  const inland = inlandAt(x, y);
  if (inland < 0) return sea(x, y, inland);
  /** Areas fray at their edges. @param {number} out */
  const isIn = (out) => dither(x, y, (1.04 - out) * 12);
  const [wet, dry, burnt] = [AREAS.fen(x, y), AREAS.desert(x, y), AREAS.ash(x, y)];
  if (isIn(wet)) return fen(x, y, wet);
  if (inland < 3) return SAND[inland < 1 ? 2 : 4];
  if (isIn(burnt)) return chance(x >> 1, y) > 0.96 ? ASH[4] : CINDERS[Number(noise(x, y * 2, 9) > 0.5)];
  if (isIn(dry)) return desert(x, y);
  if (isIn(dry - 0.14)) return "#a4ac5c";
  return isIn(burnt - 0.12) ? "#7c9064" : meadow(x, y);
}

/** Rivers widen as they go. */
export function drawRivers() {
  const water = new Picture(WIDTH, HEIGHT);
  for (const course of RIVERS) {
    const reaches = course.length / 2 - 1;
    for (let along = 0; along < reaches; along += 0.02) {
      const from = Math.floor(along) * 2;
      const [x, y] = [0, 1].map((axis) => mix(course[from + axis], course[from + 2 + axis], along % 1));
      const size = Math.round(1.6 + (along / reaches) * 2.6);
      water.rect(x + (noise(0, y, 8, course[0]) - 0.5) * 9, y, size, size, SEA[3]);
    }
  }
  return water;
}

/** @param {Picture} rivers */
export const drawGround = (rivers) =>
  new Picture(WIDTH, HEIGHT).plot((x, y) => {
    if (inlandAt(x, y) > -3.5 && rivers.get(x, y)) return SEA[rivers.get(x - 1, y) ? (chance(x, y) > 0.85 ? 4 : 3) : 2];
    return inlandAt(x, y) > 3 && rivers.get(x + 1, y) ? GRASS[0] : groundAt(x, y);
  });
