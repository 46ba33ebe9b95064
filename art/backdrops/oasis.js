// A desert town of mud brick and tiled domes around a pool, at sunset.
import { box, oval } from "../kit/parts.js";
import { lancet } from "./parts/building.js";
import { flat, hazed, ramp, tone } from "./parts/colour.js";
import { litter, PEBBLES, soil } from "./parts/ground.js";
import { ridge, rounded } from "./parts/land.js";
import { glow } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { backdrop, disc, motif, penAt, repeat, snapshot } from "./parts/pen.js";
import { foliage } from "./parts/plants.js";
import { sky, stars, stratus } from "./parts/sky.js";
import {
  awning,
  door,
  finial,
  GOLD,
  LAMPLIGHT,
  lantern,
  litDoorway,
  pennant,
  plaque,
  sign,
  windows,
} from "./parts/town-fittings.js";
import { stall, WARES } from "./parts/town-goods.js";
import { battlemented, builderAt, groundShadow } from "./parts/town-houses.js";
import { plaster, ribbed } from "./parts/town-surfaces.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const POOL = 316;
const ADOBE = ramp("#58304c #8c4c50 #c07458 #e4a068 #fcd090");
const IVORY = ramp("#684868 #a07880 #d4a898 #f4d4b0 #fff4d8");
const TURQUOISE = ramp("#1c3458 #205c78 #28949c #50c8b8 #b8f4d8");
const MADDER = ramp("#381834 #68203c #a03044 #d05050 #f89068");
const WOOD = ramp("#2c1828 #502c30 #7c4838 #a86c44 #d8a060");
const FRONDS = ramp("#1c3038 #28503c #48783c #88a444");
const LIT = { frame: ADOBE[0], glass: LAMPLIGHT, round: true };

/** @type {Layer} */
function sunset(scene) {
  sky(scene, ramp("#203868 #585084 #c06878 #f89c58 #ffe080", 3), 98);
  stars(scene, 45, 30, "#f8e8d8");
  glow(scene, [POOL, 88, 76, 44], "#fff0a8", 0.6);
  disc(scene, [POOL, 88, 14], (x, y) => tone(ramp("#fffce4 #fff4b8 #ffe088"), (y - 76) / 9, x, y));
  for (const cloud of [
    [110, 46, 80, 4],
    [520, 40, 90, 5],
    [270, 62, 44, 2],
  ])
    stratus(scene, cloud, ramp("#905880 #d87874 #ffb878"));
}

/** @type {Layer} */
function dunes(scene) {
  soil(
    scene,
    ramp("#402840 #70444c #a86c54 #d89c68", 3),
    (east, north) =>
      rough(east / 60, north / 36) * 0.8 - Number(Math.sin(north / 2.2 + noise(east / 22, north / 24) * 4) > 0.8) * 0.8,
  );
  [ramp("#d88068 #f0a870"), ramp("#b86860 #e89860")].forEach(([shade, lit], near) => {
    /** @param {number} x */
    const phase = (x) => x / (30 + near * 11) + near * 2 + 2;
    ridge(
      scene,
      (x) => 90 + near * 9 + Math.abs(Math.sin(phase(x))) * 9,
      (x, y, under) => (Math.sin(phase(x - under * 1.5 + Math.sin(y / 3) * 3) * 2) > 0 ? shade : lit),
    );
  });
  litter(scene, 80, PEBBLES.slice(0, 2), ramp("#402840 #e0b080"), { top: 134 });
}

/** @param {Picture} scene @param {number[]} foot Its place, height and lean. */
function datePalm(scene, [x, base, height, lean]) {
  builderAt(scene, x, base).line(
    `M0 0Q0 ${-height / 2} ${lean} ${-height}`,
    (_x, y, { across }) => flat(WOOD, y % 3 ? 3.3 - across * 2.4 : 1),
    3,
  );
  const frond = `M0 0Q9-9 19 2${repeat(5, (leaf) => `l-2.6 ${leaf < 2 ? -3.4 : -2}l-1.2 2.4`)}z`;
  for (const turn of [42, -52, 8, -22])
    for (const flip of [false, true])
      penAt(scene, x + lean, base - height, {
        flip,
        turn: turn + hash(x, turn + Number(flip)) * 14,
        size: 0.55 + height / 110,
      }).fill(frond, (_x, _y, { under }) => flat(FRONDS, (turn > 20 ? 1.6 : 3) - under * 0.8));
  motif(scene, x + lean - 2, base - height + 1, "32.32 21.21", GOLD);
}

/** A flat-roofed house, whose beams stick out of its wall. @param {Picture} scene @param {number[]} plot */
function mudHouse(scene, [x, base, half, height], clay = ADOBE) {
  const side = `M${half} 0l5-2V${1 - height}l-5-1z`;
  const pen = builderAt(scene, x, base)
    .solid(side, clay[1])
    .solid(`M${-half} 0V${-height - 1}q2-3 4 1H${half - 4}q2-4 4-1V0z`, (column, y, spot) =>
      spot.under ? plaster(clay)(column, y, spot) : clay[4],
    );
  for (let beam = 3 - half; beam < half - 2; beam += 6)
    pen.fill(box(beam, 4 - height, 2, 2), WOOD[1]).shade(box(beam + 1, 6 - height, 2, 2), 0.25);
}

/** @type {Layer} */
function backStreets(scene) {
  const shaded = hazed(ADOBE, "#884c70", 0.6);
  for (const [x, half] of [
    [130, 146],
    [390, 36],
    [560, 90],
  ])
    battlemented(scene, [x, 121, half, 16], plaster(shaded));
  for (const x of [6, 44, 92, 136, 232, 510, 556, 604, 636]) {
    const height = 26 + Math.round(hash(x, 3) * 18);
    if (x % 3 === 2) builderAt(scene, x, 120 - height).solid("M-10 0a10 11 0 0 1 20 0z", ribbed(IVORY, 1));
    mudHouse(scene, [x, 120, 14, height], shaded);
    windows(scene, [x], 128 - height, LIT);
  }
  for (const palm of [
    [66, 126, 62, 6],
    [154, 128, 56, -5],
    [490, 128, 58, 6],
    [582, 126, 66, -7],
  ]) {
    datePalm(scene, palm);
    foliage(scene, [palm[0], palm[1] - 1, 8, 3], FRONDS);
  }
  for (const x of [26, 112, 532, 616]) {
    groundShadow(scene, [x, 132, 20]);
    mudHouse(scene, [x, 132, 19, 26]);
    door(scene, [x - 7, 132, 4, 14], TURQUOISE, ADOBE[4]);
    windows(scene, [x + 9], 119, LIT);
    awning(scene, [x + 9, 114, 8], [MADDER[3], IVORY[3]], 3);
  }
}

/** @type {Layer} */
function pool(scene) {
  for (const x of [292, 303, 331, 342]) foliage(scene, [x, 117, 7, 3], FRONDS);
  datePalm(scene, [296, 119, 42, -5]);
  datePalm(scene, [336, 119, 49, 4]);
  builderAt(scene, POOL, 128)
    .solid(oval(0, 1, 31, 9), IVORY[1])
    .fill(oval(0, -0.5, 31, 8.5), (x) => IVORY[x % 7 ? 3 : 2])
    .fill(oval(0, -1, 27, 6), (x, y) => {
      const ripple = noise(x / 4, y * 1.7);
      return ripple > Math.abs(x - POOL) / 8 - 0.4 ? "#fff0b0" : flat(TURQUOISE, 1.2 + (y - 121) / 7 + ripple * 0.7);
    });
}

/** @type {Layer} */
function caravanserai(scene) {
  groundShadow(scene, [196, 136, 24]);
  builderAt(scene, 188, 86).solid("M-10 0a10 10 0 0 1 20 0z", ribbed(IVORY, 1)).line("M0-11v-3", GOLD[2]);
  mudHouse(scene, [189, 110, 16, 24]);
  windows(scene, [181, 196], 95, { ...LIT, shutter: TURQUOISE[2] });
  mudHouse(scene, [193, 136, 23, 28]);
  windows(scene, [177, 208], 120, { ...LIT, lit: true });
  litDoorway(scene, [193, 136, 5, 16], TURQUOISE[2], lancet);
  sign(scene, [215, 88], "mug");
}

/** @type {Layer} */
function bazaar(scene) {
  groundShadow(scene, [254, 137, 22]);
  pennant(scene, [254, 94, 9], TURQUOISE.slice(2));
  builderAt(scene, 254, 111).solid(
    "M-20 0Q-6-5 0-18Q6-5 20 0z",
    (_x, _y, { across }) => (Math.floor(across * 7) % 2 ? GOLD : MADDER)[across < 0.6 ? 3 : 2],
  );
  stall(scene, [254, 137, 22], {
    wood: WOOD,
    stripes: [MADDER[3], GOLD[3]],
    wares: [WARES.jar, WARES.fruit, WARES.bottle],
  });
  builderAt(scene, 254, 131).solid(
    box(-12, 0, 24, 7),
    (x, y) => [TURQUOISE[2], MADDER[2], GOLD[3], MADDER[2]][(Math.abs((x % 8) - 4) + Math.abs(y - 134)) % 4],
  );
  plaque(scene, [254, 97], "purse");
}

/** @type {Layer} */
function sunTemple(scene) {
  /** @param {number} x @param {number} y */
  const tiles = (x, y) => ((x + y) % 4 && (x - y) % 4 ? TURQUOISE[2] : TURQUOISE[4]);
  groundShadow(scene, [381, 135, 25]);
  builderAt(scene, 381, 135)
    .solid(box(-13, -42, 26, 14), rounded(IVORY.slice(1)))
    .solid("M-13-42C-24-57-6-60 0-69C6-60 24-57 13-42z", ribbed(TURQUOISE, 7))
    .solid(box(-14, -43, 28, 2), rounded(GOLD.slice(1)))
    .solid(box(-24, -25, 48, 25), plaster(IVORY))
    .fill(box(-24, -24, 48, 3), tiles)
    .solid(box(-12, -34, 24, 34), IVORY[4])
    .fill(box(-10, -32, 20, 32), tiles);
  for (const x of [357, 405])
    builderAt(scene, x, 136)
      .solid(box(-2, -36, 4, 36), rounded(IVORY.slice(1)))
      .solid("M-3-36Q-6-41 0-46Q6-41 3-36z", rounded(GOLD.slice(1)));
  finial(scene, [381, 66]);
  windows(scene, [364, 397], 118, LIT);
  litDoorway(scene, [381, 135, 6, 23], IVORY[4], lancet);
}

/** @type {Layer} */
function caravanGate(scene) {
  const desert = snapshot(scene);
  groundShadow(scene, [446, 133, 24]);
  battlemented(scene, [446, 131, 20, 44], plaster(ADOBE));
  builderAt(scene, 446, 131)
    .solid(lancet(14, 37), (_x, y) => TURQUOISE[y % 4 ? 2 : 1])
    .solid(lancet(11, 33), desert)
    .fill(box(-12, 0, 24, 1), desert);
  for (const x of [425, 467]) {
    battlemented(scene, [x, 133, 5, 51], rounded(ADOBE.slice(1)));
    lantern(scene, [x, 106]);
  }
  // A camel waits outside.
  penAt(scene).fill(oval(444, 120, 7, 1), ADOBE[1]);
  motif(
    scene,
    438,
    109,
    "............00. .....11....0000 ....1111...00.. ..00121100.00.. .000111100000.. .00000000000... 0.00000000..... ..00....00..... ..0.0...0.0.... ..0.0...0.0.... .0..0...0..0...",
    [WOOD[1], MADDER[3], GOLD[3]],
  );
  plaque(scene, [446, 80], "arrow");
}

export default backdrop(
  {
    indoors: false,
    doors: { inn: [167, 74, 59, 64], shop: [229, 90, 52, 49], temple: [352, 60, 58, 77], gate: [417, 76, 57, 59] },
  },
  [sunset, dunes, backStreets, pool, caravanserai, bazaar, sunTemple, caravanGate],
);
