// The kit's painter inflates each part into a dome, which at this size makes pillows of hair and faces. This one takes the
// same parts and shades them in flat bands. It also remembers each pixel's layer, so that an eye can be put under a fringe.
import { createCanvas, Path2D } from "@napi-rs/canvas";
import { rampOf } from "../../kit/materials.js";
import { fill, flatten, line } from "../../kit/parts.js";
import { Picture } from "../../kit/picture.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Part, Parts } from "../../kit/parts.js" */
/** A tone is one of the kit's six, or halfway between two. @typedef {{ material: Material, tone: number, layer: string }} Dab */

export const SIZE = 64;

/** A part made of this has no colour of its own, and its tone is added to what its layer has there. @type {Material} */
const GLAZE = [0, 0, 0];

/** @param {string} path */
export const shade = (path, steps = 1) => fill(path, GLAZE, { tone: -steps });
/** @param {string} path */
export const gloss = (path, steps = 1) => fill(path, GLAZE, { tone: steps });
/** @param {string} path */
export const crease = (path, steps = 1) => line(path, GLAZE, 1, { tone: -steps });
/** @param {string} path */
export const glint = (path, steps = 1) => line(path, GLAZE, 1, { tone: steps });

const easel = createCanvas(SIZE, SIZE).getContext("2d");
/** @type {Map<string, Set<number>>} */
const masks = new Map();

/** The places that a part covers. @param {Part} part */
function maskOf({ path, stroke, matrix = [1, 0, 0, 1, 0, 0] }) {
  const key = [path, stroke, matrix].join();
  const known = masks.get(key);
  if (known) return known;
  easel.reset();
  easel.setTransform(...matrix);
  Object.assign(easel, { lineWidth: stroke ?? 1, lineCap: "round", lineJoin: "round" });
  if (stroke) easel.stroke(new Path2D(path));
  else if (path) easel.fill(new Path2D(path));
  const { data } = easel.getImageData(0, 0, SIZE, SIZE);
  /** @type {Set<number>} */
  const mask = new Set();
  for (let at = 0; at < SIZE * SIZE; at++) if (data[at * 4 + 3] >= 124) mask.add(at);
  masks.set(key, mask);
  return mask;
}

/** @param {number} value */
const inFrame = (value) => Math.min(SIZE - 1, Math.max(0, value));
/** It stops at the frame, so that a shape which runs out of the frame has no edge there. @param {number} at @param {number} across @param {number} down */
const step = (at, across, down) => inFrame(Math.floor(at / SIZE) + down) * SIZE + inFrame((at % SIZE) + across);
/** @param {number} at */
const around = (at) => [step(at, 0, 1), step(at, 1, 0), step(at, -1, 0), step(at, 0, -1)];

/** Lit along the upper left edge, and in shadow along the lower right. @param {Set<number>} mask @param {number} at @param {Part} part */
function bandAt(mask, at, { shine }) {
  const depth = mask.size > 260 ? 3 : mask.size > 90 ? 2 : 1;
  if (!mask.has(step(at, 0, -1)) && mask.has(step(at, 1, 1))) return shine ? 4.5 : 3.5;
  if (!mask.has(step(at, depth, depth > 1 ? depth - 1 : 1))) return 2;
  if (!mask.has(step(at, -depth, -depth))) return shine ? 4 : 3.5;
  return depth > 1 && !mask.has(step(at, depth * 2, depth)) ? 2.5 : 3;
}

/** @type {Map<Material, string[]>} */
const ramps = new Map();

/** @param {string} from @param {string} to */
function halfway(from, to) {
  const channels = [1, 3, 5].map(
    (at) => (parseInt(from.slice(at, at + 2), 16) + parseInt(to.slice(at, at + 2), 16)) >> 1,
  );
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {Material} material @param {number} tone */
export function colourOf(material, tone) {
  const ramp =
    ramps.get(material) ??
    rampOf(material).flatMap((colour, at, all) => [colour, halfway(colour, all[at + 1] ?? colour)]);
  ramps.set(material, ramp);
  return ramp[Math.max(0, Math.min(10, tone * 2))];
}

export class Cel {
  /** @type {(Dab | undefined)[]} */
  #dabs = new Array(SIZE * SIZE).fill(undefined);

  /**
   * Paints each layer in turn. `clip` and glazes keep within their own layer.
   * @param {Record<string, Parts>} layers
   * @param {Record<string, string | undefined>} stencils A path outside which a layer doesn't show.
   */
  constructor(layers, stencils) {
    for (const [layer, parts] of Object.entries(layers)) {
      const before = [...this.#dabs];
      for (const part of flatten(parts)) this.#paint(part, layer);
      const stencil = stencils[layer] && maskOf(fill(stencils[layer], GLAZE));
      if (stencil) this.#dabs = this.#dabs.map((dab, at) => (stencil.has(at) ? dab : before[at]));
    }
  }

  /** @param {Part} part @param {string} layer */
  #paint(part, layer) {
    const { material, tone, clip, merge } = part;
    const mask = maskOf(part);
    if (part.edge ?? (tone === undefined && !merge && !clip)) this.#setOff(mask, material, layer);
    for (const at of mask) {
      const under = this.#dabs[at];
      if (material !== GLAZE) {
        if (!clip || under?.layer === layer) this.#dabs[at] = { material, layer, tone: tone ?? bandAt(mask, at, part) };
      } else if (tone && under?.layer === layer && under.tone > (tone > 0 ? 2 : 1))
        under.tone = Math.max(1, under.tone + tone);
    }
  }

  /** Parts a shape from what is behind it, with a line and a shadow. @param {Set<number>} mask @param {Material} material @param {string} layer */
  #setOff(mask, material, layer) {
    for (const at of mask) {
      const below = this.#dabs[step(at, 0, 3)];
      if (below && below.tone > 2 && below.material !== material) below.tone = 2;
    }
    for (const at of mask)
      for (const next of around(at)) {
        const under = this.#dabs[next];
        if (!under || mask.has(next)) continue;
        const isSame = under.material === material && under.layer === layer;
        this.#dabs[next] = { material, layer, tone: isSame ? 1.5 : material[2] > 56 ? 1 : 0.5 };
      }
  }

  /** @param {number} x @param {number} y */
  at(x, y) {
    return this.#dabs[y * SIZE + x];
  }

  /** @param {string} layer */
  has(layer) {
    return this.#dabs.some((dab) => dab?.layer === layer);
  }

  /** The whole, outlined in its own darkest tones. */
  picture() {
    return new Picture(SIZE, SIZE).plot((x, y) => {
      const dab = this.at(x, y);
      const neighbours = around(y * SIZE + x).map((at) => this.#dabs[at]);
      // A rim of light keeps black hair and dark hats from sinking into the well behind them.
      const isRim = dab && dab.material[2] < 34 && dab.tone > 1.5 && !neighbours.every(Boolean);
      if (dab) return colourOf(dab.material, isRim ? Math.max(3.5, dab.tone) : dab.tone);
      const beside = neighbours.find(Boolean);
      return beside && colourOf(beside.material, 0);
    });
  }
}
