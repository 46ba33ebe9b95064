// The solids and materials that furniture is built from. The light comes from the upper left.
import { dots, fill, line, move, oval } from "../../kit/parts.js";
import { slab } from "../props.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */

/** @type {Material[]} */
export const [OAK, MARBLE, GRANITE, STRAW, CLAY, LEAF, WATER] = [
  [28, 50, 45],
  [222, 16, 74],
  [228, 12, 58],
  [44, 66, 56],
  [16, 58, 52],
  [128, 48, 36],
  [205, 72, 52],
];

/** A path filled in one tone. @param {string} path @param {Material} material @param {number} tone */
export const patch = (path, material, tone) => fill(path, material, { tone });

/** A path stroked in one tone. @param {string} path @param {Material} material @param {number} tone */
export const streak = (path, material, tone, width = 1) => line(path, material, width, { tone });

/** @param {number} x @param {number} y @param {number} across @param {number} down @param {Material} material @param {number} tone */
export const disc = (x, y, across, down, material, tone) => patch(oval(x, y, across, down), material, tone);

/** The left half of something, and its reflection. @param {number} middle @param {Parts[]} half */
export const mirrored = (middle, ...half) => [half, move({ wide: -1, about: [middle, 0] }, half)];

/** @param {number} count @param {(index: number) => Parts} draw */
export const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));

/** The six tones, darkest first, of a sketch's first, second, third and fourth materials. */
const TONE_MARKS = ["012345", "abcdef", "ABCDEF", "uvwxyz"];

/** Pixels placed one by one, in rows of `TONE_MARKS` parted by white space. @param {number} x @param {number} y @param {Material[]} materials @param {string} rows */
export function sketch(x, y, materials, rows) {
  /** @type {Record<string, [Material, number]>} */
  const legend = {};
  materials.forEach((material, order) =>
    [...TONE_MARKS[order]].forEach((mark, tone) => {
      if (rows.includes(mark)) legend[mark] = [material, tone];
    }),
  );
  return dots(x, y, rows.trim().split(/\s+/), legend);
}

/** A lit top `depth` deep, over a front `height` high. @param {number} x @param {number} y @param {number} width @param {number} depth @param {number} height @param {Material} material */
export const block = (x, y, width, depth, height, material) => [
  slab(x, y, width, depth + height, material, 2),
  slab(x, y, width, depth, material, 4),
  slab(x + 1, y + 1, width - 1, Math.max(0, depth - 2), material, 3),
  slab(x + width - 1, y + depth, 1, height, material, 1),
];

/** An upright bar, lit down its left. @param {number} x @param {number} y @param {number} width @param {number} height @param {Material} material */
export const pole = (x, y, width, height, material) => [
  slab(x, y, width, height, material, 3),
  slab(x + width - 1, y, 1, height, material, 2),
  slab(x, y, 1, height, material, 4),
];

/** A level bar, lit along its top. @param {number} x @param {number} y @param {number} width @param {number} height @param {Material} material */
export const rail = (x, y, width, height, material) => [
  slab(x, y, width, height, material, 3),
  slab(x, y + height - 1, width, 1, material, 2),
  slab(x, y, width, 1, material, 4),
];

/** Where each band of a drum's side starts and ends, from -1 to 1, and its tone. */
const DRUM_BANDS = [
  [-1, 1, 1],
  [-1, 0.7, 2],
  [-0.85, 0, 3],
];

/** An upright cylinder, placed by the middle of its top. @param {number} x @param {number} y @param {number} across @param {number} down @param {number} height @param {Material} material */
export function drum(x, y, across, down, height, material) {
  /** @param {number} share */
  const foot = (share) => `${x + share * across} ${y + height + down * Math.sqrt(1 - share ** 2)}`;
  return [
    DRUM_BANDS.map(([from, to, tone]) =>
      patch(`M${x + from * across} ${y}L${foot(from)}A${across} ${down} 0 0 0 ${foot(to)}V${y}z`, material, tone),
    ),
    disc(x, y, across, down, material, 4),
  ];
}

/** A top of planks on two visible legs. @param {number} x @param {number} y @param {number} width @param {number} depth @param {number} height */
export const trestle = (x, y, width, depth, height) => [
  [x + 2, x + width - 5].map((left) => [
    slab(left, y + depth, 3, height, OAK, 1),
    slab(left, y + depth + 3, 2, height - 3, OAK, 2),
  ]),
  block(x, y, width, depth, 2, OAK),
  times(Math.floor((depth - 2) / 4), (plank) => slab(x + 1, y + 4 + plank * 4, width - 1, 1, OAK, 2)),
];

/** A spoked wheel, from the side. @param {number} x @param {number} y @param {number} radius @param {Material} material */
export const wheel = (x, y, radius, material) => [
  times(4, (spoke) => move({ x, y, turn: spoke * 45 }, streak(`M${-radius} 0H${radius}`, material, 4))),
  line(oval(x, y, radius), material, 2, { tone: 3, edge: true }),
  disc(x, y, 1.6, 1.6, material, 1),
];
