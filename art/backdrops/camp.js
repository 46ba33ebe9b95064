// A night's halt beside the road, with the tent pitched and the pot on.
import { M } from "../kit/materials.js";
import { box, fill, line, oval } from "../kit/parts.js";
import { flat, hazed, ramp, tone } from "./parts/colour.js";
import { litter, PEBBLES, soil, TUFTS } from "./parts/ground.js";
import { boulder, peak, ridge, rounded } from "./parts/land.js";
import { glow, mist, motes, tint, wash } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { area, backdrop, disc, HEIGHT, HORIZON, motif, penAt, rows, WIDTH } from "./parts/pen.js";
import { foliage, pine } from "./parts/plants.js";
import { prop, sack, shadow } from "./parts/room-furniture.js";
import { FIRE, gloom, lantern, logFire } from "./parts/room-lights.js";
import { DARK_OAK, IRON, OAK, timber } from "./parts/room-timber.js";
import { meteor, moon, sky, stars, stratus } from "./parts/sky.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const NEEDLES = ramp("#0a1424 #122838 #1e4048");
const CANVAS = ramp("#302c48 #544c60 #88706c #c09c78 #ecc890");
const ROCK = ramp("#141428 #2c2c44 #484458 #746468 #a88c78");
const [FIRE_X, FIRE_Y] = [326, 131];

/** @type {Layer} */
function night(scene) {
  sky(scene, ramp("#080c28 #142050 #284078 #4c6c98", 3), 104);
  stars(scene, 380, 92, "#dce8ff");
  moon(scene, [404, 70, 10], ramp("#a8b8d8 #d4e0ec #fcfce8"));
  for (const cloud of [
    [432, 79, 40, 3],
    [220, 36, 70, 4],
    [500, 24, 60, 4],
  ])
    stratus(scene, cloud, ramp("#24386c #3c548c #7088b4"));
  meteor(scene, [286, 68, 28], "#c8e8ff");
  for (let x = 30; x < WIDTH; x += 66)
    peak(
      scene,
      [x, 82 + hash(x, 2) * 9, 1.8, 5],
      ramp("#283864 #2c406c #344c78 #3c5480"),
      ramp("#445c8c #4c6494 #6c88b0 #7c98bc"),
    );
  ridge(
    scene,
    (x) => 103 + noise(x / 50) * 4,
    () => "#1e3454",
  );
  for (let x = 0; x < WIDTH; x += 5)
    if (Math.abs(x - 410) > 22) pine(scene, [x, 114, 12 + hash(x) * 11], hazed(NEEDLES, "#284068", 0.25));
}

/** @type {Layer} */
function roadside(scene) {
  soil(scene, ramp("#0c1424 #142830 #20403c #305448", 3), undefined, 0.9);
  const dirt = ramp("#1c1c2c #302c3c #48404c #60586c", 2);
  rows(scene, HORIZON, HEIGHT, (x, y) => {
    const near = y - HORIZON;
    const road = (x - 410 - Math.sin(near / 17) * 34 + near * 0.7) / (5 + near * 0.95);
    const clearing = Math.hypot((x - FIRE_X + 10) / 84, (y - FIRE_Y - 2) / 13);
    if (Math.min(Math.abs(road), clearing) + rough(x / 7, y / 2) * 0.22 > 1) return undefined;
    const rut = Math.abs(Math.abs(road) - 0.45) < 0.08 ? -0.8 : 0;
    return tone(dirt, 4.6 - near / 48 + rut + rough(x / 12, y / 2.5) * 0.8, x, y);
  });
  litter(scene, 170, TUFTS, ramp("#0c1820 #406850"));
  litter(scene, 50, PEBBLES, ramp("#141424 #706878"));
  mist(scene, 112, 6, "#5878a0", 0.25);
}

/** @type {Layer} */
function wood(scene) {
  for (const [x, height] of [
    [214, 50],
    [110, 80],
    [50, 92],
    [186, 62],
    [150, 96],
    [80, 112],
    [14, 120],
    [468, 52],
    [530, 76],
    [498, 90],
    [600, 96],
    [564, 116],
    [630, 124],
  ])
    pine(scene, [x, 113 + height / 14, height], NEEDLES);
  for (const x of [30, 96, 128, 172, 484, 546, 612]) foliage(scene, [x, 118, 13, 6], NEEDLES);
  motes(scene, 34, [92, 134], "#d0f078");
  gloom(scene, [[FIRE_X, 110, 330, 130]], "#080c20", 0.4);
  glow(scene, [FIRE_X, FIRE_Y + 2, 140, 36], FIRE[2], 0.42);
}

/** @type {Layer} */
function tent(scene) {
  penAt(scene, 258, 129).fill("M28 0L-26 3L-84-3L-62-9z", wash(scene, "#080c20", 0.45));
  const panels = ramp(CANVAS.join(" "), 2);
  const outline = "M-62-7L-38-41Q-18-37 0-43L28 0H-26z";
  penAt(scene, 258, 129)
    .line("M0-43L42 2M-38-41L-76-3", CANVAS[2])
    .line("M42 3l1-4M-76-2l-1-4", OAK[3], 2)
    .line(outline, DARK_OAK[0], 2)
    .fill(outline, (_x, _y, { across }) =>
      flat(panels, 1.4 + Math.floor(across * 5) * 0.9 + ((across * 5) % 1 < 0.12 ? -1 : 0)),
    )
    .fill("M-58-12L-62-7L-26 0L-22-6z", "#68303c")
    .fill("M-36-25l7 1l-4 7l-7-1z", "#48606c")
    .fill("M0-43Q10-20 28 0H-26Q-10-20 0-43", (x, y) => tone(CANVAS, 3.2 + (x - 250) / 40 + (y - 112) / 50, x, y))
    .fill("M0-34Q4-14 15 0H-14Q-3-14 0-34", (x, y) => tone(ramp("#1c1020 #38202c #603430"), (y - 108) / 10, x, y))
    .fill("M-9 0Q-9-5-3-5H5Q9-4 9 0z", (_x, _y, { under }) => (under ? "#386080" : "#68a0b0"))
    .fill("M0-34Q-3-14-14 0L-16-12Q-6-19 0-34M0-34Q4-14 15 0L17-12Q7-19 0-34", CANVAS[2])
    .line("M0-42V-52M-38-41V-45", OAK[3], 2)
    .fill("M1-52Q6-52 12-49Q6-48 1-46z", "#d05048");
}

/** A felled trunk to sit on. @param {Picture} scene @param {number} x @param {number} y */
function log(scene, x, y) {
  shadow(scene, x + 2, y, 22);
  penAt(scene, x, y)
    .fill("M-17-9L17-8Q22-4 17 1L-17 0z", (across, down, { under }) =>
      flat(OAK, 3.4 - under / 2.8 + noise(across / 6, down * 1.4) * 0.8),
    )
    .fill(oval(-17, -4.5, 3.5, 4.5), OAK[5])
    .fill(oval(-17, -4.5, 1.6, 2.2), OAK[3]);
}

const pack = [
  fill("M2 8H16L17 18Q9 20 1 18z", [22, 46, 40]),
  fill("M2 8H16L15 13H3z", [26, 50, 48], { edge: true }),
  line("M4 5H14", [150, 30, 40], 6),
  line("M5.5 2V15M12.5 2V15", M.leather, 1),
  fill(box(5, 13, 1, 2) + box(12, 13, 1, 2), M.gold, { tone: 4 }),
];

/** @type {Layer} */
function belongings(scene) {
  log(scene, 374, 127);
  shadow(scene, 398, 129, 9);
  sack(scene, 399, 129);
  shadow(scene, 203, 135, 11);
  prop(scene, [202, 136, 18, 21], pack);
  boulder(scene, [174, 132, 9], ROCK);
  boulder(scene, [474, 130, 7], ROCK);
  // A fingerpost, where the road goes on.
  shadow(scene, 452, 125, 7);
  timber(scene, [450, 92, 4, 34], DARK_OAK);
  for (const flip of [false, true])
    penAt(scene, 452, flip ? 102 : 95, { flip, turn: -5 })
      .line("M-7 0H10L13 2L10 4H-7z", DARK_OAK[0], 2)
      .fill("M-7 0H10L13 2L10 4H-7z", (_x, _y, { under }) => OAK[under ? 3 : 4]);
  lantern(scene, 441, 109, 106);
}

/** @type {Layer} */
function campfire(scene) {
  const smoke = tint(scene, "#98a0c0", 0.3, 3);
  area(scene, [290, 10, 390, 104], (x, y) => {
    const risen = 104 - y;
    const off = Math.abs(x - FIRE_X - Math.sin(risen / 10) * 4 - risen * 0.25) / (3 + risen / 8);
    return smoke(x, y, (1 - off + rough(x / 6, y / 6) * 0.4) * (1.1 - risen / 90));
  });
  glow(scene, [FIRE_X, FIRE_Y - 10, 44, 36], FIRE[2], 0.4);
  disc(scene, [FIRE_X, FIRE_Y, 14, 3.5], (x, y) => FIRE[hash(x, y) > 0.7 ? 2 : 0]);
  logFire(scene, [FIRE_X, FIRE_Y, 22]);
  penAt(scene, FIRE_X, FIRE_Y)
    .line("M-18 0L2-39M18 0L-2-39", OAK[1], 2)
    .line("M-17 0L2-38M16 0L-3-38", OAK[4])
    .line("M0-35V-29M-5-24Q0-33 4-24", IRON[0])
    .fill("M-6-24H6Q8-16 0-16T-6-24", rounded(IRON.slice(0, 3)))
    .fill(oval(0, -24, 6, 1.2), "#e8b868");
  for (let stone = 0; stone < 6; stone++)
    motif(
      scene,
      FIRE_X - 17 + stone * 5.6,
      FIRE_Y - 2 + Math.sin((stone * Math.PI) / 5) * 4,
      ".4443. 332221 221110 .0000.",
      ROCK,
    );
}

export default backdrop({ indoors: false }, [night, roadside, wood, tent, belongings, campfire]);
