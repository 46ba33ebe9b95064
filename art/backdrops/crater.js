// Night inside a crater. The stone that made it has split, and has not quite landed.
import { flat, hazed, ramp } from "./parts/colour.js";
import { crazed, litter, paving, PEBBLES, sample, soil } from "./parts/ground.js";
import { boulder, craggy, crystals, peak, ridge } from "./parts/land.js";
import { glow, mist, motes, tint } from "./parts/light.js";
import { cell, hash, noise, rough } from "./parts/noise.js";
import { backdrop, disc, MIDDLE, penAt, rows, WIDTH } from "./parts/pen.js";
import { meteor, sky, stars } from "./parts/sky.js";

/** @import { Layer } from "./parts/pen.js" */

const ROCK = ramp("#140c28 #281840 #402858 #603c70 #8c588c");
const FIRE = ramp("#78207c #c43c9c #f870b8 #ffb4d4 #fff4f0");

/** @type {Layer} */
function night(scene) {
  sky(scene, ramp("#08081f #181444 #382468 #84408c", 3), 100);
  const galaxy = tint(scene, "#78a0e8", 0.35);
  rows(scene, 0, 100, (x, y) => galaxy(x, y, (1 - Math.abs(y - 92 + x * 0.14) / 26) * (0.7 + rough(x / 22, y / 10))));
  stars(scene, 420, 96, "#d8dcff");
  for (const head of [
    [232, 72, 36],
    [392, 68, 44],
    [440, 62, 18],
    [90, 40, 50],
    [300, 28, 30],
    [540, 32, 56],
    [190, 62, 16],
  ])
    meteor(scene, head, "#a8f0ff");
}

/** @type {Layer} */
function rim(scene) {
  for (let x = 10; x < WIDTH; x += 47) peak(scene, [x, 80 + hash(x) * 9, 1.5], hazed(ROCK.slice(1), "#70387c", 0.6));
  /** @param {number} x */
  const bowl = (x) => 93 - Math.min(52, ((x - MIDDLE) / 36) ** 2);
  ridge(
    scene,
    (x) => bowl(x) + rough(x / 13) * 5,
    (x, y, under) => {
      const gully = rough(((x - MIDDLE) / (150 - y)) * 11, y / 22);
      const ledge = Math.sin((y - bowl(x) * 0.7) * 0.7 + noise(x / 12)) > 0.8;
      return flat(ROCK, under ? 2.3 + gully * 1.5 - Number(ledge) * 0.8 - Math.abs(x - MIDDLE) / 300 : 4);
    },
  );
  mist(scene, 111, 14, "#a0489c", 0.4);
}

/** @type {Layer} */
function scorchedGround(scene) {
  const ash = ramp("#141028 #282040 #403054 #584068", 3);
  soil(scene, ash);
  paving(scene, ash, crazed(34, 0.35));
  const vein = tint(scene, FIRE[2], 0.5, 3);
  /** @param {number} x @param {number} y */
  const wedge = (x, y) =>
    sample(
      (east, north) => Math.floor(Math.atan2(east, 560 - north) * 4.4 + rough(east / 40, north / 40) * 0.25 + 0.5),
      x,
      y,
    );
  rows(scene, 113, 200, (x, y) =>
    wedge(x, y) === wedge(x + 1, y + 1) ? undefined : vein(x, y, 1.1 - Math.hypot((x - MIDDLE) / 330, (y - 112) / 80)),
  );
  litter(scene, 150, PEBBLES, ramp("#100c20 #786090"));
  litter(scene, 29, ["1 0", ".1 11 10"], [FIRE[0], FIRE[2]]);
  glow(scene, [MIDDLE, 115, 120, 20], FIRE[1], 0.4);
}

/** @type {Layer} */
function meteorite(scene) {
  glow(scene, [MIDDLE, 84, 74, 52], FIRE[2], 0.6);
  crystals(scene, [MIDDLE, 112, 14], FIRE);
  disc(scene, [MIDDLE, 80, 29, 26], (x, y, across, down) => {
    const out = Math.hypot(across, down) + rough(x / 7, y / 7) * 0.09;
    if (out > 0.9) return undefined;
    const split = Math.abs(x - MIDDLE + (y - 80) * 0.35 + noise(y / 4) * 3);
    if (split < 4) return flat(FIRE, 5 - split);
    const plate = cell(x / 13 + 3, y / 12);
    if (plate.gap < 0.1 && split < 19) return flat(FIRE, 3.2 - split / 6);
    if (out > 0.83 && down > 0.1) return FIRE[1];
    return flat(ROCK, 1.4 - across * 0.8 - down * 0.9 - (plate.across + plate.down) * 1.3);
  });
  for (const [x, y, size] of [
    [278, 76, 1],
    [362, 88, 1.1],
    [356, 64, 0.6],
    [286, 96, 0.6],
    [262, 88, 0.45],
    [378, 76, 0.45],
    [290, 61, 0.4],
  ])
    penAt(scene, x, y, { size, turn: x * 7 })
      .fill(
        "M-6-2L-2-6L5-4L6 2L0 7z",
        craggy(ROCK, [5, 5], () => 1),
      )
      .fill("M-6-2L-2-6L5-4L6 2L0 7z", (_x, _y, { across }) =>
        Math.abs(across - Number(x < MIDDLE)) < 0.18 ? FIRE[2] : undefined,
      );
  for (const flip of [false, true])
    penAt(scene, MIDDLE, 116, { flip, size: flip ? 0.9 : 1 }).fill(
      "M8 1L18-4L22-2L38-17L39-7L56-15L53-5L68-8L66-2L78 1L40 3z",
      craggy(ROCK, [8, 5], (_x, _y, _across, under) => (under ? 2.4 - under / 5 : 3)),
    );
}

/** @type {Layer} */
function shards(scene) {
  const cold = ramp("#28286c #34489c #4880c0 #70b8dc #b8e8f4");
  for (const [x, height] of [
    [196, 26],
    [232, 11],
    [446, 30],
    [412, 12],
    [70, 40],
    [120, 16],
    [570, 36],
    [520, 14],
  ]) {
    crystals(scene, [x, 114, height, (x - MIDDLE) / 12], height > 20 ? cold : FIRE);
    for (const side of [-1, 1]) boulder(scene, [x + side * Math.round(height / 4), 117, 3 + height / 8], ROCK);
  }
  motes(scene, 48, [70, 116], FIRE[3]);
}

export default backdrop({ indoors: false }, [night, rim, scorchedGround, meteorite, shards]);
