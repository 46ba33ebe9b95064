// What stands in more than one look. Each is drawn on one tile.
import { M } from "../kit/materials.js";
import { box, dots, fill, line, move, oval } from "../kit/parts.js";

/** @import { Material } from "../kit/materials.js" */

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {Material} material @param {number} tone */
export const slab = (x, y, width, height, material, tone) => fill(box(x, y, width, height), material, { tone });

/** @param {Material} material @param {number[]} spire A place, a tilt, a length and a half width. */
export function prism(material, [x, y, turn, length, half]) {
  const shoulder = half * 1.6 - length;
  return move(
    { x, y, turn },
    fill(`M${-half * 0.7} 0L${-half} ${shoulder}L0 ${-length}L${half} ${shoulder}L${half * 0.7} 0z`, material, {
      tone: 1,
      edge: true,
    }),
    fill(`M${-half * 0.7} 0L${-half} ${shoulder}L0 ${-length}L0.6 ${shoulder}L0.4 0z`, material, { tone: 3 }),
    fill(`M${-half * 0.7} -2L${-half} ${shoulder}L0 ${-length}L${half} ${shoulder}H${-half * 0.3}z`, material, {
      tone: 4,
    }),
    fill(`M${-half} ${shoulder + 2}V${shoulder}L0 ${-length}V${shoulder}z`, material, { tone: 5 }),
  );
}

/** A sliver of crystal, lodged in a wall or the ground. @param {Material} material @param {number} roll */
export const splinter = (material, roll) => prism(material, [6 + roll * 8, 19, (roll - 0.5) * 70, 7, 1.7]);

/** @type {Record<string, [Material, number]>} */
const CHEST_TONES = {
  Y: [M.gold, 5],
  G: [M.gold, 3],
  g: [M.brass, 2],
  L: [M.red, 4],
  l: [M.red, 3],
  w: [M.red, 2],
  d: [M.red, 1],
  "#": [M.ink, 2],
};

export const CHEST = dots(
  3,
  4,
  [
    ".YGllllllllGg.",
    "YGLLLLLLLLLLGg",
    "YGllllllllllGg",
    "YGwwwwwwwwwwGg",
    "YGwwwwYYwwwwGg",
    "GGGGGYGGgGGGgg",
    "#####G##g#####",
    "YGwwwGG#gwwwGg",
    "YGllllggllllGg",
    "YGwwwwwwwwwwGg",
    "YGddddddddddGg",
    "gggggggggggggg",
  ],
  CHEST_TONES,
);

/** The lid is thrown back, and nothing is left inside. */
export const OPEN_CHEST = dots(
  3,
  1,
  [
    ".YGGGGYYGGGGg.",
    "YGddddGgddddGg",
    "YGdwwwwwwwwdGg",
    "YGdwwwwwwwwdGg",
    "YGddddddddddGg",
    ".gggggggggggg.",
    "YG##########Gg",
    "YG##########Gg",
    "YG#dddddddd#Gg",
    "YYYYYYYYYYYGGg",
    "YGwwwGG#gwwwGg",
    "YGllllggllllGg",
    "YGwwwwwwwwwwGg",
    "YGddddddddddGg",
    "gggggggggggggg",
  ],
  CHEST_TONES,
);

/** It leans left with a red knob, and right with a green one once it is thrown. @param {boolean} isOn */
export function lever(isOn) {
  const knob = isOn ? 14.5 : 5.5;
  return [
    slab(4, 11, 12, 6, M.stone, 2),
    slab(4, 11, 12, 4, M.stone, 4),
    slab(6, 12, 8, 2, M.ink, 2),
    line(`M${isOn ? 11 : 9} 12.4L${knob} 5`, M.steel, 1.8, { tone: 4 }),
    fill(oval(knob, 4.5, 2.6), isOn ? M.slime : M.red, { shine: true }),
    [4, 15].map((x) => slab(x, 15, 1, 1, M.gold, 4)),
  ];
}

/** They climb towards the daylight. @param {Material} material */
export const steps = (material) =>
  [5, 4, 4, 3].map((tone, step) => [
    slab(4 - step, 1 + step * 4, 12 + step * 2, 2, material, tone),
    slab(4 - step, 3 + step * 4, 12 + step * 2, 2, material, step < 2 ? 2 : 1),
  ]);

/** Three heaps, and their mirror images. @param {Material} material */
export function rubble(material) {
  /** @param {number} x @param {number} y @param {number} size */
  const pebble = (x, y, size) => fill(oval(x, y, size, size * 0.75), material);
  const heaps = [
    [pebble(8, 10, 3.2), pebble(13, 13, 1.8)],
    [pebble(6, 13, 1.6), pebble(13, 9, 1.6), pebble(12, 15, 1.2)],
    [pebble(12, 12, 2.4), pebble(7, 14, 1.3)],
  ];
  return [...heaps, ...heaps.map((stones) => move({ wide: -1, about: [10, 0] }, stones))];
}

/** @param {number} x @param {number} y @param {Material} cap */
export const toadstool = (x, y, cap) =>
  dots(x, y, [".cc.", "cCCC", ".s.."], { c: [cap, 5], C: [cap, 4], s: [M.bone, 2] });

export const BONE = dots(6, 10, ["b.....B.", ".bbbbB..", "B.....BB"], { b: [M.bone, 3], B: [M.bone, 2] });

/** 8 pixels square. @param {number} x @param {number} y */
export const flame = (x, y) =>
  dots(x, y, ["....r...", "...rr...", "...ror.r", ".r.oyorr", ".royyyor", "rroywyor", "roywwyor", ".oywwyo."], {
    r: [M.fire, 2],
    o: [M.fire, 3],
    y: [M.gold, 4],
    w: [M.gold, 5],
  });

/** @param {Material} metal */
export const brazier = (metal) => [
  line("M8 13L5.5 17.5M12 13L14.5 17.5M10 13V18", metal, 1.6, { tone: 2 }),
  fill("M4 9H16Q15 14 10 14Q5 14 4 9", metal),
  slab(4, 9, 12, 1, metal, 4),
  flame(6, 1),
];

/** 6 pixels by 9. @param {number} x @param {number} y @param {Material} metal */
export const lantern = (x, y, metal) =>
  dots(x, y, ["..Mm..", ".MMmm.", "MMmmmm", "oywwyo", "oywwyo", "oywwyo", "ooyyoo", "MMmmmm", ".mmmm."], {
    M: [metal, 4],
    m: [metal, 2],
    o: [M.fire, 3],
    y: [M.gold, 4],
    w: [M.gold, 5],
  });
