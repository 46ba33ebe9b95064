// A fen under a swollen moon, where somebody is home in the house on stilts.
import { box, oval } from "../kit/parts.js";
import { arch } from "./parts/building.js";
import { flat, hazed, ramp } from "./parts/colour.js";
import { litter, patches, sample, soil, TUFTS } from "./parts/ground.js";
import { glow, mirror, mist, motes } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { backdrop, HEIGHT, motif, penAt, repeat, rows, snapshot, WIDTH } from "./parts/pen.js";
import { bark, creeper, foliage } from "./parts/plants.js";
import { birds, moon, sky, stars, stratus } from "./parts/sky.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Ramp } from "./parts/colour.js" */
/** @import { Layer } from "./parts/pen.js" */

const FOG = "#7c9470";
const WOOD = ramp("#10141c #20242c #343838 #505444");
const MOSS = ramp("#243830 #3c5438 #607844");
const WATERLINE = 103;

/** @type {Layer} */
function moonrise(scene) {
  sky(scene, ramp("#181028 #30284c #485868 #94ac78", 3), 100);
  stars(scene, 70, 50, "#b8c8a8");
  moon(scene, [300, 80, 23], ramp("#b4c078 #d0d890 #ecf0b4"));
  for (const cloud of [
    [226, 68, 44, 3],
    [400, 60, 70, 4],
    [130, 40, 90, 6],
    [350, 30, 90, 6],
    [560, 44, 80, 5],
  ])
    stratus(scene, cloud, ramp("#2c2844 #484c60 #849078"));
  birds(
    scene,
    [
      [289, 67],
      [298, 63],
    ],
    WOOD[1],
  );
}

/** A dead tree on arching roots, hung with moss. @param {Picture} scene @param {number[]} foot Its place and size. @param {Ramp} wood @param {Ramp} moss */
function snag(scene, [x, y, size], wood, moss) {
  const flip = x > 320 === size > 0.7;
  penAt(scene, x, y, { size, flip })
    .line("M-2-12Q-12-12-15 0M2-12Q12-13 16 0M0-10Q7-6 7 1M-2-9L-6 1", wood[1], 2)
    .line("M2-30Q12-40 22-37T38-42M-2-36Q-10-44-20-42L-27-48M2-40Q8-48 5-58", wood[1], 3)
    .line("M38-42l7-1l4 3M24-37l3-10l6-4M-27-48l-8-1M-14-43l-1-10l-5-4M5-58l-4-7M6-53l9-6", wood[1])
    .fill("M-7-7Q0-18-5-27Q-7-36-1-44L5-42Q1-34 5-27Q7-16 7-7L0-10z", bark(wood));
  for (const [across, up] of [
    [13, 36],
    [17, 37],
    [26, 36],
    [29, 37],
    [36, 40],
    [-12, 41],
    [-20, 41],
    [-23, 43],
    [-31, 48],
  ])
    creeper(
      scene,
      [Math.round(x + across * size * (flip ? -1 : 1)), y - up * size, (7 + hash(x, across) * 16) * size],
      moss,
    );
}

/** @type {Layer} */
function farBank(scene) {
  for (let x = 0; x < WIDTH; x += 15)
    foliage(scene, [x, 99 + noise(x / 30) * 4, 11, 6], ramp("#546c5c #5c7460 #688064"));
  for (const x of [24, 100, 150, 226, 258, 392, 424, 510, 610])
    snag(scene, [x, WATERLINE, 0.36 + hash(x) * 0.24], hazed(WOOD, "#40505c", 0.7), hazed(MOSS, "#48605c", 0.7));
  mist(scene, 101, 9, FOG, 0.6);
}

/** @type {Layer} */
function mere(scene) {
  rows(scene, WATERLINE, 122, mirror(scene, WATERLINE, "#203c3c", 0.45));
  for (let x = 5; x < WIDTH; x += 17)
    motif(scene, x + hash(x) * 12, 107 + hash(x, 1) * 7, ".11.1. 111111 .0000.", [MOSS[0], MOSS[2]]);
}

/** @type {Layer} */
function stiltHouse(scene) {
  const thatch = ramp("#1c2024 #34382c #545434 #888850");
  const pen = penAt(scene, 338, 110)
    .line("M-13-16L-16 0M0-16L1 1M14-16L18 0M-30-15V-1", WOOD[0], 2)
    .line("M-14-13L0-3L15-13M21-15L30 0M25-15L34 0M23-12h4M25-8h4M27-4h4M-30-15V-22H-15M-22-22v6M-19-34H-29v3", WOOD[1])
    .line("M10-38l2-8l4-1l1-4", WOOD[1], 3)
    .fill("M-13-16L-16-34H17L15-16z", (x, y, { under }) =>
      flat(WOOD, x % 4 ? 1.4 + under / 14 + noise(x, y / 5) * 0.6 : 0),
    )
    .fill("M-23-30Q-10-38-6-47Q-5-53-12-54Q0-57 4-47Q10-36 24-31L18-29L12-31L4-29L-4-31L-12-29z", (x, y, { across }) =>
      flat(thatch, 2.6 - across * 2.2 + noise(x * 0.9, y / 4) * 0.7 - Number(y % 6 === 0)),
    )
    .fill(box(-32, -17, 58, 3), (_x, _y, { under }) => WOOD[under ? 0 : 3]);
  glow(scene, [334, 86, 22], "#f8a040", 0.3);
  pen
    .fill(oval(-6, -23.5, 4), "#ffc058")
    .line("M-7-27v7M-10-24h7", WOOD[0])
    .fill(oval(0, -39, 2), "#f09040");
  penAt(scene, 346, 93)
    .fill(arch(3, 11), WOOD[0])
    .fill(box(-2, -7, 1, 1) + box(1, -7, 1, 1), "#d8f878");
  motif(scene, 308, 79, ".0. 010 010 .0.", [WOOD[0], "#f88830"]);
  pen.line("M-9 3h7M-7 5h4M-8 7h3", "#b08848");
}

/** @type {Layer} */
function bog(scene) {
  const water = snapshot(scene);
  soil(scene, ramp("#141c20 #243028 #384430 #505c38", 3), patches, 0.8);
  litter(scene, 430, TUFTS, ramp("#101818 #748448"));
  /** @param {number} x @param {number} y */
  const isWet = (x, y) =>
    y < 117 + rough(x / 26) * 5 - hash(x) * 2.5 ||
    sample((east, north) => rough(east / 36 + 5, north / 22), x, y) > 0.27;
  const puddle = ramp("#1c2c30 #243838 #304844 #446054");
  rows(scene, 112, HEIGHT, (x, y) => {
    if (!isWet(x, y)) return undefined;
    if (y < 121) return water(x, y);
    return isWet(x, y - 1)
      ? flat(puddle, 2.3 - (y - 120) / 80 + noise(x / 8, y * 1.5) * 0.7 + Number(!isWet(x, y + 1)))
      : "#182020";
  });
}

/** @type {Layer} */
function thickets(scene) {
  for (const foot of [
    [184, 118, 1],
    [462, 118, 1.05],
    [56, 120, 1.6],
    [586, 120, 1.55],
  ])
    snag(scene, foot, WOOD, MOSS);
  for (const x of [12, 110, 134, 158, 222, 238, 268, 398, 420, 496, 530, 628]) {
    /** @param {number} stem */
    const tip = (stem) => [Math.round((stem - 3) * 3.4), -Math.round(7 + hash(x, stem) * 11)];
    penAt(scene, x, 120)
      .line(
        repeat(7, (stem) => `M${stem * 2 - 6} ${stem % 3}Q${stem * 2 - 6}-7 ${tip(stem).join(" ")}`),
        (_x, y) => (y > 112 ? MOSS[0] : WOOD[1]),
      )
      .fill(
        repeat(3, (stem) => box(tip(stem * 2 + 1)[0], tip(stem * 2 + 1)[1] - 3, 2, 4)),
        "#543828",
      );
  }
  for (const [x, y] of [
    [244, 92],
    [262, 84],
    [404, 90],
    [122, 86],
    [524, 92],
  ]) {
    glow(scene, [x + 1, y + 3, 10], "#78f0d0", 0.45);
    motif(scene, x - 1, y - 1, "..0. .0.. .00. 0110 0110 .00.", ["#78f0d0", "#f0fff0"]);
  }
  mist(scene, 120, 9, FOG, 0.22);
  motes(scene, 40, [80, 122], "#d8f878");
}

export default backdrop({ indoors: false }, [moonrise, farBank, mere, stiltHouse, bog, thickets]);
