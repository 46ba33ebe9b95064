// The whole town is out: dancing round the lantern tree, long tables down the square, and fireworks over the roofs.
import { box, oval } from "../kit/parts.js";
import { bunting, masonry } from "./parts/building.js";
import { flat, mix, ramp } from "./parts/colour.js";
import { paving, slabs } from "./parts/ground.js";
import { glow, motes, sparkle, tint, wash } from "./parts/light.js";
import { hash, noise } from "./parts/noise.js";
import { area, backdrop, MIDDLE, motif, penAt, WIDTH } from "./parts/pen.js";
import { bark, foliage } from "./parts/plants.js";
import { reveller } from "./parts/room-crowd.js";
import { barrel, bottle, keg, loaf, shadow, tankard } from "./parts/room-furniture.js";
import { candle, FIRE, gloom, logFire, paperLantern } from "./parts/room-lights.js";
import { beam, DARK_OAK, door, leadedWindow, timber } from "./parts/room-timber.js";
import { sky, stars } from "./parts/sky.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const STONE = ramp("#2c2038 #483448 #685058 #8c706c #b49480");
const LIT_GLASS = ramp("#c86030 #f09848 #ffc860 #ffe8a0");
const WALLS = [
  ramp("#382c54 #604868 #906c70", 2),
  ramp("#382850 #603c58 #90585c", 2),
  ramp("#283058 #484870 #787088", 2),
];
const ROOFS = [
  ramp("#281830 #482440 #70344c #984c54"),
  ramp("#141c38 #202c50 #30486c #48688c"),
  ramp("#142030 #203440 #305458 #48786c"),
];
const PAPERS = [
  ramp("#b83030 #f06038 #ffa858 #fff0b8"),
  ramp("#c07820 #f8b038 #ffdc70 #fffce0"),
  ramp("#b03870 #f06898 #ffa8b8 #fff0e8"),
  ramp("#c07820 #f8b038 #ffdc70 #fffce0"),
  ramp("#208078 #40c0a0 #98ecc0 #f8ffe0"),
];
const ROAST = ramp("#582020 #883420 #c06028 #e8a050");
const CORD = "#1c1428";
const TREE_Y = 152;

/** @param {Picture} scene @param {number[]} burst Its middle and reach. @param {string} colour */
function firework(scene, [midX, midY, reach], colour) {
  glow(scene, [midX, midY, reach * 1.5], colour, 0.25);
  const trail = tint(scene, colour, 1, 6);
  for (let ray = 0; ray < 30; ray++) {
    const [angle, length] = [(ray * Math.PI) / 15 + midX, reach * (ray % 2 ? 0.62 : 1)];
    for (let out = length * 0.35; out < length + 1; out++) {
      const [x, y] = [
        Math.round(midX + Math.cos(angle) * out),
        Math.round(midY + Math.sin(angle) * out + out ** 2 / reach / 5),
      ];
      scene.set(x, y, out < length ? trail(x, y, (out / length) ** 2) : "#fffcf0");
    }
  }
  sparkle(scene, midX, midY, colour);
}

/** @type {Layer} */
function night(scene) {
  sky(scene, ramp("#0c1038 #202060 #483478 #a05878", 3), 106);
  stars(scene, 200, 80, "#dce4ff");
  firework(scene, [214, 44, 27], "#ff88b0");
  firework(scene, [430, 38, 31], "#ffd868");
  firework(scene, [486, 58, 15], "#78e8e0");
  firework(scene, [160, 30, 15], "#88c0ff");
  // The palisade.
  for (let x = 0; x < WIDTH; x += 4)
    penAt(scene, x, 120).fill(`M0 0V${-22 - (x % 3)}l2-3l2 3V0z`, x % 8 ? "#302448" : "#3c2c50");
}

/** A gabled house. @param {Picture} scene @param {number[]} plot Its middle, foot, half width, and the height of each of its two floors. @param {number} style */
function house(scene, [midX, base, half, storey], style) {
  const [pen, roof, eaves] = [penAt(scene, midX, base), ROOFS[style % 3], -storey * 2];
  const [apex, pane] = [eaves - Math.round(half * 0.95), Math.round(storey / 7)];
  pen
    .fill(
      box(half * 0.45, apex + 2, pane * 2, half),
      masonry(STONE, [4, 3], () => 1.4),
    )
    .fill(
      box(2 - half, -storey, half * 2 - 4, storey),
      masonry(STONE, [7, 4], (_x, y) => 2.4 - (base - y) / storey),
    )
    .fill(`M${-half} ${-storey}V${eaves}L0 ${apex}L${half} ${eaves}V${-storey}z`, (x, y) =>
      flat(WALLS[(style >> 1) % 3], 4 - (base - y - storey) / (storey * 0.6) + noise(x / 4, y / 3) * 0.5),
    )
    .line(
      `M${-half} ${-storey}V${eaves}H${half}V${-storey}M0 ${-storey}V${eaves}M${-half / 2} ${eaves}V${(eaves + apex) / 2}M${half / 2} ${eaves}V${(eaves + apex) / 2}`,
      DARK_OAK[1],
      2,
    );
  const gable = `M${-half - 3} ${eaves + 2}L0 ${apex - 1}L${half + 3} ${eaves + 2}`;
  pen.line(gable, CORD, pane + 4).line(
    gable,
    masonry(roof, [4, 3], () => 2.4),
    pane + 2,
  );
  beam(scene, [midX - half - 1, base - storey - 1, half * 2 + 2, 3]);
  for (const [across, up] of [
    [-0.5, 1.25],
    [0.5, 1.25],
    [0, 2.15],
    [0.45, 0.3],
  ]) {
    const [x, y] = [Math.round(midX + across * half), Math.round(base - up * storey)];
    glow(scene, [x, y - pane * 2, pane * 4], FIRE[3], 0.3);
    if (pane > 3) leadedWindow(scene, [x, y, pane, pane * 3], LIT_GLASS);
    else
      motif(scene, x - 3, y - 8, "0000000 0110110 0220220 0000000 0330330 0330330 0000000", [
        CORD,
        ...LIT_GLASS.slice(1),
      ]);
  }
  door(scene, [Math.round(midX - half * 0.4), base, pane + 1, Math.round(storey * 0.66)]);
}

/** @type {Layer} */
function square(scene) {
  const cobbles = slabs(11, 9);
  paving(scene, ramp("#281c34 #443044 #684850 #8c645c", 3), (east, north) =>
    cobbles(east + noise(north / 4, east / 9) * 1.4, north + noise(east / 7, north / 9) * 1.6),
  );
  [
    [296, 122, 20, 16],
    [346, 122, 21, 17],
    [250, 124, 22, 19],
    [392, 124, 21, 18],
    [202, 127, 23, 20],
    [440, 127, 24, 21],
    [150, 133, 27, 26],
    [494, 133, 27, 25],
    [90, 142, 32, 32],
    [554, 142, 32, 33],
    [20, 154, 38, 40],
    [624, 154, 38, 39],
  ].forEach((plot, style) => house(scene, plot, style + (style >> 2)));
  glow(scene, [MIDDLE, TREE_Y + 8, 210, 46], FIRE[2], 0.5);
}

/** A sagging line of lanterns. @param {Picture} scene @param {number[]} ends @param {number} sag @param {number} radius */
function garland(scene, [fromX, fromY, toX, toY], sag, radius) {
  const count = Math.round(Math.abs(toX - fromX) / (radius * 5.5));
  penAt(scene).line(
    `M${fromX} ${fromY}Q${(fromX + toX) / 2} ${(fromY + toY) / 2 + sag * 2} ${toX} ${toY}`,
    radius > 3 ? STONE[2] : CORD,
  );
  for (let index = 0; index < count; index++) {
    const share = (index + 0.5) / count;
    const [x, y] = [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share + sag * 4 * share * (1 - share)];
    paperLantern(scene, [Math.round(x), Math.round(y + radius + 1), radius], PAPERS[index % PAPERS.length]);
  }
}

/** @type {Layer} */
function onlookers(scene) {
  for (let x = 112; x < 540; x += 11 + Math.floor(hash(x) * 9))
    reveller(
      scene,
      x,
      Math.round(131 + ((x - MIDDLE) / 56) ** 2 + hash(x, 2) * 4),
      hash(x, 3) > 0.5 ? "cheer" : "toast",
      0.3,
    );
}

/** The far half of the ring of dancers, or the near. @param {number} side @returns {Layer} */
const dancers = (side) => (scene) => {
  for (let place = 0; place < 9; place++) {
    const across = (place - 4) / 4.15;
    reveller(
      scene,
      Math.round(MIDDLE + across * (64 + side * 4)),
      Math.round(TREE_Y + 11 + side * (2 + Math.sqrt(1 - across ** 2) * 15)),
      place % 3 ? "reach" : "cheer",
    );
  }
};

/** @type {Layer} */
function lanternTree(scene) {
  shadow(scene, MIDDLE, TREE_Y + 9, 28);
  penAt(scene, MIDDLE, TREE_Y)
    .fill(
      "M-22 2V8Q0 15 22 8V2z",
      masonry(STONE, [6, 4], () => 3),
    )
    .fill(oval(0, 2, 22, 4.5), STONE[4])
    .fill(oval(0, 2, 18, 3), "#385038")
    .fill(
      "M-13 3Q-5-4-6-30Q-10-46-34-60L-30-64Q-12-54-3-44L-4-74H4L4-46Q14-56 32-64L35-59Q12-48 7-30Q5-4 14 3z",
      bark(DARK_OAK.slice(0, 5)),
    );
  const leaves = ramp("#101c30 #183040 #24504c #44744c #8c9c50");
  for (const [across, y, wide] of [
    [0, 44, 28],
    [-30, 56, 26],
    [32, 56, 26],
    [-52, 76, 22],
    [54, 76, 22],
    [0, 64, 26],
    [-24, 82, 22],
    [26, 83, 22],
  ])
    foliage(scene, [MIDDLE + across, y, wide, wide * 0.58], leaves);
  glow(scene, [MIDDLE, 100, 84, 40], FIRE[2], 0.3);
  for (let index = 0; index < 24; index++) {
    const [angle, out] = [index * 2.4, Math.sqrt((index + 0.5) / 24)];
    const [x, y] = [
      Math.round(MIDDLE + Math.cos(angle) * out * (62 + Math.sin(angle) * 14)),
      Math.round(74 + Math.sin(angle) * out * 34),
    ];
    scene.rect(x, Math.min(y - 6, 90), 1, Math.max(6, y - 90), CORD);
    paperLantern(scene, [x, y, 3], PAPERS[index % PAPERS.length]);
  }
  for (const side of [-1, 1]) {
    garland(scene, [MIDDLE + side * 68, 82, MIDDLE + side * 232, 76], 17, 3);
    bunting(
      scene,
      [MIDDLE + side * 122 - 56, MIDDLE + side * 122 + 56, 106],
      CORD,
      PAPERS.map((paper) => paper[1]),
    );
  }
}

/** @param {Picture} scene @param {number} left @param {number} y @param {number} wide */
function banquet(scene, left, y, wide) {
  glow(scene, [left + wide / 2, y - 2, wide * 0.75, 26], FIRE[2], 0.3);
  area(scene, [left + 2, y, left + wide - 2, y + 7], wash(scene, CORD, 0.45));
  for (let x = left + 9; x < left + wide; x += 16) reveller(scene, x, y - 9, x % 3 ? "toast" : "cheer");
  for (const x of [left + 4, left + wide / 2, left + wide - 8]) timber(scene, [x, y - 2, 3, 8]);
  area(scene, [left, y - 13, left + wide, y], (x, row) => {
    if (row < y - 5) return row < y - 11 ? "#d8b8a0" : "#f4dcb8";
    return row === y - 1 && x % 4 < 2 ? undefined : ["#a83840", "#c89888"][(x >> 2) % 2];
  });
  for (let x = left + 7, dish = left; x < left + wide - 4; x += 12, dish++) {
    if (dish % 5 === 0) candle(scene, x, y - 8);
    else if (dish % 5 === 1) loaf(scene, x, y - 7);
    else if (dish % 5 === 2)
      motif(
        scene,
        x - 4,
        y - 12,
        "...12.... .1213121. 312131213 .0000000. ..00000..",
        ramp("#584868 #d83838 #f8a030 #68a840"),
      );
    else if (dish % 5 === 3)
      motif(
        scene,
        x - 5,
        y - 12,
        "...221..3.. ..222113... .2221111... .1111111... 00000000000",
        ramp("#8888a8 #984828 #d88840 #fff8e8"),
      );
    else bottle(scene, x, y - 6, 4, "#489058");
  }
}

/** @type {Layer} */
function merrymaking(scene) {
  // The band.
  shadow(scene, 200, 164, 34);
  timber(scene, [170, 153, 60, 4]);
  for (const x of [183, 200, 216]) reveller(scene, x, 157, "fiddle");
  timber(scene, [170, 156, 60, 3]);
  for (const x of [172, 198, 224]) timber(scene, [x, 159, 4, 5]);
  // The roast.
  glow(scene, [442, 156, 34, 24], FIRE[2], 0.45);
  logFire(scene, [442, 166, 15]);
  penAt(scene, 442, 166)
    .line("M-15 0V-19M15 0V-19M-18-17H19v4", CORD)
    .fill(oval(0, -17, 10, 5.5), CORD)
    .fill(oval(0, -17, 9, 4.5), (x, y, { under }) => flat(ROAST, 3 - under / 3.4 - Number((x + y) % 5 === 0)));
  reveller(scene, 468, 167, "reach");
  for (const [x, y] of [
    [60, 168],
    [78, 172],
    [570, 170],
  ])
    barrel(scene, x, y);
  keg(scene, 590, 176, 9);
  tankard(scene, 78, 153);
  for (const [x, y] of [
    [100, 170],
    [126, 164],
    [140, 168],
    [520, 166],
    [546, 170],
    [292, 214],
    [306, 217],
    [352, 222],
  ])
    reveller(scene, x, y, x % 4 ? "toast" : "cheer");
  banquet(scene, 110, 204, 132);
  banquet(scene, 398, 204, 132);
  banquet(scene, 16, 238, 156);
  banquet(scene, 468, 238, 156);
}

/** @type {Layer} */
function lamplight(scene) {
  gloom(scene, [[MIDDLE, 120, 380, 160]], "#140c28", 0.45);
  for (let scrap = 0; scrap < 170; scrap++) {
    const [x, y] = [MIDDLE + (hash(scrap, 1) - hash(scrap, 2)) * 260, 168 + hash(scrap, 3) * 84];
    if (Math.abs(x - MIDDLE) < y - 120 && y > 184)
      scene.rect(x, y, 1 + (scrap % 2), 1, mix(PAPERS[scrap % 5][1], STONE[1], 0.4));
  }
  motes(scene, 30, [30, 110], FIRE[3]);
  garland(scene, [-10, 18, 250, -8], 14, 6);
  garland(scene, [650, 18, 390, -8], 14, 6);
}

export default backdrop({ indoors: false }, [
  night,
  square,
  onlookers,
  dancers(-1),
  lanternTree,
  dancers(1),
  merrymaking,
  lamplight,
]);
