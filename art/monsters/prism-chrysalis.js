import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye } from "./parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { twinkles } from "./parts/beast-lights.js";
import { limb, points } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material[]} */
const RAINBOW = [355, 28, 52, 135, 200, 275].map((hue) => [hue, 88, 62]);
/** @type {Record<string, Material>} */
const { QUARTZ, AMETHYST, EMBRYO } = { QUARTZ: [196, 72, 64], AMETHYST: [262, 62, 62], EMBRYO: [322, 90, 64] };

/** The corners of the facets, in rings from the stalk down to the tip. */
const RINGS = [
  "36 15, 38 15, 40 15, 42 15, 43 15",
  "26 24, 31 26, 40 27, 49 26, 53 23",
  "18 38, 27 37, 41 35, 54 37, 61 37",
  "22 52, 29 55, 41 57, 52 55, 57 51",
  "28 62, 33 65, 40 66, 47 64, 50 61",
  "35 76, 35 76, 36 76, 36 76, 36 76",
].map(points);
const HULL = `M${[...RINGS.map((ring) => ring[0]), ...RINGS.map((ring) => ring[4]).reverse()].join("L")}Z`;
const EYE = [
  "....########....",
  "..############..",
  ".##wwwoww#oo###.",
  "##wwwoiww##iow##",
  "#wwwwoii###iiww#",
  ".#wwwiII###Iiw#.",
  "..##wwIII#IIw#..",
  "....##wIIII##...",
  "......#####.....",
].join(" ");

const facets = RINGS.slice(1).flatMap((lower, row) =>
  [0, 1, 2, 3].flatMap((column) => {
    const [a, b, c, d] = [RINGS[row][column], RINGS[row][column + 1], lower[column + 1], lower[column]];
    const tone = Math.round(4.9 - column * 0.6 - row * 0.35);
    const material = row + column > 3 ? AMETHYST : QUARTZ;
    return [
      { path: `M${a}L${b}L${c}L${d}Z`, material, tone: Math.max(1, tone - 1) },
      { path: `M${a}L${b}L${d}Z`, material, tone },
    ];
  }),
);

/** @param {number} beat */
function cocoon(beat) {
  const pulse = SWELL[beat];
  return [
    fill("M24 31L12 27L19 40ZM56 30L67 26L60 40ZM23 50L15 55L27 59ZM56 49L63 54L52 58Z", AMETHYST, { tone: 4 }),
    flat(HULL, QUARTZ, 2),
    facets.map(({ path, material, tone }) => flat(path, material, tone)),
    flat(
      `M41 ${28 - pulse}L${55 + pulse} 37L${53 + pulse} 51L40 ${63 + pulse}L${29 - pulse} 52L${27 - pulse} 38Z`,
      EMBRYO,
      2,
    ),
    flat("M41 31L53 38L51 50L40 60L31 51L30 39Z", EMBRYO, 3),
    flat(oval(42, 44, 9 + pulse / 2, 9 + pulse), EMBRYO, 4),
    flat(oval(42, 44, 7 + pulse / 2, 7 + pulse), M.gold, 5),
    crease("M35 52Q41 55 47 52M37 56Q41 58 44 56", EMBRYO, 2),
    crease("M26.5 24L31 26L40 27L49 26M31 26L27 37L29 55L33 65L36 73M19 38L27 37M23 52L29 55", QUARTZ, 5),
    crease("M49 26L54 37L52 55L47 64M54 37H60M52 55L56 51", QUARTZ, 4),
    eye(34, 38, M.violet, EYE),
    RAINBOW.slice(0, 5).map((silk, order) =>
      crease(`M${35.5 - order * 1.2} ${15.5 + order * 1.4}q${4 + order} 2 ${8 + order * 2.2} 0`, silk, 3, 1.5),
    ),
  ];
}

/** @param {number} swing */
const threads = (swing) =>
  points("7 14 22 50, 14 12 21 36, 22 10 28 23, 55 8 51 22, 63 9 59 35, 71 9 57 50").map(([x, y, toX, toY], order) =>
    line(`M${x} ${y}Q${x + (toX - x) * 0.1} ${toY - 4} ${toX + swing} ${toY}`, RAINBOW[order], 1.3, {
      tone: 3,
      glow: true,
    }),
  );

function bough() {
  const wood = fill(
    limb("5 12 4, 20 8 3.8, 38 9 3.4, 56 7 2.6, 75 9 1.2", "50 7 1.8, 56 3 1.2, 62 2 0.6", "39 10 2, 39.5 15 1.4"),
    M.wood,
  );
  return [
    textured(wood, TEXTURE.pebbles),
    RAINBOW.map((silk, order) => marking(wood, line(`M${[7, 14, 22, 55, 63, 71][order]} 5v12`, silk, 2))),
    points("24 6 -30, 66 7 -25, 69 9 50, 14 8 -150, 30 11 120").map(([x, y, turn]) =>
      move({ x, y, turn }, fill("M0 0Q4 -4.5 10 0Q4 4 0 0", M.green), crease("M1 0H7", M.green, 4)),
    ),
  ];
}

export default creature(80, 78, (beat) => [
  threads(SWAY[beat]),
  bough(),
  move({ x: SWAY[beat] }, cocoon(beat)),
  RAINBOW.map((silk, order) =>
    twinkles(["9 52", "18 66", "27 72", "52 71", "63 63", "72 48"][order], silk, beat + order),
  ),
]);
