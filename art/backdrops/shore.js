// Sunset on a beach, with a lighthouse on a sea arch and a ship that it didn't save.
import { box } from "../kit/parts.js";
import { flat, ramp, tone } from "./parts/colour.js";
import { litter, PEBBLES, soil } from "./parts/ground.js";
import { boulder, craggy, peak, rounded } from "./parts/land.js";
import { glow, mirror, sparkle, tint } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { area, backdrop, disc, penAt, repeat, rows, snapshot } from "./parts/pen.js";
import { foliage } from "./parts/plants.js";
import { birds, sky, stars, stratus } from "./parts/sky.js";

/** @import { Layer } from "./parts/pen.js" */

const [SUN_X, SEA_LINE] = [300, 93];
const ROCK = ramp("#281c3c #402848 #603854 #945058 #dc8460");
const SHADE = "#2c1c3c";

/** @type {Layer} */
function sunset(scene) {
  sky(scene, ramp("#2c2864 #74408c #cc5880 #f88c64 #ffcc78", 3), SEA_LINE);
  stars(scene, 40, 30, "#e8c8e8");
  glow(scene, [SUN_X, 86, 84, 40], "#ffe498", 0.65);
  disc(scene, [SUN_X, 85, 16], (x, y) => tone(ramp("#fffce4 #fff0a8 #ffdc78"), (y - 72) / 10, x, y));
  for (const cloud of [
    [220, 62, 64, 5],
    [410, 58, 70, 5],
    [90, 44, 90, 7],
    [330, 34, 84, 6],
    [560, 40, 80, 7],
    [540, 68, 50, 3],
    [70, 70, 60, 3],
  ])
    stratus(scene, cloud, ramp("#7c3c7c #d0607c #ffac78"));
  for (const cloud of [
    [262, 79, 40, 2],
    [340, 73, 36, 2],
  ])
    stratus(scene, cloud, ramp("#d86870 #f08868 #ffc880"));
  for (const isle of [
    [120, 84, 3],
    [150, 88, 3],
    [470, 87, 3],
    [510, 83, 3],
  ])
    peak(scene, isle, ramp("#a85880 #a85880 #b8607c #c4687c"));
  birds(
    scene,
    [
      [261, 68],
      [272, 64],
      [335, 62],
    ],
    "#582c5c",
  );
}

/** @type {Layer} */
function sea(scene) {
  const water = ramp("#28487c #40548c #705c94 #b46c88 #f09c74 #ffd88c #fff8d0");
  rows(scene, SEA_LINE, 116, (x, y) => {
    const out = y - SEA_LINE;
    const glitter = Math.exp(-(((x - SUN_X) / (15 + out)) ** 2));
    return flat(water, 2.3 - out / 10 + glitter * 3.2 + noise(x / (4 + out / 2), y * 1.3) * (0.9 + glitter * 1.5));
  });
}

/** @type {Layer} */
function lighthouse(scene) {
  penAt(scene, 392, 106)
    .fill(
      "M-42 0L-38-10L-35-19L-24-23L8-24L24-20L30-11L42-5L46 0H2L-1-9L-8-15L-17-14L-23-8L-25 0z",
      craggy(ROCK, [6, 9], (x, _y, across) => 2.5 - across * 1.5 - (x - 360) / 80),
    )
    .line("M-45 0h22M0 0h18M24 0h25", "#e8b8b0");
  foliage(scene, [372, 83, 10, 1], ramp("#2c3444 #4c5448 #948850"));
  const [white, red] = [rounded(ramp("#6c5488 #b088a0 #ffd8b4")), rounded(ramp("#502450 #903458 #e86858"))];
  const beam = tint(scene, "#fff0b0", 0.5);
  penAt(scene, 394, 83)
    .fill("M0-22L96-30V-11z", (x, y) => beam(x, y, 1 - (x - 394) / 96))
    .fill("M-6 0L-4-18H4L6 0z", (x, y, spot) => (Math.floor((y + 1) / 4) % 2 ? white : red)(x, y, spot))
    .fill(box(-3, -24, 6, 5), "#fff0a8")
    .fill(`${box(-6, -19, 12, 2)}M-5-24L0-28L5-24z${box(-1, -4, 2, 4)}`, SHADE)
    .fill(box(7, -4, 10, 5), "#9c7494")
    .fill("M5-4l3-4h8l3 4z", ROCK[1])
    .fill(box(11, -3, 2, 2), "#ffd878");
  sparkle(scene, 394, 61, "#fff0a8");
}

/** @type {Layer} */
function wreck(scene) {
  const waves = snapshot(scene);
  penAt(scene, 216, 106, { turn: -22 })
    .line("M4-8V-42M-7-35H17M21-12L38-19M-17-2V-20M-26 0q-3-6-1-12M-11 0q-2-6-1-12M-22 0q-2-5-1-9", SHADE, 2)
    .line("M4-41L36-19M4-41Q-8-26-17-20", ROCK[1])
    .fill("M-5-34H16Q20-26 17-19L14-23L11-17L8-25L4-21L1-27L-3-22z", rounded(ramp("#885878 #c07c84 #f8b890")))
    .fill(
      "M-30-3L-12-2L-9-6L-4-4L-3-9L14-10L27-14Q24 8 10 14L-28 4z",
      (x, y, { under }) => ROCK[under ? Number(Math.floor(y + x * 0.4) % 3 > 0) + Number(under < 3) : 4],
    )
    .fill(
      repeat(3, (port) => box(2 + port * 6, -5, 2, 2)),
      "#f8a870",
    );
  area(scene, [180, 108, 250, 116], waves);
  for (const rock of [
    [238, 108, 7],
    [249, 108, 4],
  ])
    boulder(scene, rock, ROCK);
  penAt(scene).line("M186 108h14m4 0h22m4 1h25", "#e8b8b0");
}

/** @type {Layer} */
function beach(scene) {
  soil(
    scene,
    ramp("#382c48 #5c4454 #8c6460 #b08468", 3),
    (east, north) =>
      rough(east / 70, north / 40) * 0.7 +
      (Math.sin(north / 1.7 + noise(east / 14, north / 20) * 3) > 0.7 + noise(east / 20, north / 9) * 0.6 ? -0.9 : 0),
  );
  const wet = mirror(scene, 112, "#6c5070", 0.6, 3);
  rows(scene, 112, 130, (x, y) => {
    const tide = 116 + noise(x / 34, 5) * 3 + Math.abs(Math.sin(x / 9)) * 1.2;
    if (y > tide) return y < tide + 5 + noise(x / 28) * 3 ? wet(x, y) : undefined;
    return y > tide - 1.6 || noise(x / 4, y * 2) > 0.55 ? "#ecc4b8" : "#6c78a0";
  });
  glow(scene, [SUN_X, 124, 50, 14], "#ffc880", 0.35);
  litter(scene, 110, PEBBLES.slice(0, 2), ramp("#30243c #c09884"), { top: 126 });
  litter(scene, 22, [".1. 111 .0.", "..1.. 11111 .111. 1.0.1"], ramp("#402838 #f08468"), { top: 130 });
  litter(scene, 31, ["11 00", ".111. 10101 .111. ..0.."], ramp("#60485c #f0d0c0"), { top: 130 });
}

/** @type {Layer} */
function palms(scene) {
  const frond = `M0 0Q12-13 27 2${repeat(7, (index) => `L${24 - index * 3.4} ${-0.5 - Math.sin(index / 2) * 1.5}l-1 ${5 - index * 0.4}`)}z`;
  for (const [x, height, lean] of [
    [144, 52, 18],
    [60, 76, 20],
    [30, 54, -8],
    [500, 50, -16],
    [590, 78, -18],
    [616, 56, 6],
  ]) {
    penAt(scene, x, 120).line(
      `M0 0Q${lean * 0.2} ${-height / 2} ${lean} ${-height}`,
      (_x, y, { across }) => ROCK[y % 4 ? Math.round(1 + (lean > 0 ? across : 1 - across) * 1.8) : 0],
      4,
    );
    for (const flip of [false, true])
      for (const turn of [-48, -10, 30])
        penAt(scene, x + lean, 120 - height, {
          flip,
          turn: turn + hash(x, turn + Number(flip)) * 18,
          size: 0.5 + height / 130,
        }).fill(frond, (_x, _y, { under }) => (under ? "#242440" : "#44404c"));
    boulder(scene, [x + 6, 122, 9], ROCK);
    boulder(scene, [x - 7, 123, 5], ROCK);
  }
}

export default backdrop({ indoors: false }, [sunset, sea, lighthouse, wreck, beach, palms]);
