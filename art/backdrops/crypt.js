// A vault of the old dead, lit by cold fire. The tomb in the middle has been opened from within.
import { box, oval } from "../kit/parts.js";
import { arch, chain, column, flame, masonry, spokes, steps } from "./parts/building.js";
import { flat, ramp, tone } from "./parts/colour.js";
import { litter, paving, PEBBLES, slabs } from "./parts/ground.js";
import { rounded } from "./parts/land.js";
import { fade, glow, mist, motes, wash } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { backdrop, MIDDLE, motif, penAt, repeat, rows } from "./parts/pen.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const STONE = ramp("#0c0a18 #1c182c #2c2840 #443c58 #605874 #888098");
const BONE = ramp("#0c0a18 #70686c #b0a898");
const GHOST = ramp("#189870 #58e8a0 #dcffd8");
const SKULL = ".2221. 222221 202021 222211 .2121.";
const BAYS = [32, 124, 216, 424, 516, 608];

/** @param {Picture} scene @param {number} x @param {number} y @param {number} height */
function candle(scene, x, y, height) {
  glow(scene, [x + 1, y - height - 2, 9], "#f8a850", 0.3);
  scene.rect(x, y - height, 1, height, "#d8c8a8").rect(x + 1, y - height, 1, height, "#988078");
  motif(scene, x, y - height - 3, "0 1 1", ["#f08838", "#fff0a8"]);
}

/** @type {Layer} */
function ossuary(scene) {
  rows(
    scene,
    0,
    112,
    masonry(STONE, [14, 7], (x, y) => 1.2 + y / 90 + rough(x / 24, y / 24) * 0.6),
  );
  for (const x of BAYS) {
    penAt(scene, x, 108)
      .fill(arch(32, 56), STONE[3])
      .fill(arch(27, 51), STONE[0])
      .fill(
        arch(25, 49),
        masonry(STONE, [8, 4], () => 1),
      );
    penAt(scene, x, 84).line(spokes(11, 28, 32, Math.PI), STONE[1]);
    for (const [shelf, y] of [78, 92, 106].entries()) {
      const count = shelf ? 7 : 5;
      for (let place = 0; place < count; place++) {
        const [left, luck] = [x - Math.floor(count * 3.5) + place * 7, hash(x + place, y)];
        if (luck > 0.3) motif(scene, left, y - 5, SKULL, BONE);
        if (luck > 0.6 && place % (count - 1)) motif(scene, left + 2, y - 10, SKULL, [BONE[0], STONE[3], BONE[1]]);
        if (luck > 0.9) motif(scene, left + 1, y - 3, "0.0", [GHOST[1]]);
        if (luck < 0.12) candle(scene, left + 2, y, 4);
      }
      scene.rect(x - 26, y, 52, 1, STONE[4]).rect(x - 26, y + 1, 52, 1, STONE[2]);
    }
  }
}

/** @type {Layer} */
function vaulting(scene) {
  for (const x of [-14, 78, 170, 470, 562, 654]) {
    const ribs = "M0 0Q2-34 46-50M0 0Q-2-34-46-50M0 0V-60";
    penAt(scene, x, 54).line(ribs, STONE[0], 7).line(ribs, STONE[2], 5).line(ribs, STONE[3]);
    column(scene, [x, 116, 7, 62], STONE.slice(0, 5));
  }
  for (const hook of [
    [124, 0, 40],
    [516, 0, 46],
    [250, 0, 62],
    [388, 0, 56],
    [320, 0, 26],
  ])
    chain(scene, hook, [STONE[2], STONE[4]]);
  for (const [x, flip] of /** @type {const} */ ([
    [177, false],
    [463, true],
    [85, false],
    [555, true],
  ]))
    penAt(scene, x, 60, { flip }).line(
      "M0 0L20 0M0 0L17 9M0 0L9 17M0 0V20M7 0Q4 4 0 7M13 0Q9 3 11 6Q6 6 6 11Q3 9 0 14",
      wash(scene, "#c8d0d8", 0.3),
    );
  fade(scene, 56, 0, STONE[0], 0.65);
}

/** @type {Layer} */
function floor(scene) {
  const flags = slabs(40, 30);
  paving(
    scene,
    ramp("#12101f #222036 #34324c #48465e", 3),
    (east, north) => flags(east + noise(north / 7, east / 30), north + noise(east / 9, north / 20) * 1.4),
    1.8,
  );
  fade(scene, 121, 112, STONE[0], 0.55);
  litter(scene, 120, PEBBLES, [STONE[0], STONE[4]]);
  litter(scene, 27, ["1...1 .111. 1000.", "1.....1 .11111. 1000001"], [STONE[0], BONE[2]], {
    top: 122,
    strength: 0.35,
  });

  glow(scene, [MIDDLE, 122, 110, 24], GHOST[0], 0.3);
}

/** @type {Layer} */
function mourner(scene) {
  const apse = ramp("#0c141c #10302f #185c4c #309870 #68d898", 2);
  penAt(scene, MIDDLE, 110)
    .fill(arch(50, 66), STONE[3])
    .fill(arch(44, 60), (x, y) =>
      tone(apse, 9 - Math.hypot((x - MIDDLE) / 7.5, (y - 76) / 5.5) + noise(x / 5, y / 14) * 0.4, x, y),
    );
  penAt(scene, MIDDLE, 94).line(spokes(15, 45, 50, Math.PI), STONE[1]);
  const quills = [
    [38, -24],
    [37, -15],
    [32, -8],
    [25, -4],
    [18, -3],
  ];
  for (const flip of [false, true]) {
    const pen = penAt(scene, MIDDLE, 98, { flip });
    for (const [x, y] of quills) {
      const quill = `M19-33Q${x - 1} ${y - 12} ${x} ${y}Q${x - 10} ${y - 4} 12-24z`;
      pen
        .fill(quill, (_x, _y, { under }) => STONE[under ? 2 : 4])
        .line(`M${x} ${y}Q${x - 10} ${y - 4} 14-22`, STONE[0]);
    }
    pen.fill("M6-22Q12-26 15-35Q19-41 25-34L29-28L24-28L24-23L20-25L18-19L15-21L10-14z", (_x, _y, { under }) =>
      flat(STONE, 4.6 - under / 5),
    );
  }
  const robe = "M-12 0L-10-22Q-9-26-7-27Q-8-39 0-42Q8-39 7-27Q9-26 10-22L12 0z";
  penAt(scene, MIDDLE, 100)
    .fill(
      robe,
      rounded(STONE.slice(0, 5), (x, y) => (y > 76 ? noise(x / 1.2, y / 16) : 0)),
    )
    .fill("M-5-29Q-5-37 0-39Q5-37 5-29L0-24z", STONE[0])
    .fill(box(-1, -21, 2, 21) + box(-6, -16, 12, 2), STONE[5])
    .fill(oval(0, -20, 3, 1.6), BONE[2]);
  motif(scene, MIDDLE - 4, 64, "..2222.. .222221. .002200. .002200. .220021. ..2221.. ..2.2...", BONE);
}

/** @type {Layer} */
function tomb(scene) {
  steps(scene, [MIDDLE, 110, 40], 3, STONE);
  glow(scene, [MIDDLE + 8, 96, 30, 16], GHOST[1], 0.5);
  const pen = penAt(scene, MIDDLE, 110)
    .fill(box(-23, -12, 46, 12), (_x, _y, { under }) => STONE[under === 1 || under > 9 ? 4 : 2])
    .fill(
      repeat(5, (panel) => `M${panel * 9 - 20} -3v-4l2.5-2l2.5 2v4z`),
      STONE[0],
    )
    .fill(box(-20, -13, 42, 2), GHOST[0]);
  penAt(scene, MIDDLE - 27, 99, { turn: -7 }).fill("M0 0V-3L4-6H44L48-3V0z", (_x, _y, { under }) =>
    flat(STONE, 5 - under * 0.7),
  );
  pen.fill(
    repeat(4, (finger) => box(9 + finger * 2, -14, 1, finger % 3 ? 6 : 5)),
    "#e8e0c8",
  );
  for (const [x, y, height] of [
    [284, 110, 6],
    [288, 110, 3],
    [351, 110, 4],
    [355, 110, 7],
    [276, 116, 4],
    [366, 116, 3],
  ])
    candle(scene, x, y, height);
}

/** @type {Layer} */
function braziers(scene) {
  for (const x of [260, 380, 78, 562]) {
    glow(scene, [x, 120, 30, 8], GHOST[1], 0.2);
    flame(scene, [x, 95], GHOST);
    penAt(scene, x, 118).fill("M-6-23H7Q6-18 2-17V-4L6 0H-5L-1-4V-17Q-5-18-6-23", rounded(STONE.slice(0, 5)));
  }
  mist(scene, 117, 9, "#58a898", 0.25);
  motes(scene, 30, [60, 112], GHOST[1]);
}

export default backdrop({ indoors: true }, [ossuary, floor, vaulting, mourner, tomb, braziers]);
