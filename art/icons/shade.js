// Turns a one-colour vector icon into a sprite, with the kit's ramps, light and outline.
import { createCanvas, Path2D } from "@napi-rs/canvas";
import { rampOf } from "../kit/materials.js";
import { box, fill } from "../kit/parts.js";
import { paint } from "../kit/paint.js";
import { Picture } from "../kit/picture.js";

/** Lighter than the sprites' own, to stand out on a navy tile. @type {Record<string, import("../kit/materials.js").Material>} */
export const ICON_MATERIALS = {
  white: [228, 45, 91],
  steel: [214, 30, 78],
  gold: [47, 92, 66],
  orange: [29, 92, 67],
  red: [4, 80, 70],
  pink: [328, 72, 80],
  violet: [268, 68, 79],
  blue: [212, 76, 73],
  ice: [192, 76, 80],
  teal: [166, 58, 65],
  green: [114, 52, 65],
  sand: [40, 48, 74],
  brown: [27, 50, 62],
};

export const SIZE = 32;
const VIEW_BOX = 512;
/** Samples across each pixel. */
const FINE = 6;
const SPAN = SIZE * FINE;
/** The drawing is fitted inside the outline's pixel. */
const ROOM = SIZE - 2;

const easel = createCanvas(SPAN, SPAN).getContext("2d");

/** @param {string} body */
function pathsOf(body) {
  const paths = [...body.matchAll(/<path\b[^>]*?\sd="([^"]+)"[^>]*>/g)];
  if (!paths.length) throw new Error("The icon has no paths.");
  return paths.map(([tag, data]) => ({ path: new Path2D(data), evenOdd: tag.includes('fill-rule="evenodd"') }));
}

/** One for each sample that is inked, with the drawing fitted and centred. @param {string} body */
function inkOf(body) {
  const paths = pathsOf(body);
  const bounds = paths.map(({ path }) => path.computeTightBounds());
  const [left, top] = [0, 1].map((side) => Math.max(0, Math.min(...bounds.map((edges) => edges[side]))));
  const [right, bottom] = [2, 3].map((side) => Math.min(VIEW_BOX, Math.max(...bounds.map((edges) => edges[side]))));
  const scale = (ROOM * FINE) / Math.max(right - left, bottom - top);
  easel.reset();
  easel.setTransform(scale, 0, 0, scale, (SPAN - (left + right) * scale) / 2, (SPAN - (top + bottom) * scale) / 2);
  for (const { path, evenOdd } of paths) easel.fill(path, evenOdd ? "evenodd" : "nonzero");
  const { data } = easel.getImageData(0, 0, SPAN, SPAN);
  const ink = new Uint8Array(SPAN * SPAN);
  for (let index = 0; index < ink.length; index++) ink[index] = data[index * 4 + 3] >> 7;
  return ink;
}

/** The inked share of each pixel, with the grid slid by some samples. @param {Uint8Array} ink @param {number[]} slide */
function coverOf(ink, [across, down]) {
  const cover = new Float32Array(SIZE * SIZE);
  for (let y = FINE; y < SPAN - FINE; y++) {
    const [from, to] = [(y + down) * SPAN + across, Math.floor(y / FINE) * SIZE];
    for (let x = FINE; x < SPAN - FINE; x++) if (ink[from + x]) cover[to + Math.floor(x / FINE)] += 1 / FINE ** 2;
  }
  return cover;
}

const SLIDES = [0, -2, 2].flatMap((across) => [0, -2, 2].map((down) => [across, down]));

/** Slides the grid to where the fewest pixels are half inked, as a font is hinted. @param {Uint8Array} ink */
function crispestCover(ink) {
  const covers = SLIDES.map((slide) => coverOf(ink, slide));
  const crispness = covers.map((cover) => cover.reduce((sum, share) => sum + share * share, 0));
  return covers[crispness.indexOf(Math.max(...crispness))];
}

const AXES = [1, SIZE];

/** How far a pixel stands above both neighbours on its best axis, or below them if `sign` is -1. @param {Float32Array} cover @param {number} index @param {number} sign */
const relief = (cover, index, sign) =>
  Math.max(
    ...AXES.map((step) => {
      const [before, after] = [-step, step].map((side) => sign * (cover[index] - (cover[index + side] ?? 0)));
      return before > 0 && after >= 0 ? (before + after) / 2 : 0;
    }),
  );

/** A line or a gap thinner than a pixel still claims the pixel that it mostly runs through. @param {Float32Array} cover @param {number} index */
function kindAt(cover, index) {
  const [share, ridge, groove] = [cover[index], relief(cover, index, 1), relief(cover, index, -1)];
  if (share < 0.5) return share > 0.22 && ridge > 0.14 && ridge > groove ? "faint" : "clear";
  if (groove > 0.14 && groove > ridge) return share < 0.58 ? "groove" : share < 0.8 ? "crease" : "solid";
  return share < 0.66 && ridge < 0.14 ? "faint" : "solid";
}

/** @param {string} body An icon's SVG, inside a 512 by 512 view box. @param {string} colour One of `ICON_MATERIALS`. */
export function shadeIcon(body, colour) {
  const material = ICON_MATERIALS[colour];
  if (!material) throw new Error(`"${colour}" is not one of ${Object.keys(ICON_MATERIALS).join(", ")}.`);
  const ramp = rampOf(material);
  const cover = crispestCover(inkOf(body));
  const kinds = Array.from(cover, (_share, index) => kindAt(cover, index));
  /** @param {number} index */
  const isInked = (index) => (kinds[index] ?? "clear") !== "clear";
  // Narrow gaps are filled, so that the light falls on one body and not on each scrap of it.
  const mass = kinds.map((_kind, index) =>
    isInked(index) || AXES.some((step) => isInked(index - step) && isInked(index + step))
      ? box(index % SIZE, Math.floor(index / SIZE), 1, 1)
      : "",
  );
  const lit = paint(SIZE, SIZE, fill(mass.join(""), material, { shine: true }));
  return new Picture(SIZE, SIZE).plot((x, y) => {
    const index = y * SIZE + x;
    const tone = ramp.indexOf(lit.get(x, y) ?? "");
    if (tone < 1) return lit.get(x, y);
    const bright = Math.max(2, tone);
    const tones = { clear: 0, groove: 0, crease: 1, faint: Math.min(3, bright), solid: bright };
    return ramp[tones[kinds[index]]];
  });
}
