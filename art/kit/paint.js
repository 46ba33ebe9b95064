// Each part is sampled with no smoothing, inflated into a dome, and lit from the upper left.
import { createCanvas, Path2D } from "#canvas";
import { rampOf } from "./materials.js";
import { flatten } from "./parts.js";
import { Picture } from "./picture.js";

/** @import { Part, Parts } from "./parts.js" */
/** The pixels that a part covers, with how high and how well lit each is. @typedef {Map<number, { rise: number, light: number }>} Dome */

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const MAX_PASSES = 70;
/** Overshooting makes the dome settle in fewer passes. */
const OVERSHOOT = 1.6;

/** @type {Map<string, import("#canvas").SKRSContext2D>} */
const easels = new Map();

/** @param {number} width @param {number} height @param {Part} part */
function covered(width, height, { path, stroke, matrix = [1, 0, 0, 1, 0, 0] }) {
  const easel = easels.get(`${width},${height}`) ?? createCanvas(width, height).getContext("2d");
  easels.set(`${width},${height}`, easel);
  easel.resetTransform();
  easel.clearRect(0, 0, width, height);
  easel.setTransform(...matrix);
  Object.assign(easel, { lineWidth: stroke ?? 1, lineCap: "round", lineJoin: "round" });
  if (stroke) easel.stroke(new Path2D(path));
  else if (path) easel.fill(new Path2D(path));
  const { data } = easel.getImageData(0, 0, width, height);
  const indexes = [];
  for (let index = 0; index < width * height; index++) if (data[index * 4 + 3] >= 120) indexes.push(index);
  return indexes;
}

/** @type {Map<string, Dome>} */
const domes = new Map();

/** @param {number} width @param {number} height @param {Part} part */
function domeOf(width, height, part) {
  const key = [width, height, part.path, part.stroke, part.matrix].join();
  const known = domes.get(key);
  if (known) return known;
  const indexes = covered(width, height, part);
  // A border of one pixel saves checking for the edges.
  const row = width + 2;
  const places = indexes.map((index) => index + 2 * Math.floor(index / width) + row + 1);
  const heights = new Float32Array(row * (height + 2));
  for (let pass = Math.min(MAX_PASSES, 6 + Math.sqrt(places.length) * 2); pass > 0; pass--)
    for (const at of places) {
      const around = (heights[at - 1] + heights[at + 1] + heights[at - row] + heights[at + row]) / 4;
      heights[at] += OVERSHOOT * (around + 0.9 - heights[at]);
    }
  const top = places.reduce((most, at) => Math.max(most, heights[at]), 0);
  /** @param {number} from @param {number} to */
  const slope = (from, to) => (Math.sqrt(Math.max(0, heights[from])) - Math.sqrt(Math.max(0, heights[to]))) / 2;
  /** @type {Dome} */
  const dome = new Map();
  places.forEach((at, order) => {
    const across = slope(at - 1, at + 1);
    const down = slope(at - row, at + row);
    const light = (0.55 - 0.5 * across - 0.7 * down) / Math.hypot(across, down, 1);
    dome.set(indexes[order], { rise: heights[at] / top, light });
  });
  domes.set(key, dome);
  return dome;
}

/** @param {Part} part @param {number} x @param {number} y @param {{ rise: number, light: number }} spot */
function toneAt({ tone, glow, fur, scales, shine }, x, y, { rise, light }) {
  if (tone !== undefined) return tone;
  if (glow) return rise > 0.78 ? 5 : rise > 0.48 ? 4 : 3;
  const tuft = fur ? (((x * 7 + Math.floor((y + x * 0.6) / 3) * 13) % 5) - 2) * 0.055 : 0;
  const scale = scales && y % 2 && (x + ((y >> 1) & 1) * 2) % 4 === 0 ? -0.25 : 0;
  const lit = light + tuft + scale;
  return lit > 0.95 && shine ? 5 : lit > 0.8 ? 4 : lit > 0.42 ? 3 : lit > 0.02 ? 2 : 1;
}

/** Paints parts, and outlines the whole in its own darkest tones. @param {number} width @param {number} height @param {Parts} figure */
export function paint(width, height, figure, { outline = true } = {}) {
  const parts = flatten(figure);
  const [owners, tones] = [new Int16Array(width * height).fill(-1), new Int8Array(width * height)];
  /** @param {number} index @param {number[]} side */
  const beside = (index, side) => {
    const x = (index % width) + side[0];
    const y = Math.floor(index / width) + side[1];
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  };
  parts.forEach((part, owner) => {
    const dome = domeOf(width, height, part);
    const casts = part.edge ?? !(part.tone !== undefined || part.merge || part.glow || part.cut);
    /** @type {Map<number, number>} */
    const shadows = new Map();
    for (const [index, spot] of dome) {
      if (part.clip && owners[index] < 0) continue;
      owners[index] = part.cut ? -1 : owner;
      tones[index] = toneAt(part, index % width, Math.floor(index / width), spot);
      for (const side of casts ? SIDES : []) {
        const next = beside(index, side);
        const isBehind = side[0] + side[1] > 0;
        if (next < 0 || dome.has(next) || !(isBehind || part.edge)) continue;
        const darker = part.edge ? Number(!isBehind) : Math.max(1, tones[next] - 1);
        shadows.set(next, Math.min(darker, shadows.get(next) ?? tones[next]));
      }
    }
    for (const [index, tone] of shadows) tones[index] = tone;
  });
  return new Picture(width, height).plot((x, y) => {
    const index = y * width + x;
    if (owners[index] >= 0) return rampOf(parts[owners[index]].material)[tones[index]];
    if (!outline) return undefined;
    let foremost = -1;
    for (const side of SIDES) {
      const next = beside(index, side);
      if (next >= 0 && owners[next] > foremost && !parts[owners[next]].glow) foremost = owners[next];
    }
    return foremost < 0 ? undefined : rampOf(parts[foremost].material)[0];
  });
}
