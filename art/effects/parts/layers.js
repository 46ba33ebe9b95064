// A frame is a list of layers, back to front, each of which draws on it.
import { paint } from "../../kit/paint.js";
import { box, fill } from "../../kit/parts.js";
import { dither, Picture, randomFrom } from "../../kit/picture.js";

/** @import { Animation } from "../../kit/kinds.js" */
/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */
/** @import { Light } from "./lights.js" */
/** @typedef {((picture: Picture) => void) | false | undefined | LayerList} Layers */
/** @typedef {Layers[]} LayerList */

/** Where the figure's middle and feet are. */
export const [MIDDLE, FEET] = [32, 52];

/** The usual rise and fall, by frame. */
export const SURGE = [0.25, 0.58, 0.86, 1, 0.96, 0.82, 0.64, 0.45, 0.28, 0.12];

/** How much is left of something that holds and then fades, by frame. */
export const LINGER = [1, 1, 1, 1, 1, 1, 1, 0.75, 0.5, 0.25];

/** @param {Picture} picture @param {Layers} layers */
function drawOn(picture, layers) {
  if (Array.isArray(layers)) for (const layer of layers) drawOn(picture, layer);
  else if (layers) layers(picture);
  return picture;
}

/** @param {(frame: number) => Layers} draw @returns {Animation} */
export const effect =
  (draw, { size = 64, frames = 10 } = {}) =>
  () =>
    Array.from({ length: frames }, (_, frame) => drawOn(new Picture(size, size), draw(frame)));

/** It loops, and flies left. @param {(frame: number) => Layers} draw */
export const missile = (draw) => effect(draw, { size: 24, frames: 4 });

/** Matter, shaded as a sprite is. @param {Parts[]} parts @returns {Layers} */
export const solid =
  (...parts) =>
  (picture) =>
    picture.stamp(paint(picture.width, picture.height, parts));

/** @param {Picture} picture @param {number} x @param {number} y */
const touches = (picture, x, y) =>
  picture.get(x - 1, y) ?? picture.get(x + 1, y) ?? picture.get(x, y - 1) ?? picture.get(x, y + 1);

/** A pixel's colour, unless it is at an edge. @param {Picture} picture @param {number} x @param {number} y */
const inside = (picture, x, y) =>
  picture.get(x - 1, y) && picture.get(x + 1, y) && picture.get(x, y - 1) && picture.get(x, y + 1) && picture.get(x, y);

/**
 * Shapes as light, which brightens from tone `from` at its edge to tone `to`, by one tone every `band` pixels.
 * @param {Light} light @param {Parts} shapes @returns {Layers}
 */
export const glow =
  (light, shapes, { from = 2, to = 4, band = 1, rim = true } = {}) =>
  (picture) => {
    const { width, height } = picture;
    let core = paint(width, height, shapes, { outline: false });
    if (rim) picture.plot((x, y) => touches(core, x, y) && light[0]);
    for (let depth = 0; depth <= (to - from) * band; depth++) {
      const outer = core;
      picture.plot((x, y) => outer.get(x, y) && light[from + Math.floor(depth / band)]);
      core = new Picture(width, height).plot((x, y) => inside(outer, x, y));
    }
  };

/** Shapes in one tone, with no rim. @param {Light} light @param {number} tone @param {Parts[]} shapes */
export const flat = (light, tone, ...shapes) => glow(light, shapes, { from: tone, to: tone, rim: false });

/** Shows only a share of the pixels. @param {number | ((x: number, y: number) => number)} share @param {Layers[]} layers @returns {Layers} */
export const veil =
  (share, ...layers) =>
  (picture) => {
    const whole = drawOn(new Picture(picture.width, picture.height), layers);
    picture.plot((x, y) =>
      dither(x, y, typeof share === "number" ? share : share(x, y)) ? whole.get(x, y) : undefined,
    );
  };

/** See-through colour, in steps, which leaves the figure in sight. @param {string} colour @param {(x: number, y: number) => number} strengthAt @returns {Layers} */
export const haze = (colour, strengthAt) => (picture) =>
  picture.plot((x, y) => {
    const step = Math.min(5, Math.floor(strengthAt(x + 0.5, y + 0.5) * 7));
    return step > 0 && !picture.get(x, y) ? colour + (step * 32).toString(16) : undefined;
  });

/** A round haze. @param {string} colour @param {number} x @param {number} y @param {number} radius @param {number} strength */
export const halo = (colour, x, y, radius, strength, squash = 1) =>
  haze(
    colour,
    (across, down) => strength * Math.min(0.55, 1.2 * (1 - Math.hypot(across - x, (down - y) / squash) / radius)),
  );

/**
 * Many of a thing, each with its share of the way along the row and its own dice, which fall alike in every frame.
 * @template T
 * @param {number} count @param {(share: number, random: () => number, index: number) => T} make
 */
export function many(count, make, seed = 1) {
  const seeds = randomFrom(seed);
  return Array.from({ length: count }, (_, index) =>
    make((index + 0.5) / count, randomFrom(Math.floor(seeds() * 1e6)), index),
  );
}

/** Shapes run together into one wet mass. @param {Parts} shapes @param {Material} material @returns {Layers} */
export const molten = (shapes, material) => (picture) => {
  const { width, height } = picture;
  const { pixels } = paint(width, height, shapes, { outline: false });
  const mass = pixels.map((_colour, index) => box(index % width, Math.floor(index / width), 1, 1)).join("");
  picture.stamp(paint(width, height, fill(mass, material, { shine: true })));
};
