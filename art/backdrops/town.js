// The square of a frontier town at lamp-lighting, under the dome that watches for the next fall.
import { box, oval } from "../kit/parts.js";
import { arch, bunting, masonry, steps } from "./parts/building.js";
import { flat, hazed, ramp, tone } from "./parts/colour.js";
import { paving, sample, slabs } from "./parts/ground.js";
import { peak, rounded } from "./parts/land.js";
import { fade, glow, wash } from "./parts/light.js";
import { hash, noise } from "./parts/noise.js";
import { backdrop, motif, penAt, repeat, rows, WIDTH } from "./parts/pen.js";
import { foliage } from "./parts/plants.js";
import { meteor, moon, sky, stars, stratus } from "./parts/sky.js";
import { awning, plaque, sign } from "./parts/town-fittings.js";
import { display, WARES } from "./parts/town-goods.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const [TIMBER, LAMP] = ["#34243c", "#ffc860"];
const STONE = ramp("#2c2844 #444060 #605878 #807490 #a094a4 #c0b0b0");
const BRASS = ramp("#68403c #b07c3c #f0cc70");
const ROOFS = [
  ramp("#40243c #70344c #9c4c54 #c06c5c"),
  ramp("#202c50 #30486c #48688c #6c8ca8"),
  ramp("#203440 #305458 #48786c #709c80"),
];
const WALLS = [ramp("#746080 #a08898 #c4a8a0"), ramp("#7c5468 #ac7874 #cc9880"), ramp("#5c6484 #8488a0 #a8a8b4")];

/** @type {Layer} */
function dusk(scene) {
  sky(scene, ramp("#141c4c #28407c #5068a4 #b088ac #f8b890", 3), 100);
  stars(scene, 130, 66, "#dce4ff");
  moon(scene, [110, 28, 10], ramp("#a8b0d0 #d4d8e8 #fcf8e8"));
  for (const cloud of [
    [240, 66, 50, 3],
    [420, 60, 60, 4],
    [560, 36, 70, 5],
    [200, 30, 60, 4],
  ])
    stratus(scene, cloud, ramp("#485494 #8070a4 #d898a4"));
  meteor(scene, [368, 59, 26], "#fff0c8");
  for (let x = 20; x < WIDTH; x += 84) peak(scene, [x, 76 + hash(x) * 8, 2], ramp("#6c649c #70689c #8474a4 #907ca8"));
  for (let x = 0; x < WIDTH; x += 15) {
    const height = Math.round(14 + hash(x, 3) * 9);
    penAt(scene, x, 112)
      .fill(`M-9 0V${-height}l9-8l9 8V0z`, x % 2 ? "#504c80" : "#444070")
      .fill(box(-2, 1 - height, 2, 3), hash(x) > 0.4 ? "#e8a868" : "#383460");
  }
}

/** @param {Picture} scene @param {number} x @param {number} y */
function casement(scene, x, y) {
  const isLit = hash(x, y) > 0.22;
  if (isLit) glow(scene, [x, y + 4, 10], LAMP, 0.3);
  motif(
    scene,
    x - 3,
    y,
    "0000000 0110110 0220220 0000000 0220220 0220220 0000000",
    isLit ? [TIMBER, "#f09848", "#ffe090"] : [TIMBER, "#384070", "#58689c"],
  );
}

/** A half-timbered house, with either its gable or its eaves to the square. @param {Picture} scene @param {number[]} plot Its middle, half width and wall height. @param {number} style */
function house(scene, [midX, half, height], style) {
  const [roof, wall, pen] = [ROOFS[style % 3], WALLS[(style >> 1) % 3], penAt(scene, midX, 113)];
  const ridgeTop = -height - Math.round(half * 0.85);
  pen
    .fill(
      box(half - 11, ridgeTop - 1, 5, 18),
      masonry(STONE, [3, 3], () => 2),
    )
    .fill(box(half - 12, ridgeTop - 2, 7, 2), STONE[1])
    .fill(
      box(1 - half, -14, half * 2 - 2, 14),
      masonry(STONE, [6, 3], (_x, y) => (y < 101 ? 1 : 2.5)),
    )
    .fill(box(-half, -height, half * 2, height - 14), (x, y, { under }) =>
      tone(wall, under / 4 + noise(x / 4, y / 3) * 0.4, x, y),
    )
    .line(
      `M${-half} -15H${half - 1}V${-height}H${-half}zM0-15V${-height}M${-half}-15l5 ${15 - height}M${half - 1}-15l-5 ${15 - height}`,
      TIMBER,
    )
    .fill(
      `M${-half - 3} ${1 - height}L${4 - half} ${ridgeTop + 4}H${half - 4}L${half + 3} ${1 - height}z`,
      masonry(roof, [4, 3], (_x, y) => 2.6 - (y - 113 - ridgeTop) / 16),
    );
  if (style % 2 === 0) {
    const gable = `M${3 - half} ${-height}L0 ${ridgeTop - 1}L${half - 3} ${-height}`;
    pen.fill(gable, wall[1]).line(gable, TIMBER, 4).line(gable, roof[3], 2);
    casement(scene, midX, 104 - height);
  }
  for (const side of [-1, 1]) casement(scene, midX + side * Math.round(half * 0.45), 116 - height);
  casement(scene, midX + 8, 102);
  penAt(scene, midX - 8, 113)
    .fill(arch(5, 12), TIMBER)
    .fill(arch(4, 11), (x) => (x % 3 ? "#80503c" : "#583838"))
    .fill(box(2, -5, 1, 1), LAMP);
  foliage(scene, [midX + 8, 111, 5, 2], ramp("#203440 #305c4c #4c8458"));
}

/** @type {Layer} */
function observatory(scene) {
  const pen = penAt(scene, 320, 108);
  pen
    .fill(
      box(-21, -29, 42, 29),
      masonry(STONE, [7, 4], (x) => 3.7 - Math.abs(x - 309) / 13),
    )
    .fill("M-19-31a19 18 0 0 1 38 0z", rounded(ramp("#1c3c50 #28606c #40908c #80c4ac")))
    .line("M-11-32Q-10-44-1-49M-2-32V-48", "#28606c")
    .fill("M2-49Q11-44 12-31H5Q5-42 0-49z", "#141c38")
    .fill(box(-24, -32, 48, 3), rounded(STONE.slice(1)))
    .fill(
      repeat(8, (index) => box(index * 6 - 22, -29, 2, 2)),
      STONE[1],
    )
    .fill(arch(8, 15), STONE[4])
    .fill(arch(6, 13), (x, y) => (x === 320 ? BRASS[0] : tone(ramp("#e08844 #ffc860 #ffe8a0"), (y - 95) / 6, x, y)))
    .fill(oval(0, -22, 5.5), BRASS[0])
    .fill(oval(0, -22, 4.5), "#fcecc0")
    .line("M-1-25v3h3", TIMBER);
  for (const x of [306, 334]) casement(scene, x, 90);
  penAt(scene, 327, 70, { turn: -28 })
    .fill("M0-2H11V-3H22V3H11V2H0z", (_x, _y, { under }) => flat(BRASS, 2.2 - under / 2.2))
    .fill(box(20, -4, 3, 8), BRASS[2])
    .fill(box(23, -3, 1.4, 6), "#b8f0ff");
  steps(scene, [320, 108, 22], 2, STONE);
}

/** Over 0 where pale cobbles make a star in a ring. @param {number} east @param {number} north */
function compassRose(east, north) {
  const [out, angle] = [Math.hypot(east, north - 320), Math.atan2(east, north - 320)];
  const fromPoint = Math.abs(Math.asin(Math.sin(angle * 4)));
  return Math.max(4 - Math.abs(out - 92), 84 / (1 + fromPoint * 0.9) - out);
}

/** @type {Layer} */
function square(scene) {
  const cobbles = slabs(15, 13);
  paving(scene, ramp("#1c1c34 #302c48 #48405c #605470", 3), (east, north) =>
    cobbles(east + noise(north / 4, east / 9) * 1.6, north + noise(east / 7, north / 9) * 2),
  );
  const inlay = wash(scene, "#b89478", 0.13);
  rows(scene, 126, 210, (x, y) => (sample(compassRose, x, y) > 0 ? inlay(x, y) : undefined));
  fade(scene, 119, 112, "#1c1c34", 0.5);
  glow(scene, [320, 120, 52, 13], LAMP, 0.28);
}

/** @type {Layer} */
function streets(scene) {
  [
    [20, 24, 38],
    [70, 22, 28],
    [118, 24, 42],
    [168, 24, 30],
    [213, 20, 33],
    [253, 18, 26],
    [388, 18, 26],
    [430, 22, 32],
    [476, 22, 28],
    [524, 24, 42],
    [572, 22, 30],
    [620, 24, 38],
  ].forEach((plot, style) => house(scene, plot, style));
}

/** @type {Layer} */
function festoons(scene) {
  const flags = hazed(ramp("#f06058 #ffd060 #60c8c0 #f0e8e0"), STONE[2], 0.15);
  for (const ends of [
    [232, 298],
    [342, 410],
  ])
    bunting(scene, [...ends, 79], TIMBER, flags);
  for (const x of [94, 191, 283, 357, 453, 548]) {
    glow(scene, [x, 121, 34, 9], LAMP, 0.25);
    glow(scene, [x, 95, 15], LAMP, 0.5);
    scene.rect(x, 98, 1, 19, "#1c1830").rect(x - 1, 113, 3, 5, "#1c1830");
    motif(scene, x - 2, 90, "..0.. .000. 00000 .121. 12221 12221 .121. .000.", ["#1c1830", LAMP, "#fff8d8"]);
  }
}

/** The road leaves through an archway under one of the houses. @type {Layer} */
function archway(scene) {
  penAt(scene, 430, 113)
    .fill(
      box(-21, -14, 42, 14),
      masonry(STONE, [6, 3], () => 2.5),
    )
    .fill(arch(14, 22), TIMBER)
    .fill(
      arch(13, 21),
      masonry(STONE, [4, 3], () => 4),
    )
    .fill(arch(10, 18), (x, y) => tone(ramp("#8078a8 #b088ac #f8b890"), (y - 95) / 4, x, y))
    .fill("M-10 0V-7Q-3-11 3-8T10-9V0z", "#444070")
    .fill("M-7 0Q3-4 0-8H2Q6-4 7 0z", STONE[3]);
}

/** @type {Layer} */
function trades(scene) {
  awning(scene, [388, 97, 17], ramp("#b84c54 #e0ccb8"), 4);
  scene.rect(385, 109, 19, 4, BRASS[0]).rect(385, 109, 19, 1, BRASS[1]);
  display(scene, [386, 404, 109], [WARES.bottle]);
  sign(scene, [213, 80], "mug");
  sign(scene, [388, 74], "purse");
  sign(scene, [347, 82], "sun");
  plaque(scene, [430, 76], "arrow");
}

export default backdrop(
  {
    indoors: false,
    doors: { inn: [189, 60, 48, 56], shop: [366, 68, 41, 48], temple: [294, 58, 62, 58], gate: [408, 60, 46, 56] },
  },
  [dusk, square, observatory, streets, archway, festoons, trades],
);
