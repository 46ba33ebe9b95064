// Dawn on a pass above the clouds, facing the peak that a star went clean through.
import { bunting } from "./parts/building.js";
import { flat, hazed, ramp } from "./parts/colour.js";
import { crazed, drifts, litter, patches, paving, PEBBLES, soil, TUFTS } from "./parts/ground.js";
import { boulder, craggy, peak, ridge } from "./parts/land.js";
import { fade, glow } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { backdrop, disc, penAt, snapshot, WIDTH } from "./parts/pen.js";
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
  glow(scene, [320, 84, 20], "#fff0c0", 0.7);
  disc(scene, [320, 84, 5], () => "#fffff0");
  stratus(scene, [324, 78, 22, 1.5], CLOUD.slice(1));
  for (let x = 0; x < WIDTH; x += 39)
    peak(
      scene,
      [x, Math.abs(x - 320) < 40 ? 90 : 76 + hash(x, 9) * 12, 1.5, 8],
      hazed(FAR_ROCK, "#ccb8d0", 0.65),
      hazed(SNOW, AIR, 0.45),
    );
}

/** @type {Layer} */
function piercedPeak(scene) {
  const beyond = snapshot(scene);
  for (const summit of [
    [246, 80, 1.4, 9],
    [396, 76, 1.3, 11],
  ])
    peak(scene, summit, hazed(FAR_ROCK, AIR, 0.25), SNOW);
  for (const summit of [
    [346, 62, 1, 14],
    [316, 55, 1.25, 17],
    [288, 72, 1, 9],
  ])
    peak(scene, summit, FAR_ROCK, SNOW);
  penAt(scene, 322, 82)
    .line("M12-6l5-1l3-5M13 6l6 3l2 5M-13-4l-5-1l-2-4M-8 10l-3 5M2-12l1-5", "#383868")
    .fill(
      "M-15-2L-11-9L-3-13L6-12L13-7L16 2L12 10L3 14L-7 12L-13 6z",
      craggy(ramp("#282850 #383868 #705880 #d09490"), [4, 4], (x, y) => 0.9 + (x - 322) / 14 + (y - 82) / 9),
    )
    .fill("M-13-1L-10-7L-7-7L-3-11L0-8L5-10L10-5L12 1L9 4L8 8L1 10L-6 9L-8 5L-12 4z", beyond);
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
    [110, 6],
    [119, 8],
  ])
    for (let x = base - 110; x < WIDTH + 30; x += 44) cumulus(scene, [x, base, 36, height + hash(x) * 5], CLOUD);
}

/** @type {Layer} */
function ledge(scene) {
  const stone = ramp("#242440 #40384f #645060 #906c6c", 3);
  soil(scene, stone, patches, 0.4);
  paving(scene, stone, crazed(30, 0.3), 2);
  drifts(
    scene,
    ramp("#444874 #5c608c #7c78a0 #b09cb4", 3),
    (east, north) => rough(east / 46, north / 24) - 0.52 + Math.min(0.45, Math.abs(east) / 520),
  );
  glow(scene, [320, 118, 90, 22], "#ffc898", 0.25);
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
    [444, 116, 22],
    [120, 65, 24],
    [104, 66, 16],
    [530, 69, 26],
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
  scene.rect(392, 86, 1, 18, ROCK[0]);
  for (const stone of [
    [388, 116, 6],
    [397, 116, 6],
    [392, 111, 6],
    [393, 106, 4],
  ])
    boulder(scene, stone, ROCK);
  bunting(scene, [393, 476, 87], ROCK[0], ramp("#d84848 #f0c048 #3890b0 #58a068"));
}

export default backdrop({ indoors: false }, [dawn, piercedPeak, cloudSea, ledge, crags, cairn]);
