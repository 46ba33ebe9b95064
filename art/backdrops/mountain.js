// Dawn on a pass above the clouds, facing the peak that a star went clean through.
import { flat, hazed, ramp, tone } from "./parts/colour.js";
import { crazed, litter, patches, paving, PEBBLES, soil, TUFTS } from "./parts/ground.js";
import { boulder, craggy, peak, ridge } from "./parts/land.js";
import { fade, glow, sparkle } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { backdrop, disc, motif, penAt, WIDTH } from "./parts/pen.js";
import { pine } from "./parts/plants.js";
import { birds, cumulus, sky, stratus } from "./parts/sky.js";

/** @import { Layer } from "./parts/pen.js" */

const AIR = "#f0c8c0";
const FAR_ROCK = ramp("#484c84 #585c94 #94789c #b48ca0");
const SNOW = ramp("#8890c8 #a0a8d8 #f8d4cc #fff4e4");
const ROCK = ramp("#282840 #403c54 #605464 #887074 #c09c88");
const CLOUD = ramp("#a498c8 #ccb0d0 #f4d0d0 #fff0e0");
const NEEDLES = ramp("#182838 #28484c #587860");

/** @type {Layer} */
function dawn(scene) {
  sky(scene, ramp("#344c94 #5c84c0 #a4acd4 #f4c4bc #ffe8b8", 3), 98);
  for (const cloud of [
    [230, 62, 56, 3],
    [420, 64, 50, 3],
    [150, 30, 90, 5],
    [400, 26, 80, 6],
    [570, 48, 60, 4],
  ])
    stratus(scene, cloud, CLOUD.slice(1));
  for (let x = 0; x < WIDTH; x += 39)
    peak(scene, [x, 76 + hash(x, 9) * 12, 1.5, 8], hazed(FAR_ROCK, "#ccb8d0", 0.65), hazed(SNOW, AIR, 0.45));
}

/** @type {Layer} */
function piercedPeak(scene) {
  for (const summit of [
    [262, 78, 1.3, 10],
    [382, 74, 1.3, 12],
    [354, 66, 1, 16],
    [318, 55, 1.05, 22],
  ])
    peak(scene, summit, FAR_ROCK, SNOW);
  const [x, y] = [320, 81];
  const beyond = ramp("#f4c4bc #ffe0b4 #fff4cc");
  disc(scene, [x, y, 13, 12.5], (across, down, right, below) =>
    Math.hypot(right, below) + noise(across / 2, down / 2) * 0.1 < 0.92
      ? flat(ramp("#30305c #484078 #c08890 #f8b890"), 1.4 + right * 1.5 + below * 1.4)
      : undefined,
  );
  disc(scene, [x - 1, y - 1, 9], (across, down) => tone(beyond, (down - y + 9) / 7, across, down));
  glow(scene, [x - 3, y + 3, 16], "#fff4cc", 0.55);
  sparkle(scene, x - 4, y + 4, "#ffffff");
  birds(
    scene,
    [
      [276, 66],
      [285, 61],
    ],
    FAR_ROCK[0],
  );
}

/** @type {Layer} */
function cloudSea(scene) {
  fade(scene, 90, 106, CLOUD[1], 0.7);
  for (const [base, height] of [
    [108, 10],
    [118, 12],
  ])
    for (let x = base - 110; x < WIDTH + 30; x += 44) cumulus(scene, [x, base, 36, height + hash(x) * 5], CLOUD);
}

/** @type {Layer} */
function ledge(scene) {
  const stone = ramp("#242438 #3c384c #585060 #786870", 3);
  soil(scene, stone, patches, 0.4);
  paving(scene, stone, crazed(30, 0.5), 1.6);
  ridge(
    scene,
    (x) => 111 + rough(x / 12) * 3,
    (_x, _y, under) => (under ? stone[8] : ROCK[4]),
    114,
  );
  litter(scene, 190, PEBBLES, ramp("#202034 #a48c88"));
  litter(scene, 90, TUFTS, ramp("#283434 #8c9460"));
}

/** @type {Layer} */
function crags(scene) {
  for (const flip of [false, true]) {
    const face = craggy(
      ROCK,
      [11, 19],
      (x, y, across) =>
        (flip ? 3.1 - Math.min(1.8, across * 4) : 1.2 + across ** 3 * 1.3) - y / 260 + noise(x / 30, y / 30) * 0.5,
    );
    penAt(scene, flip ? WIDTH : 0, 116, { flip, size: flip ? 0.96 : 1 }).fill(
      "M0 1V-98L22-104L38-92L44-74L70-78L88-70L96-52L128-55L150-48L166-46L172-30L180-24L184-12L198-6L204 1L120 3z",
      (x, y, spot) => (spot.under < 2.5 + noise(x / 5) * 2.5 ? flat(SNOW, 3 - spot.under * 0.8) : face(x, y, spot)),
    );
  }
  for (const tree of [
    [206, 116, 32],
    [222, 115, 20],
    [440, 116, 36],
    [120, 62, 24],
    [104, 64, 16],
    [530, 66, 26],
    [40, 120, 54],
    [66, 119, 36],
    [600, 120, 50],
  ])
    pine(scene, tree, NEEDLES);
  for (const rock of [
    [190, 119, 8],
    [237, 116, 5],
    [456, 119, 7],
    [424, 116, 5],
    [130, 121, 10],
    [540, 121, 9],
  ])
    boulder(scene, rock, ROCK);
}

/** @type {Layer} */
function cairn(scene) {
  scene.rect(392, 82, 1, 22, ROCK[0]);
  for (const stone of [
    [388, 116, 6],
    [397, 116, 6],
    [392, 111, 6],
    [393, 106, 4],
  ])
    boulder(scene, stone, ROCK);
  const flags = ramp("#d84848 #f0c048 #3890b0 #58a068");
  for (let x = 393; x < 470; x++) {
    const y = 83 + Math.sin(((x - 393) / 77) * Math.PI) * 8;
    scene.set(x, y, ROCK[0]);
    if (x % 6 === 0) motif(scene, x, y + 1, "000 000 .000", [flags[(x / 6) % 4]]);
  }
}

export default backdrop({ indoors: false }, [dawn, piercedPeak, cloudSea, ledge, crags, cairn]);
