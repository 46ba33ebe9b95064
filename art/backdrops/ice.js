// A glacier under an aurora, and an arch that the wind has worn through it.
import { clamp, flat, hazed, ramp, tone } from "./parts/colour.js";
import { crazed, drifts, litter, paving } from "./parts/ground.js";
import { crystal, peak, ridge } from "./parts/land.js";
import { glow, mist, motes, sparkle, tint } from "./parts/light.js";
import { cell, hash, noise, rough } from "./parts/noise.js";
import { backdrop, penAt, rows, WIDTH } from "./parts/pen.js";
import { sky, stars } from "./parts/sky.js";

/** @import { Layer } from "./parts/pen.js" */

const ICE = ramp("#1c3870 #28589c #3c84bc #68b8dc #b0e8f0");
const SNOW = ramp("#5878b4 #80a4d0 #b4d8e8 #e0f8f4");

/** @type {Layer} */
function aurora(scene) {
  sky(scene, ramp("#060a24 #0c1c44 #143860 #24607c", 3));
  stars(scene, 300, 96, "#d0e8ff");
  for (const [level, phase, reach] of [
    [38, 2, 34],
    [75, 0.2, 40],
  ]) {
    const [green, violet, hem] = [
      tint(scene, "#48f0a8", 0.8, 6),
      tint(scene, "#b058e0", 0.45),
      tint(scene, "#d0ffd8", 0.7, 2),
    ];
    /** @param {number} x @param {number} y */
    const heightAt = (x, y) =>
      (level + Math.sin(x / 41 + phase) * 8 + Math.sin(x / 15 + phase) * 3 - y) /
      (reach * (1 + noise((x + y * 0.2) / 3, level) * 0.35));
    /** @param {ReturnType<typeof tint>} tinted @param {(up: number) => number} shareAt */
    const curtain = (tinted, shareAt) =>
      rows(scene, level - 60, level + 16, (x, y) =>
        tinted(x, y, shareAt(heightAt(x, y)) * (0.8 + noise(x / 34, level) * 0.35)),
      );
    curtain(violet, (up) => 1 - Math.abs(up - 0.7) * 2.2);
    curtain(green, (up) => (up < 0 ? 1 + up * 9 : 1 - up * 1.5));
    curtain(hem, (up) => 1 - Math.abs(up - 0.03) * 14);
  }
}

/** @type {Layer} */
function glacier(scene) {
  for (let x = 14; x < WIDTH; x += 58)
    peak(
      scene,
      [x, 78 + hash(x, 5) * 9, 1.5, 11],
      ramp("#18305c #1c3868 #2c5080 #386090"),
      hazed(SNOW, "#24607c", 0.4),
    );
  /** @param {number} x */
  const serac = (x) =>
    101 - clamp(Math.abs(x - 320) / 300) ** 2 * 46 - hash((x + noise(x / 9) * 5) / 13) * 7 + noise(x / 4);
  ridge(scene, serac, (x, y, under) => {
    const drip = 2.5 + noise(x / 6) + Number(hash(x) > 0.8) * 3;
    if (under < drip) return flat(SNOW, 3 - under * 0.6);
    const facet = cell(x / 9, y / 30 + x / 70);
    return tone(ICE, facet.gap < 0.07 ? 0.2 : 1.3 + facet.id - facet.across * 1.5 - under / 34, x, y);
  });
  mist(scene, 111, 10, SNOW[1], 0.5);
}

/** @type {Layer} */
function iceField(scene) {
  paving(scene, ramp("#182c5c #244478 #306498 #488cb4", 3), crazed(40), 1.3);
  const sheen = tint(scene, "#48f0a8", 0.2, 3);
  rows(scene, 112, 190, (x, y) =>
    sheen(x, y, (0.5 + noise(x / 30, 4) * 0.7 + noise(x / 5, y / 1.2) * 0.25) * (1 - (y - 112) / 78)),
  );
  drifts(
    scene,
    ramp("#2c4478 #3c5c94 #5078ac #6c98c4", 3),
    (east, north) => rough(east / 64 + north / 90, north / 24) - 0.16 + clamp((north - 430) / 110),
  );
  glow(scene, [330, 116, 80, 9], ICE[4], 0.3);
  litter(scene, 110, ["1", "111", ".1. 111 .1."], [ICE[0], ICE[4]], { strength: 0.3 });
}

/** @type {Layer} */
function iceArch(scene) {
  const ARCH = "M-56 0L-47-22L-38-46L-20-55L16-54L36-46L47-20L56 0H30L26-22L16-36L-4-40L-20-33L-28-18L-30 0z";
  glow(scene, [322, 96, 60, 34], ICE[3], 0.3);
  penAt(scene, 322, 113)
    .fill(ARCH, (x, y) => {
      const facet = cell(x / 10, y / 20 + x / 70);
      return tone(ICE, facet.gap < 0.06 ? 0.8 : 2 + facet.id - facet.across * 1.4 - (y - 60) / 60, x, y);
    })
    .fill(
      "M-41-43L-38-48L-20-57L16-56L37-48L39-42L34-45L33-38L31-46L22-49L21-44L19-50L-4-51L-5-46L-7-51L-19-51L-28-47L-29-40L-31-46z",
      (_x, _y, { under }) => flat(SNOW, 3.3 - under * 0.4),
    )
    .fill("M-66 3Q-44-8-22 3zM22 3Q44-8 66 3z", (x, y, { under }) => tone(SNOW, 2.4 - under * 0.5, x, y));
  sparkle(scene, 278, 91, ICE[4]);
  sparkle(scene, 358, 70, ICE[4]);
}

/** @type {Layer} */
function spires(scene) {
  for (const [x, height] of [
    [176, 30],
    [238, 15],
    [410, 17],
    [466, 34],
    [60, 44],
    [580, 40],
  ]) {
    for (const side of [-1, 1, 0])
      crystal(
        scene,
        [x + side * 6, 114, height / (side ? 1.7 : 1), height / 9 + 1, side * 18 + 4],
        hazed(ICE, "#e0f8f4", 0.3),
      );
    penAt(scene, x, 117).fill("M-18 0Q0-8 18 0z", (across, y, { under }) => tone(SNOW, 2 - under * 0.5, across, y));
  }
  motes(scene, 70, [0, 120], "#e0f8f4");
}

export default backdrop({ indoors: false }, [aurora, glacier, iceField, iceArch, spires]);
