// What walls and roofs are made of. Each surface takes a ramp of five colours.
import { masonry } from "./building.js";
import { flat, tone } from "./colour.js";
import { hash, noise, rough } from "./noise.js";

/** @import { Ramp } from "./colour.js" */
/** @import { Shader } from "./pen.js" */

/** Worn through to the bricks here and there. @param {Ramp} colours @returns {Shader} */
export const plaster =
  (colours) =>
  (x, y, { across }) => {
    if (rough(x / 8, y / 5) > 0.48) return colours[y % 3 === 0 || (x + Math.floor(y / 3) * 2) % 5 === 0 ? 2 : 3];
    return tone(colours, 3.5 - across * 0.9 + noise(x / 7, y / 5) * 0.3, x, y, 0.25);
  };

/** @param {Ramp} colours @returns {Shader} */
export const blocks =
  (colours, size = [6, 4]) =>
  (x, y, { across }) =>
    masonry(colours, size, () => 3 - across * 0.9)(x, y);

/** Blocks around a tower. @param {Ramp} colours @returns {Shader} */
export const curvedBlocks =
  (colours, size = [5, 4]) =>
  (x, y, { across }) =>
    masonry(colours, size, () => 3.6 - Math.abs(across - 0.25) * 3.4)(x, y);

/** Upright planks. @param {Ramp} colours @returns {Shader} */
export const boards = (colours) => (x, y) =>
  flat(colours, x % 4 === 0 ? 1 : 2.1 + hash(x / 4, 5) * 1.1 + noise(x, y / 5) * 0.4);

/** Level planks, each lapping the next. @param {Ramp} colours @returns {Shader} */
export const clapboard = (colours) => (x, y) =>
  flat(colours, y % 3 === 0 ? 1.3 : 2.3 + hash(x / 13 + hash(y / 3) * 9, y / 3) * 1.1 + noise(x / 4, y) * 0.3);

/** Round-ended tiles. @param {Ramp} colours @returns {Shader} */
export const shingles =
  (colours) =>
  (x, y, { across, under }) => {
    const along = x + Math.floor(y / 3) * 2;
    const isGap = y % 3 === 2 ? along % 4 !== 2 : y % 3 === 1 && along % 4 === 0;
    const relief = isGap ? -1 : hash(along / 4, y / 3) * 0.9 - 0.3;
    return under ? flat(colours, 2.9 - across * 0.9 - under / 22 + relief) : colours[4];
  };

/** Straw or reed, in ragged courses. @param {Ramp} colours @returns {Shader} */
export const thatch =
  (colours) =>
  (x, y, { across, under }) => {
    const drop = (y + Math.round(hash(x) * 1.8)) % 7;
    return flat(
      colours,
      3.4 - across * 1.2 - under / 20 + (drop ? drop / 9 - 0.2 : -1.1) + (x % 2) * 0.3 + noise(x + 9, y / 6) * 0.35,
    );
  };

/** Panes between bars, with the sun slanting over them. @param {Ramp} colours @returns {Shader} */
export const glazing =
  (colours) =>
  (x, y, { across, under }) => {
    const shine = noise((x + y) / 4.5) * 1.5 + 2.7 - across * 0.8 - under / 18;
    return flat(colours, x % 5 === 0 || y % 6 === 0 ? Math.min(shine - 1.4, 1) : Math.max(1, shine + 0.3));
  };

/** A dome or cone, with ribs that follow its outline. @param {Ramp} colours @returns {Shader} */
export const ribbed =
  (colours, ribs = 6) =>
  (x, y, { across, under }) =>
    tone(colours, 4.2 - Math.abs(across - 0.28) * 4.4 - under / 26 - Number((across * ribs) % 1 > 0.76), x, y, 0.2);
