import { createCanvas, Path2D } from "@napi-rs/canvas";
import { BACKDROP } from "../../kit/kinds.js";
import { Picture } from "../../kit/picture.js";

/** @import { Backdrop } from "../../kit/kinds.js" */
/** Where a pixel is in its shape: its share of the way along its row, and how many pixels lie above it. @typedef {{ across: number, under: number }} Spot */
/** @typedef {(x: number, y: number, spot: Spot) => string | undefined} Shader */
/** @typedef {string | Shader} Ink */
/** @typedef {(scene: Picture) => void} Layer */

export const { width: WIDTH, height: HEIGHT, horizon: HORIZON } = BACKDROP;
export const MIDDLE = WIDTH / 2;

/** @param {Omit<Backdrop, "draw">} place @param {Layer[]} layers Back to front. @returns {Backdrop} */
export const backdrop = (place, layers) => ({
  ...place,
  draw() {
    const scene = new Picture(WIDTH, HEIGHT);
    for (const layer of layers) layer(scene);
    return scene;
  },
});

/** @typedef {(x: number, y: number) => string | undefined} ColourAt */

/** Colours the pixels from one corner up to another. @param {Picture} scene @param {number[]} corners @param {ColourAt} colourAt */
export function area(scene, [left, top, right, bottom], colourAt) {
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(HEIGHT, bottom); y++)
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(WIDTH, right); x++) scene.set(x, y, colourAt(x, y));
}

/** @param {Picture} scene @param {number} top @param {number} bottom @param {ColourAt} colourAt */
export const rows = (scene, top, bottom, colourAt) => area(scene, [0, top, WIDTH, bottom], colourAt);

/** Colours an oval. `colourAt` is also told how far across and down it is, from -1 to 1. @param {Picture} scene @param {number[]} oval @param {(x: number, y: number, across: number, down: number) => string | undefined} colourAt */
export function disc(scene, [midX, midY, wide, tall = wide], colourAt) {
  area(scene, [midX - wide, midY - tall, midX + wide, midY + tall], (x, y) => {
    const [across, down] = [(x + 0.5 - midX) / wide, (y + 0.5 - midY) / tall];
    return across * across + down * down <= 1 ? colourAt(x, y, across, down) : undefined;
  });
}

const easel = createCanvas(WIDTH, HEIGHT).getContext("2d");

/** @param {Picture} scene @param {Path2D} outline @param {number} stroke @param {Ink} ink */
function trace(scene, outline, stroke, ink) {
  const bounds = outline.getBounds();
  const [left, top] = bounds.map((edge) => Math.max(0, Math.floor(edge - stroke)));
  const width = Math.min(WIDTH, Math.ceil(bounds[2] + stroke)) - left;
  const height = Math.min(HEIGHT, Math.ceil(bounds[3] + stroke)) - top;
  if (width <= 0 || height <= 0) return;
  easel.clearRect(0, 0, WIDTH, HEIGHT);
  Object.assign(easel, { lineWidth: stroke || 1, lineCap: "round", lineJoin: "round" });
  if (stroke) easel.stroke(outline);
  else easel.fill(outline, "evenodd");
  const { data } = easel.getImageData(left, top, width, height);
  /** @param {number} x @param {number} y */
  const covers = (x, y) => x < width && data[(y * width + x) * 4 + 3] >= 120;
  const depths = new Int16Array(width);
  for (let y = 0; y < height; y++)
    for (let x = 0, start = 0, end = 0; x < width; x++) {
      depths[x] = covers(x, y) ? depths[x] + 1 : 0;
      if (!depths[x]) continue;
      if (x >= end) for (start = end = x; covers(end, y);) end++;
      const spot = { across: (x - start + 0.5) / (end - start), under: depths[x] - 1 };
      scene.set(left + x, top + y, typeof ink === "string" ? ink : ink(left + x, top + y, spot));
    }
}

/** Draws SVG paths without smoothing, measured from a point. `turn` is clockwise, in degrees. @param {Picture} scene */
export function penAt(scene, x = 0, y = 0, { size = 1, turn = 0, flip = false } = {}) {
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180) * size, Math.sin((turn * Math.PI) / 180) * size];
  const side = flip ? -1 : 1;
  /** @param {string} path @param {number} nudge */
  const placed = (path, nudge) =>
    new Path2D(path).transform({ a: cos * side, b: sin, c: -sin * side, d: cos, e: x + nudge, f: y + nudge });
  const pen = {
    /** @param {string} path @param {Ink} ink */
    fill(path, ink) {
      trace(scene, placed(path, 0), 0, ink);
      return pen;
    },
    /** @param {string} path @param {Ink} ink */
    line(path, ink, width = 1) {
      const stroke = Math.max(1, Math.round(width * size));
      // An odd width is crisp only along the middles of pixels.
      trace(scene, placed(path, (stroke % 2) / 2), stroke, ink);
      return pen;
    },
  };
  return pen;
}

/** Pixels placed one by one, from the top left. @param {Picture} scene @param {number} left @param {number} top @param {string} marks Rows parted by spaces, in which a digit picks a colour. @param {string[]} colours */
export function motif(scene, left, top, marks, colours) {
  marks.split(" ").forEach((row, y) => [...row].forEach((mark, x) => scene.set(left + x, top + y, colours[+mark])));
}

/** One path made of several. @param {number} count @param {(index: number) => string} pathOf */
export const repeat = (count, pathOf) => Array.from({ length: count }, (_, index) => pathOf(index)).join("");

/** An ink that puts back the scene as it is now. @param {Picture} scene @returns {ColourAt} */
export function snapshot(scene) {
  const pixels = scene.pixels.slice();
  return (x, y) => pixels[y * WIDTH + x];
}
