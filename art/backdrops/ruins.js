// Afternoon in a king's hall that lost its roof to the Meteorfall, and its statue's head soon after.
import { paint } from "../kit/paint.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { column, lancet, masonry, spokes, steps } from "./parts/building.js";
import { flat, hazed, ramp } from "./parts/colour.js";
import { litter, paving, PEBBLES, sample, slabs, TUFTS } from "./parts/ground.js";
import { boulder, craggy, peak } from "./parts/land.js";
import { fade, glow, motes, shaft, tint, wash } from "./parts/light.js";
import { cell, hash, noise, rough } from "./parts/noise.js";
import { backdrop, HEIGHT, MIDDLE, penAt, rows, snapshot, WIDTH } from "./parts/pen.js";
import { creeper, foliage } from "./parts/plants.js";
import { birds, cumulus, sky } from "./parts/sky.js";

/** @import { Material } from "../kit/materials.js" */
/** @import { Layer } from "./parts/pen.js" */

const STONE = ramp("#24243c #3c3c50 #5c5864 #887c74 #b8a484 #e4d0a0");
const IVY = ramp("#1c3030 #2c5038 #4c783c #88a848");
const GLASS = ramp("#3868b8 #50a8c8 #c84860 #f0c058 #7858b0");
const SUN = "#ffe8a0";
const BAYS = [40, 120, 200, 440, 520, 600];
/** @type {Record<string, Material>} */
const { marble, crown } = { marble: [40, 20, 63], crown: [42, 56, 50] };

/** @type {Layer} */
function outside(scene) {
  sky(scene, ramp("#4884b8 #80b8cc #c8dcc8 #f8e8b8", 3));
  for (const heap of [
    [290, 88, 50, 22],
    [376, 74, 34, 14],
    [330, 34, 50, 16],
    [110, 84, 60, 20],
    [520, 80, 60, 18],
  ])
    cumulus(scene, heap, ramp("#b0c0cc #d4d4d0 #f4e8d4 #fffae8"));
  for (let x = 20; x < WIDTH; x += 60) peak(scene, [x, 84 + hash(x) * 8, 2], ramp("#84a4b0 #8cacb4 #a8c0b8 #b4c8bc"));
  for (let x = 0; x < WIDTH; x += 13) foliage(scene, [x, 104 + noise(x / 20) * 4, 10, 7], hazed(IVY, "#a8c8b0", 0.55));
  birds(
    scene,
    [
      [351, 62],
      [362, 58],
    ],
    "#50688c",
  );
}

/** @type {Layer} */
function brokenWall(scene) {
  const daylight = snapshot(scene);
  /** Whole blocks are missing, so the breach has stepped edges. @param {number} x @param {number} y */
  const isBreach = (x, y) => {
    const course = Math.floor(y / 6);
    const block = Math.floor((x + course * 6) / 12) * 12 - course * 6 + 6;
    return course < 17 && Math.abs(block - MIDDLE) < 118 - course * 4.2 + (hash(course, Number(x > MIDDLE)) - 0.5) * 22;
  };
  const blocks = masonry(STONE, [12, 6], (x, y) => 1 + y / 130 + rough(x / 30, y / 20) * 0.6);
  rows(scene, 0, 112, (x, y) => {
    if (isBreach(x, y)) return undefined;
    if (isBreach(x, y - 1)) return STONE[5];
    return isBreach(x - 2, y) || isBreach(x + 2, y) ? STONE[3] : blocks(x, y);
  });
  for (const x of BAYS) {
    const pen = penAt(scene, x, 98)
      .fill(
        lancet(15, 43),
        masonry(STONE, [5, 4], () => 3),
      )
      .fill(lancet(12, 39), STONE[0]);
    pen.fill(lancet(11, 38), (across, y) => {
      const pane = cell(across / 4.5, y / 4.5);
      if (y - pane.down * 4.5 > 80 + noise((across - pane.across * 4.5) / 7) * 12) return daylight(across, y);
      return pane.gap < 0.14 ? STONE[0] : flat(GLASS, pane.id * 5 - 0.7);
    });
    pen.line("M0-1V-21", STONE[2], 2).fill(box(-16, 0, 32, 2), STONE[4]);
    if (Math.abs(x - MIDDLE) > 150)
      penAt(scene, x, 28)
        .fill(oval(0, 0, 13), STONE[3])
        .fill(oval(0, 0, 10), daylight)
        .line(spokes(8, 4, 10) + oval(0, 0, 4), STONE[1]);
  }
}

/** @type {Layer} */
function floor(scene) {
  const tiles = slabs(30, 36, 0);
  /** @param {number} east @param {number} north */
  const chequer = (east, north) =>
    ((Math.floor(east / 30) + Math.floor(north / 36)) & 1) * 0.7 + tiles(east, north) * 0.3;
  paving(scene, ramp("#20202f #383640 #544e50 #746858", 3), chequer, 2);
  const [moss, crack] = [tint(scene, "#40582f", 0.6, 2), wash(scene, STONE[0], 0.35)];
  rows(scene, 112, HEIGHT, (x, y) => {
    const wear = sample((east, north) => rough(east / 42, north / 40 + 3), x, y);
    if (wear < -0.25 && sample((east, north) => cell(east / 22, north / 26).gap, x, y) < 0.06) return crack(x, y);
    return moss(x, y, (wear - 0.28) * 6 + noise(x / 1.5, y / 1.5) * 0.8);
  });
  fade(scene, 120, 112, STONE[0], 0.45);
  litter(scene, 110, PEBBLES, [STONE[0], STONE[4]]);
  litter(scene, 80, TUFTS, [IVY[0], IVY[3]]);
}

/** @type {Layer} */
function fallenKing(scene) {
  steps(scene, [MIDDLE, 108, 52], 3, STONE);
  const face = fill("M16 18H46Q48 34 44 44Q32 52 19 44Q14 34 16 18", marble);
  const hair = [
    fill("M18 17Q8 24 11 44Q15 48 20 44z", marble, { fur: true }),
    fill("M44 17Q54 24 51 44Q47 48 42 44z", marble, { fur: true }),
  ];
  const beard = [
    fill("M17 37Q31 44 45 37Q46 54 31 59Q16 54 17 37", marble, { fur: true }),
    fill(oval(31, 43.5, 4, 1.6), marble, { tone: 0 }),
    fill("M31 37Q22 36 19 45Q27 44 31 41Q35 44 43 45Q40 36 31 37", marble, { edge: true }),
  ];
  const eyes = [20, 34].map((x) => [
    fill(oval(x + 4, 28, 4.6, 2.8), marble, { tone: 2 }),
    line(`M${x} 29q4 3 8 0`, marble, 1.2, { tone: 0 }),
    line(`M${x - 1} 25q5-2 10 0`, marble, 2.2),
  ]);
  const nose = fill("M29.5 25H32.5L35 36Q31 39 27 36z", marble);
  const circlet = [
    fill("M14 19L11 5L19 12L22 3L27 11L31 1L35 11L39 10L41 13L44 12L51 5L48 19z", crown, { shine: true }),
    line("M14 19Q31 16 48 19", crown, 4, { shine: true }),
    fill(oval(31, 16, 2.6, 3), [178, 55, 48], { shine: true }),
  ];
  const head = move(
    { turn: 24, about: [31, 32], x: 3, y: 2, wide: 1.08, tall: 1.04 },
    hair,
    face,
    eyes,
    beard,
    nose,
    circlet,
  );
  scene.stamp(paint(72, 56, head), 284, 55);
  penAt(scene, MIDDLE, 113).fill(
    "M-44 0L-34-8L-24-14L-16-7L-2-5L10-9L20-16L32-9L46 0z",
    craggy(STONE, [7, 5], (_x, y) => 3.4 - (y - 98) / 9),
  );
  for (const rock of [
    [292, 114, 7],
    [278, 114, 4],
    [328, 116, 4],
    [344, 114, 7],
    [360, 115, 4],
  ])
    boulder(scene, rock, STONE.slice(1));
  for (const moss of [
    [304, 110, 7, 3],
    [338, 101, 5, 3],
    [304, 74, 4, 2],
  ])
    foliage(scene, moss, IVY);
  creeper(scene, [301, 75, 20], IVY);
}

/** @type {Layer} */
function colonnade(scene) {
  for (const x of [0, 80, 160, 480, 560, 640]) column(scene, [x, 118, 8, 116], STONE);
  for (const stump of [
    [244, 118, 8, 40],
    [398, 118, 8, 24],
  ])
    column(scene, stump, STONE, { broken: true });
  for (const rock of [
    [260, 119, 5],
    [416, 119, 7],
    [428, 119, 4],
    [182, 117, 6],
    [104, 118, 7],
    [536, 118, 6],
  ])
    boulder(scene, rock, STONE.slice(1));
  for (const x of [76, 165, 222, 420, 476, 556]) {
    const top = 30 + hash(x) * 28;
    for (let strand = -2; strand <= 2; strand++) creeper(scene, [x + strand * 3, top, 14 + hash(x, strand) * 36], IVY);
    foliage(scene, [x, top, 8, 4], IVY);
  }
  for (const x of [20, 140, 214, 232, 384, 462, 504, 590]) foliage(scene, [x, 114, 8, 4], IVY);
}

/** @type {Layer} */
function sunbeams(scene) {
  for (const foot of [
    [352, 130, 20],
    [290, 126, 7],
    [404, 134, 6],
  ])
    shaft(scene, foot, 0.5, SUN, 0.22);
  for (const x of BAYS) glow(scene, [x + (x - MIDDLE) * 0.12, 132, 24, 6], GLASS[(x / 40) % 4], 0.2);
  motes(scene, 36, [50, 118], SUN);
}

export default backdrop({ indoors: true }, [outside, brokenWall, floor, fallenKing, colonnade, sunbeams]);
