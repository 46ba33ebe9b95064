// The common room of an inn after dark: a bar, a hearth, the way to the beds, and stairs to a gallery.
import { M } from "../kit/materials.js";
import { box, fill, line, oval } from "../kit/parts.js";
import { arch, masonry } from "./parts/building.js";
import { flat, ramp, tone } from "./parts/colour.js";
import { craggy, rounded } from "./parts/land.js";
import { fade, glow } from "./parts/light.js";
import { area, backdrop, HORIZON, MIDDLE, motif, penAt, repeat, rows, WIDTH } from "./parts/pen.js";
import {
  barrel,
  bottle,
  crate,
  herbs,
  keg,
  loaf,
  prop,
  sack,
  shadow,
  shelf,
  stool,
  table,
  tankard,
} from "./parts/room-furniture.js";
import { candle, FIRE, gloom, lantern, logFire } from "./parts/room-lights.js";
import {
  beam,
  boards,
  BRASS,
  DARK_OAK,
  door,
  floorboards,
  IRON,
  leadedWindow,
  OAK,
  panelling,
  plaster,
  post,
  rug,
  timber,
} from "./parts/room-timber.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Ramp } from "./parts/colour.js" */
/** @import { Layer } from "./parts/pen.js" */

const LIMEWASH = ramp("#6c4440 #946450 #b88860 #d4a874", 2);
const STONE = ramp("#2c1c28 #50383c #745450 #987464 #bc987c #dcbc94");
const NIGHT = ramp("#141c48 #243870 #3c5c9c #7094c4");
const [RED, BLUE] = [ramp("#481828 #802838 #b84448 #e07868"), ramp("#202858 #344c88 #5078b4 #88acd8")];
/** The height of the gallery's floor. */
const GALLERY = 49;

/** @type {Layer} */
function walls(scene) {
  rows(scene, 0, HORIZON, plaster(LIMEWASH, 3.6));
  fade(scene, 72, GALLERY, DARK_OAK[1], 0.45);
  panelling(scene, [0, 96, WIDTH, 16], 12, DARK_OAK);
  timber(scene, [0, 94, WIDTH, 3], DARK_OAK);
  floorboards(scene, ramp("#24141c #40242a #603830 #84543a", 3));
  rug(scene, [362, 88, 72], ramp("#38182a #542030 #6c2834 #8c5040"));
  door(scene, [72, HORIZON, 13, 44]);
  for (const x of [22, 126, 600]) leadedWindow(scene, [x, 90, 9, 24], NIGHT);
}

/** @type {Layer} */
function gallery(scene) {
  for (const x of [50, 150, 240, 400, 520, 604]) door(scene, [x, GALLERY, 10, 36]);
  for (const x of [100, 196, 456]) leadedWindow(scene, [x, 30, 6, 16], NIGHT);
  for (const x of [46, 100, 152, 272, 572, 632]) post(scene, x, GALLERY + 7, HORIZON + 1);
  for (const [left, right] of [
    [0, 494],
    [540, WIDTH],
  ]) {
    for (let x = left + 2; x < right; x += 6) timber(scene, [x, 37, 3, 12], DARK_OAK);
    timber(scene, [left, 34, right - left, 4]);
  }
  // Quilts hang over the rail to air.
  for (const [index, x] of [116, 206, 424].entries())
    penAt(scene, x, 33).fill(box(0, 0, 22, 14), patchwork(index % 2 ? RED : BLUE));
  beam(scene, [0, GALLERY, WIDTH, 8]);
  for (let x = 8; x < WIDTH; x += 26) timber(scene, [x, GALLERY + 2, 5, 5]);
  beam(scene, [0, 0, WIDTH, 7]);
}

/** @param {Ramp} dye @returns {import("./parts/pen.js").Shader} */
const patchwork =
  (dye) =>
  (x, y, { under }) =>
    flat(dye, (((x >> 2) + Math.floor(y / 3)) % 2) + (under < 3 ? 2 : 1));

/** @param {Picture} scene @param {number} left @param {number} base @param {Ramp} dye */
function bed(scene, left, base, dye) {
  shadow(scene, left + 17, base, 19);
  penAt(scene, left, base)
    .fill(box(2, -11, 30, 8), "#d8c8c0")
    .fill(oval(7, -11, 4.5, 2.6), "#fff4e4")
    .fill("M12-12Q22-13 32-11V-2H12z", patchwork(dye))
    .fill(box(11, -12, 3, 10), "#f4e8dc");
  timber(scene, [left, base - 18, 3, 18]);
  timber(scene, [left + 31, base - 14, 3, 14]);
}

/** @type {Layer} */
function bedroom(scene) {
  const pen = penAt(scene, 396, HORIZON);
  pen
    .fill("M-33 0V-40Q-33-52 0-52T33-40V0z", DARK_OAK[0])
    .fill("M-32 0V-40Q-32-51 0-51T32-40V0z", DARK_OAK[4])
    .fill("M-29 0V-39Q-29-48 0-48T29-39V0z", boards(ramp("#1c1830 #2c2848 #403c60 #545078"), 6, 1.8))
    .fill(box(-29, -15, 58, 15), (x, y) => tone(DARK_OAK, 1 + (y - 97) / 7, x, y));
  leadedWindow(scene, [402, 82, 5, 12], NIGHT);
  bed(scene, 388, 100, BLUE);
  bed(scene, 374, 110, RED);
  candle(scene, 383, 84);
  shelf(scene, 378, 84, 11);
  for (const flip of [false, true])
    penAt(scene, 396, HORIZON, { flip })
      .fill("M-29-39Q-28-46-12-48Q-15-34-26-24Q-23-12-24-1H-29z", (x, y) =>
        flat(RED, 1.2 + Math.sin(x * 1.5 + y * (flip ? -0.3 : 0.3))),
      )
      .fill(box(-29, -25, 4, 2), BRASS[2]);
}

/** @type {Layer} */
function stairs(scene) {
  const [foot, base, count] = [432, 119, 14];
  const flight = `M0 0${repeat(count, () => "v-5h6")}h24V0z`;
  shadow(scene, foot + 54, base, 60);
  penAt(scene, foot, base)
    .fill(flight, boards(OAK, 6, 1.7))
    .line("M8-1L86-66", DARK_OAK[1], 3);
  door(scene, [508, base, 9, 28], DARK_OAK);
  for (let step = 0; step < count; step++) {
    const [x, y] = [foot + step * 6, base - 5 - step * 5];
    timber(scene, [x + 2, y - 14, 2, 14], DARK_OAK);
    timber(scene, [x, y + 2, 7, 4]);
    timber(scene, [x - 1, y, 9, 3]);
  }
  timber(scene, [514, GALLERY, 27, 4]);
  penAt(scene, foot, base).line("M1-18L84-87", OAK[0], 4).line("M1-18L84-87", OAK[4], 2);
  timber(scene, [foot - 2, base - 22, 5, 22]);
  for (const x of [514, 538]) timber(scene, [x, 28, 5, x === 514 ? 22 : 91]);
  penAt(scene, foot, base).fill(oval(0.5, -24, 3), rounded(OAK));
}

/** @type {Layer} */
function hearth(scene) {
  const pen = penAt(scene, MIDDLE, 115);
  const chimney = "M-36 0V-42L-27-62V-115H27V-62L36-42V0z";
  pen
    .line(chimney, STONE[0], 2)
    .fill(
      chimney,
      craggy(STONE, [9, 6], (_x, y, across) => 2.2 + y / 100 - Math.abs(across - 0.4) * 1.4),
    )
    .fill(
      "M-27 0V-22Q-26-36 0-36T27-22V0z",
      masonry(STONE, [5, 7], () => 4),
    )
    .fill(
      "M-22 0V-20Q-21-31 0-31T22-20V0z",
      masonry(ramp("#140a14 #301420 #602020 #983820"), [6, 3], (x, y) => 3.2 - Math.hypot(x - MIDDLE, y - 112) / 9),
    )
    .fill(
      "M-38 0H38L42 5H-42z",
      masonry(STONE, [12, 6], () => 4),
    )
    .fill(box(-42, 5, 84, 2), STONE[1]);
  for (const side of [-1, 1]) logFire(scene, [MIDDLE + side * 10, 113, 15]);
  logFire(scene, [MIDDLE, 113, 26]);
  pen.line("M-19-1H18M-19 0V-8M18 0V-8", IRON[0], 2);
  beam(scene, [MIDDLE - 40, 73, 80, 5], OAK);
  for (const x of [304, 320, 336]) {
    const radius = x === MIDDLE ? 7 : 5;
    penAt(scene, x, 73 - radius)
      .fill(oval(0, 0, radius + 1), STONE[0])
      .fill(oval(0, 0, radius), rounded(BRASS))
      .fill(oval(0, 0, radius - 2), BRASS[0])
      .fill(oval(0.5, 0.5, radius - 2.4), BRASS[1]);
  }
  for (const x of [286, 291, 351]) candle(scene, x, 73, 4 + (x % 2) * 2);
  for (const flip of [false, true])
    penAt(scene, MIDDLE, 40, { flip }).line("M2-2Q16-5 17-20M8-4L6-13M13-8L21-11M16-14L11-20", "#e8d4ac", 2);
  penAt(scene, MIDDLE, 44)
    .fill(arch(5, 10), OAK[1])
    .fill(oval(0, -5, 3, 3.5), OAK[4]);
}

/** @type {Layer} */
function bar(scene) {
  area(scene, [156, 57, 268, 96], boards(DARK_OAK, 7, 1.8));
  for (const [x, y] of [
    [170, 101],
    [190, 101],
    [180, 84],
  ])
    keg(scene, x, y, 10);
  for (const y of [72, 87]) shelf(scene, 206, y, 58);
  for (let index = 0; index < 8; index++)
    bottle(
      scene,
      211 + index * 7,
      72,
      index % 3 ? 1 : 4,
      ["#489058", "#b06830", "#983848"][(index * 2 + (index >> 2)) % 3],
    );
  for (let x = 212; x < 262; x += 9) tankard(scene, x, 87);
  shadow(scene, 208, 121, 58);
  panelling(scene, [154, 105, 106, 17], 15, OAK);
  beam(scene, [151, 101, 112, 5], OAK);
  tankard(scene, 216, 102);
  loaf(scene, 244, 102);
  for (const x of [176, 204, 232]) stool(scene, x, 131);
  herbs(scene, 197, 57, "#688840");
  herbs(scene, 162, 57, "#c89848");
}

const cat = [
  fill(oval(9, 7, 7.5, 4), [26, 80, 56]),
  line("M5 4v2M8 3.5v2.5M11 4v2", [26, 80, 56], 1, { tone: 1 }),
  fill("M12 8V2L15 4H17L20 2V8Q19 11 16 11T12 8", [26, 80, 60], { edge: true }),
  line("M2 8Q4 11 10 10", M.cream, 2),
  fill(box(13, 7, 2, 1) + box(17, 7, 2, 1), M.ink, { tone: 2 }),
];

/** @type {Layer} */
function furniture(scene) {
  barrel(scene, 556, 121);
  crate(scene, 626, 120, 9);
  sack(scene, 570, 123);
  barrel(scene, 138, 120);
  for (const [x, y] of [
    [440, 141],
    [34, 134],
    [116, 141],
    [590, 140],
  ]) {
    for (const side of [-27, 27]) stool(scene, x + side, y);
    table(scene, x, y);
    tankard(scene, x - 10, y - 14);
    loaf(scene, x + 10, y - 13);
    candle(scene, x - 1, y - 15);
  }
  // Split logs, stacked end on.
  for (const [x, y] of [
    [266, 114],
    [272, 114],
    [278, 114],
    [269, 109],
    [275, 109],
    [272, 104],
  ])
    motif(scene, x - 2, y, ".0000. 044450 043340 044440 .0000.", OAK);
  shadow(scene, 346, 129, 11);
  prop(scene, [346, 131, 22, 12], cat);
}

/** @type {Layer} */
function lamplight(scene) {
  gloom(
    scene,
    [
      [MIDDLE, 112, 280, 140],
      [100, 90, 110, 70],
      [570, 90, 100, 70],
    ],
    "#180c20",
    0.48,
  );
  glow(scene, [MIDDLE, 108, 60, 44], FIRE[2], 0.25);
  glow(scene, [MIDDLE, 130, 100, 22], FIRE[2], 0.22);
  for (const x of [100, 272, 556]) lantern(scene, x, 63, 57);
  for (const x of [170, 480]) lantern(scene, x, 14, 7);
}

export default backdrop({ indoors: true }, [walls, gallery, bedroom, stairs, hearth, bar, furniture, lamplight]);
