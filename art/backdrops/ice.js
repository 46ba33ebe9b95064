// A glacier under an aurora, with a mammoth that has been waiting in it for some time.
import { oval } from "../kit/parts.js";
import { clamp, flat, hazed, ramp, tone } from "./parts/colour.js";
import { crazed, drifts, litter, paving } from "./parts/ground.js";
import { crystal, peak, ridge } from "./parts/land.js";
import { glow, mist, motes, sparkle, tint, wash } from "./parts/light.js";
import { cell, hash, noise, rough } from "./parts/noise.js";
import { backdrop, penAt, rows, WIDTH } from "./parts/pen.js";
import { sky, stars } from "./parts/sky.js";

/** @import { Layer, Shader } from "./parts/pen.js" */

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
function mammoth(scene) {
  const BLOCK = "M-44 0L-46-22L-38-46L-20-55L16-54L36-46L46-20L43 0z";
  const fur = ramp("#283058 #40446c #605c7c #84788c");
  /** @param {number} level @returns {Shader} */
  const shaggy =
    (level) =>
    (x, y, { under }) =>
      flat(fur, level + Number(under < 2) - under / 16 + noise(x / 1.2, y / 5) * 0.7);
  const pen = penAt(scene, 322, 115);
  glow(scene, [322, 90, 70, 44], ICE[3], 0.4);
  pen
    .fill(BLOCK, (x, y) =>
      tone(ICE, 3.7 - Math.hypot((x - 326) / 44, (y - 86) / 34) * 1.3 + cell(x / 17, y / 26).id * 0.6, x, y),
    )
    .fill("M-22-18h8l2 13h-8zM2-18h8l5 6l-2 6h-6l1-5z", fur[0])
    .fill("M-33-22Q-32-35-18-37Q-6-46 6-41L10-18L3-14L2-4H-7L-8-14L-11-12L-14-15L-18-13L-22-15L-23-4H-32z", shaggy(2.2))
    .line("M-32-28q-5 3-5 10", fur[0], 2)
    .fill("M2-38Q5-48 13-46Q21-43 21-31L20-24L11-21Q2-26 2-38", shaggy(2.5))
    .line("M18-29Q23-18 22-12Q23-6 28-9", shaggy(1.5), 4)
    .fill(oval(4, -33, 3.5, 6), fur[0])
    .fill("M12-26Q20-15 31-20Q38-25 33-35Q42-26 35-17Q22-8 10-22z", (_x, _y, { under }) =>
      under < 2 ? "#f0fcf4" : "#98b8cc",
    )
    .fill("M13-36h3v3h-3z", "#e0f8f4")
    .fill("M14-35h2v2h-2z", "#141838")
    .fill(BLOCK, wash(scene, ICE[2], 0.2))
    .fill("M-42-8L-8-54h8L-38-2zM-30 0L7-54h2L-28 0z", wash(scene, ICE[4], 0.22))
    .fill("M36-46L46-20L43 0H36L39-20z", wash(scene, ICE[0], 0.35))
    .line("M-44-1L-46-22L-38-46M-38-46L-39-20L-37-2", ICE[4])
    .fill(
      "M-41-43L-38-48L-20-57L16-56L37-48L39-42L34-45L33-38L31-46L22-49L21-44L19-50L-4-51L-5-46L-7-51L-19-51L-28-47L-29-40L-31-46z",
      (_x, _y, { under }) => flat(SNOW, 3.3 - under * 0.4),
    )
    .fill("M-58 2Q-46-7-34-3Q-14 0 0-3Q20 0 36-4Q48-5 58 2z", (x, y, { under }) => tone(SNOW, 2.4 - under * 0.5, x, y));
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

export default backdrop({ indoors: false }, [aurora, glacier, iceField, mammoth, spires]);
