// A works where star-iron is smelted, in a blast furnace that is never let go out.
import { box, oval } from "../kit/parts.js";
import { arch, chain, masonry, spokes } from "./parts/building.js";
import { flat, hazed, ramp, tone } from "./parts/colour.js";
import { litter, paving, PEBBLES, sample, slabs } from "./parts/ground.js";
import { rounded } from "./parts/land.js";
import { fade, glow, motes, wash } from "./parts/light.js";
import { noise, rough } from "./parts/noise.js";
import { backdrop, HEIGHT, MIDDLE, motif, penAt, repeat, rows, WIDTH } from "./parts/pen.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Ramp } from "./parts/colour.js" */
/** @import { ColourAt, Layer } from "./parts/pen.js" */

const BRICK = ramp("#180c18 #2c141c #482020 #6c3024 #98482c");
const IRON = ramp("#140e18 #28202c #403440 #605058 #90746c");
const BRASS = ramp("#3c201c #70401f #a86c30 #e0a850");
const MELT = ramp("#8c1c1c #d8401c #f88424 #ffc848 #fff4b8");

/** @type {ColourAt} */
const pouring = (x, y) => flat(MELT, 3.1 + noise(x / 1.3, y / 6) * 1.2);

/** @param {Picture} scene @param {number[]} wheel Its middle and radius. @param {Ramp} colours Four. */
function gear(scene, [x, y, radius], colours) {
  const teeth = Math.round(radius * 0.65);
  for (const [shift, colour] of [colours[0], colours[3], colours[1]].entries()) {
    const [left, top] = [x + [1, -1, 0][shift], y + [1, -1, 0][shift]];
    for (let tooth = 0; tooth < teeth; tooth++)
      penAt(scene, left, top, { turn: (tooth * 360) / teeth }).fill(`M-3 ${1 - radius}l1-5h4l1 5z`, colour);
    penAt(scene, left, top)
      .fill(oval(0, 0, radius) + oval(0, 0, radius * 0.7), colour)
      .line(spokes(6, 0, radius * 0.75), colour, 2 + Math.floor(radius / 14));
  }
  penAt(scene, x, y)
    .fill(oval(0, 0, radius / 4), rounded(colours))
    .fill(oval(0, 0, 1.4), colours[0]);
}

/** @param {Picture} scene @param {string} path @param {number} width @param {Ramp} colours */
function pipe(scene, path, width, colours) {
  penAt(scene)
    .line(path, colours[0], width + 2)
    .line(path, colours[1], width);
  penAt(scene, -1, -1)
    .line(path, colours[2], width / 2)
    .line(path, colours[3]);
}

/** @type {Layer} */
function hall(scene) {
  rows(
    scene,
    0,
    112,
    masonry(BRICK, [10, 5], (x, y) => 0.5 + (y / 112) ** 2 * 2.3 - Math.abs(x - MIDDLE) / 500),
  );
  const smoke = ramp("#381420 #70241f #b84824 #e88030", 2);
  for (const x of [40, 136, 232, 408, 504, 600])
    penAt(scene, x, 106)
      .fill(
        arch(29, 52),
        masonry(BRICK, [4, 5], () => 3),
      )
      .fill(arch(25, 48), (across, y) => tone(smoke, (y - 58) / 8 + rough(across / 12, y / 6), across, y))
      .fill("M-24 0V-14h3V-28h4V-14h5v5h18V-20h3V-32h3V-20h5v8h7V0zM-24-22h48v1h-48z", "#60201f");
  for (const wheel of [
    [184, 74, 19],
    [456, 76, 17],
    [88, 62, 24],
    [552, 58, 26],
  ])
    gear(scene, wheel, hazed(BRASS, BRICK[1], 0.2));
  for (const wheel of [
    [158, 96, 11],
    [483, 95, 11],
    [62, 92, 12],
  ])
    gear(scene, wheel, IRON.slice(0, 4));
  for (const y of [14, 40])
    penAt(scene, 0, y)
      .line(
        repeat(40, (bay) => `M${bay * 16} 0l8 9l8-9`),
        IRON[2],
      )
      .fill(box(0, -2, WIDTH, 3) + box(0, 9, WIDTH, 3), (_x, _y, { under }) => [IRON[2], IRON[1], BRICK[3]][under]);
}

/** @type {Layer} */
function plumbing(scene) {
  for (const path of [
    "M292 72H276Q268 72 268 64V0",
    "M348 72H364Q372 72 372 64V0",
    "M0 30H112Q120 30 120 38V106",
    "M640 28H528Q520 28 520 36V106",
  ])
    pipe(scene, path, 6, BRASS);
  for (const [x, y] of [
    [268, 60],
    [372, 60],
    [268, 30],
    [372, 30],
    [120, 70],
    [520, 70],
    [120, 98],
    [520, 98],
  ])
    penAt(scene, x, y).fill(box(-5, 0, 10, 3), rounded(IRON.slice(1)));
  for (const x of [120, 520])
    penAt(scene, x, 84)
      .fill(oval(0, 0, 6), BRASS[2])
      .fill(oval(0, 0, 4.5), "#e8d4b0")
      .line("M0 0l2-3", MELT[0]);
  for (const hook of [
    [204, 0, 62],
    [440, 0, 56],
    [24, 0, 76],
    [620, 0, 70],
    [150, 0, 58],
  ])
    chain(scene, hook, [IRON[1], IRON[4]]);
}

/** @type {Layer} */
function floor(scene) {
  const plates = ramp("#14101c #282028 #3c2e34 #54403c", 3);
  const [wide, deep] = [44, 40];
  paving(scene, plates, slabs(wide, deep, 0), 1.2);
  /** @param {number} along @param {number} span */
  const inset = (along, span) => Math.abs((((along % span) + span) % span) - span / 2) - span / 2 + 5;
  const rivet = wash(scene, IRON[4], 0.3);
  rows(scene, 124, HEIGHT, (x, y) =>
    sample((east, north) => Math.hypot(inset(east, wide), inset(north, deep) / 1.3), x, y) < 1.25
      ? rivet(x, y)
      : undefined,
  );
  litter(scene, 60, PEBBLES, [IRON[0], IRON[3]]);
  litter(scene, 36, ["1", "10"], [MELT[0], MELT[2]], { top: 120 });
  fade(scene, 140, 114, MELT[1], 0.22);
  glow(scene, [MIDDLE, 120, 90, 22], MELT[2], 0.3);
}

/** @type {Layer} */
function channel(scene) {
  fade(scene, 88, 107, MELT[1], 0.35);
  rows(scene, 106, 113, (x, y) => flat(MELT, 1.2 + (y - 106) / 4 + rough(x / 8, y / 1.4) * 1.6));
  rows(scene, 113, 118, (x, y) =>
    x % 24 === 0
      ? IRON[0]
      : y === 115 && x % 6 === 3
        ? IRON[4]
        : [BRASS[2], IRON[2], IRON[1], IRON[1], IRON[0]][y - 113],
  );
  for (const x of [232, 408]) {
    const side = Math.sign(MIDDLE - x);
    chain(scene, [x, 0, 66], [IRON[1], IRON[3]]);
    glow(scene, [x + side * 15, 96, 20, 26], MELT[2], 0.4);
    penAt(scene, x, 78, { flip: side < 0 }).line("M9-2Q16 0 15 30", pouring, 3);
    penAt(scene, x, 76, { turn: side * 38 })
      .fill("M-10-7H10Q11 9 0 10Q-11 9-10-7", rounded(IRON.slice(0, 4)))
      .fill(oval(0, -7, 11, 3), IRON[3])
      .fill(oval(side, -7, 9, 1.8), MELT[3]);
    penAt(scene, x, 76)
      .line("M0-12V0", IRON[0], 2)
      .fill(oval(0, 1, 2), BRASS[2]);
    motif(scene, x + side * 15 - 4, 103, "0.......0 ..0...0.. .0.111.0. ..11111..", MELT.slice(3));
  }
}

/** @type {Layer} */
function furnace(scene) {
  const pen = penAt(scene, MIDDLE, 112);
  const plating = rounded(IRON, (x, y) => (y % 14 === 0 ? -1.6 : y % 14 === 2 && x % 4 === 0 ? 0.8 : -0.7));
  pen
    .fill(box(-13, -112, 26, 62), plating)
    .line("M-38 0L-34-32Q-30-54 0-55Q30-54 34-32L38 0", IRON[0], 2)
    .fill("M-38 0L-34-32Q-30-54 0-55Q30-54 34-32L38 0z", plating)
    .fill(box(-16, -57, 32, 4), rounded(BRASS))
    .fill("M-28 0V-16Q-27-28 0-28Q27-28 28-16V0z", rounded(BRASS))
    .fill("M-25 0V-15Q-24-25 0-25Q24-25 25-15V0z", (x, y) =>
      tone(MELT, 4.6 - Math.hypot((x - MIDDLE) / 11, (y - 110) / 7) + noise(x / 2.5, y / 8) * 0.9, x, y),
    )
    .fill(box(-25, -13, 50, 2) + repeat(7, (bar) => box(bar * 6 - 19, -25, 2, 25)), IRON[1])
    .fill(box(-33, -35, 66, 3), rounded(BRASS))
    .fill(oval(0, -44, 6), BRASS[2])
    .fill(oval(0, -44, 4.5), "#e8d4b0")
    .line("M0-44l3-2", MELT[0])
    .line(`M27-52V0M33-52V0${repeat(12, (rung) => `M27 ${rung * 4 - 48}h6`)}`, IRON[4]);
  glow(scene, [MIDDLE, 104, 54, 28], MELT[2], 0.25);
  motes(scene, 110, [30, 110], MELT[3]);
}

export default backdrop({ indoors: true }, [hall, plumbing, floor, channel, furnace]);
