// The craters, the volcano and the hill of Highglass.
import { dither } from "../../kit/picture.js";
import { chance, noise, stoneAt } from "../patterns.js";
import { toneOf } from "../shading.js";
import { PLACES } from "./geography.js";
import { ASH, FEN, GRASS, SAND } from "./ground.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @typedef {{ x: number, y: number }} Place */

const EARTH = ["#3c3034", "#645044", "#887050", "#ac9464", "#d0bc88"];
const MOSSY = ["#243c38", "#44604c", "#68805c", "#8ca074", "#bcc898"];
const HOLLOW = ["#1c1430", "#30264e", "#443666", "#b878e8"];
const MIRROR = ["#0b221e", "#194c38", "#286c4c", "#58a47c", "#a4d4c4", "#f0fff8"];
const RAINBOW = ["#e07ca0", "#e8a060", "#e8d868", "#78d090", "#5cc0e0", "#a488e4"];
const LAVA = ["#ac2416", "#f06418", "#ffc040"];

/** A raised rim, whose inside is lit on the side away from the light. @param {Picture} picture @param {Place} place @param {number} size @param {string[]} rim @param {(x: number, y: number, out: number) => string} floorAt */
function crater(picture, place, size, rim, floorAt) {
  picture.plot((x, y) => {
    const [across, down] = [(x - place.x) / size, ((y - place.y) / size) * 1.45];
    const out = Math.hypot(across, down);
    if (out > 1.5) return undefined;
    const fold = noise(Math.atan2(down, across) * size + 99, 0, 1.8, size) - 0.5;
    const light = -(across * 0.7 + down * 0.7) / (out || 1);
    if (out > 1.26 + down * 0.12 + fold * 0.14) return undefined;
    if (out > 1.02) return toneOf(rim, 2 + light * 1.1 + fold * 1.8);
    if (out > 0.92) return rim[4];
    const bowl = Math.hypot(across, down - 0.13) / 0.76;
    return bowl < 1 ? floorAt(x, y, bowl) : toneOf(rim, 1.1 - light * 1.3 + fold * 1.4);
  });
}

/** Terraces, with a flat top for the town. @param {Picture} picture @param {Place} place */
function terracedHill(picture, place) {
  [21, 12].forEach((size, step) =>
    picture.plot((x, y) => {
      /** @param {number} lift */
      const out = (lift) =>
        Math.hypot(x - place.x, (y - lift - place.y - 4 + step * 4) * 1.9) / size +
        (noise(x, y - lift + step * 30, 6) - 0.5) * 0.5;
      if (out(0) < 1) return out(0) > 0.86 ? GRASS[5] : dither(x, y, (x - place.x + 6) / 14) ? "#a4ac5c" : GRASS[4];
      return [2, 4].some((lift) => out(lift) < 1)
        ? toneOf(EARTH, 2 - (x - place.x) / size - chance(x, step) * 0.8 + 0.2)
        : out(5) < 1
          ? EARTH[0]
          : undefined;
    }),
  );
}

/** @param {Picture} picture @param {Place} place */
function volcano(picture, place) {
  const [summit, height] = [place.y - 16, 36];
  picture.plot((x, y) => {
    const [across, down] = [x - place.x, y - summit];
    const mouth = Math.hypot(across / 8, down / 3);
    if (mouth < 1) return mouth > 0.75 ? ASH[down < 0 ? 0 : 4] : LAVA[mouth < 0.45 ? 2 : 1];
    const half = 8 + down * 0.4 + down ** 2 * 0.012 + noise(y, Math.sign(across) * 9, 3) * 1.5;
    const side = across / half;
    if (down < 0 || Math.abs(side) > 1 || down > height - side ** 2 * 8 - noise(x, 0, 3) * 3) return undefined;
    if (half - Math.abs(across) < 1.2) return ASH[0];
    for (const [course, length] of [
      [-0.4, 20],
      [0.35, 29],
    ]) {
      const off = Math.abs(across - course * half - Math.sin(down / 2.2 + course * 9) * 1.1);
      if (down < length && off < 1.6 - down / length) return LAVA[off < 0.6 ? 1 + Number(down < 8) : 0];
    }
    return toneOf(ASH, Math.max(0.6, 2.2 - side * 2 + (noise(side * 20 + 40, down * 0.2, 2, 5) - 0.5) * 2.6));
  });
  for (let puff = 6; puff >= 0; puff--) {
    const [middleX, middleY, size] = [
      place.x + puff ** 1.5 * 3,
      summit - 4 - puff ** 0.6 * 5 + (puff % 2) * -2,
      2.6 + Math.min(puff, 7 - puff) * 1.1,
    ];
    picture.plot((x, y) => {
      const [across, down] = [(x - middleX) / size / 1.25, (y - middleY) / size];
      if (Math.hypot(across, down) > 1) return Math.hypot(across, down - 0.25) < 1 ? ASH[2] : undefined;
      return Math.hypot(across + 0.25, down + 0.35) < 0.8 ? "#d8d0cc" : "#aca4a8";
    });
  }
}

/** @param {Picture} picture */
export function drawLandmarks(picture) {
  crater(
    picture,
    PLACES.hollowStar,
    11,
    EARTH,
    (x, y, out) => HOLLOW[chance(x, y, 2) > 0.93 ? 3 : Math.floor(out * 2.9)],
  );
  crater(
    picture,
    PLACES.belfry,
    16,
    MOSSY,
    (x, y, out) => FEN[out > 0.88 || (y % 2 && noise(x, y * 3, 3) > 0.75) ? 2 : Number(out > 0.4 || dither(x, y, 0.5))],
  );
  crater(picture, PLACES.prismWood, 13, MOSSY, (x, y) => {
    const shard = stoneAt(x, y, 4, 3);
    return x === shard.x && y === shard.y && shard.own > 0.6
      ? "#ffffff"
      : toneOf(RAINBOW, 2.5 + (shard.x - PLACES.prismWood.x + (shard.y - PLACES.prismWood.y) * 0.6) / 3.4);
  });
  crater(picture, PLACES.mirrorDeep, 19, ["#4c3c30", ...SAND.slice(0, 2), SAND[2], "#f8ecc0"], (x, y, out) => {
    const facet = stoneAt(x, y, 7, 5);
    return toneOf(MIRROR, 1.2 + out + facet.facing + Number((x + y) % 15 < 2) * 2.4);
  });
  terracedHill(picture, PLACES.highglass);
  volcano(picture, PLACES.cathedral);
}
