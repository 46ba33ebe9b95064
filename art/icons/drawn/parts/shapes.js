// What the icons have in common. Each is 32 pixels square, and leaves its outermost pixels to the outline.
import { M } from "../../../kit/materials.js";
import { box, fill, line, move, oval } from "../../../kit/parts.js";

/** @import { Material } from "../../../kit/materials.js" */
/** @import { Parts } from "../../../kit/parts.js" */
/** Drawings by icon name. Each is given the colour of its look. @typedef {Record<string, (tint: Material) => Parts>} Icons */

/** Lighter than the sprites' own, to stand out on a navy tile. @type {Record<string, Material>} */
export const { WOOD, GRIP, GLASS, LEAF } = {
  WOOD: [27, 55, 50],
  GRIP: [352, 58, 50],
  GLASS: [200, 50, 78],
  LEAF: [118, 55, 50],
};

export const SHINY = { shine: true };
export const EDGED = { shine: true, edge: true };

/** A look's colour is pale, and this is the same at full strength. @param {Material} tint @returns {Material} */
export const rich = ([hue, saturation, lightness]) => [hue, saturation, lightness * 0.8];

/** @param {string} path @param {Material} material */
export const flat = (path, material, tone = 3) => fill(path, material, { tone });

/** @param {string} path @param {Material} material */
export const stroke = (path, material, tone = 3, width = 1) => line(path, material, width, { tone });

/** @param {string} path @param {Material} material */
export const inlay = (path, material, tone = 3) => fill(path, material, { tone, clip: true });

/** Sets down parts that were drawn about the origin. @param {number} x @param {number} y @param {number} size @param {Parts} parts */
export const at = (x, y, size, parts, turn = 0) => move({ x, y, wide: size, tall: size, turn }, parts);

/** Parts, and their reflection across the middle of the icon. @param {Parts[]} parts */
export const mirrored = (...parts) => [parts, move({ wide: -1, about: [16, 0] }, parts)];

/** Copies turned evenly about the origin. @param {number} count @param {Parts[]} parts */
export const around = (count, ...parts) =>
  Array.from({ length: count }, (_, index) => move({ turn: (index * 360) / count }, parts));

/**
 * Leans an upright drawing so that it points to the upper right. Its origin is the icon's middle and its unit is one
 * diagonal of pixels, so an edge on a half is crisp, and a point fits if its two distances add up to 30 or less.
 * @param {Parts[]} parts
 */
export const slanted = (...parts) => at(16, 16, Math.SQRT1_2, parts, 45);

/** A star about the origin. @param {number} points @param {number} outer @param {number} inner */
export function starPath(points, outer, inner) {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${(Math.sin(angle) * reach).toFixed(2)} ${(-Math.cos(angle) * reach).toFixed(2)}`;
  });
  return `M${corners.join("L")}z`;
}

/** A sparkle centred on a pixel. @param {number} x @param {number} y @param {Material} material */
export const glint = (x, y, material, reach = 2) => [
  flat(`M${x - reach} ${y}h${reach * 2 + 1}v1H${x - reach}zM${x} ${y - reach}h1v${reach * 2 + 1}h-1z`, material, 4),
  reach > 2 && flat(`M${x - 1} ${y - 1}h3v3h-3z`, material, 4),
  stroke(`M${x + 0.5} ${y + 0.5}h.01`, M.white, 5, reach > 1 ? 2.4 : 1.2),
];

/** @param {number} x @param {number} y @param {number} radius @param {Material} material */
export const orb = (x, y, radius, material) => [
  fill(oval(x, y, radius), material, EDGED),
  flat(oval(x - radius * 0.35, y - radius * 0.4, Math.max(0.8, radius * 0.24)), M.white, 5),
];

/** Paths about the origin, each some 20 pixels across. */
export const { HEART, DROP, SHIELD, BOLT, CROSS, FLAME, CLOUD } = {
  HEART: "M0-4.5C2-11 10-10 10-3C10 2 4 6 0 10C-4 6-10 2-10-3C-10-10-2-11 0-4.5z",
  DROP: "M0-11C2-5 7-1 7 3A7 7 0 0 1-7 3C-7-1-2-5 0-11z",
  SHIELD: "M0-11Q4-8 9-8V0Q8 7 0 11Q-8 7-9 0V-8Q-4-8 0-11z",
  BOLT: "M-2-10H6L2-3H7L-5 11L-2 1H-7z",
  CROSS: "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3z",
  FLAME: "M0 10C-7 10-10 5-8 0Q-7-2-7-6Q-4-4-4-2C-5-7-1-8 0-13C4-9 4-6 4-3Q6-4 7-7C11 0 10 10 0 10z",
  CLOUD: "M-9 6A4.5 4.5 0 0 1-9-3A6.5 6.5 0 0 1 3-5A5 5 0 0 1 10-2A4 4 0 0 1 10 6z",
};

/** Red at its edge and white at its heart. */
export const fire = [
  flat(FLAME, [8, 90, 54]),
  at(0, 1.8, 0.78, flat(FLAME, M.fire)),
  at(0, 3.8, 0.54, flat(FLAME, M.gold, 4)),
  flat(oval(0, 6.3, 2.4, 2.6), M.gold, 5),
];

/** A faceted crystal that stands on the origin. @param {number} length @param {number} half Of its width. @param {Material} material */
export function crystal(length, half, material) {
  const [shoulder, ridge] = [half * 1.5 - length, half * 0.35];
  return [
    fill(`M${-half * 0.6} 0L${-half} ${shoulder}L0 ${-length}L${half} ${shoulder}L${half * 0.6} 0z`, material, {
      tone: 2,
      edge: true,
    }),
    flat(`M${-half * 0.6} 0L${-half} ${shoulder}L0 ${-length}L${ridge} ${shoulder}V0z`, material, 4),
    flat(`M${-ridge} 0V${shoulder + 1}H${ridge}V0z`, material, 3),
    flat(`M${-half} ${shoulder}L0 ${-length}L${ridge} ${shoulder + 1}H${-ridge}z`, material, 5),
  ];
}

/** @param {Material} face @param {Material} rim */
export const shield = (face, rim = M.steel) => [
  fill(SHIELD, rim, EDGED),
  at(0, 0, 0.8, [flat(SHIELD, face), flat("M0-11Q4-8 9-8V0Q8 7 0 11z", face, 2)]),
];

/** A zigzag of lightning with a hot core. @param {Material} material */
export const bolt = (material) => [
  fill(BOLT, material, { tone: 3, edge: true }),
  flat("M-1.3-9H2L-2-1H2L-2 5L-.5 0H-5.3z", material, 5),
];

/** @param {Material} material @param {number} width */
export const snowflake = (material, width) => [
  around(6, stroke("M0 0V-13M-3.5-11L0-7.5L3.5-11", material, 4, width)),
  flat(starPath(6, 5.5, 4), material, 3),
  flat(oval(0, 0, 2.2), M.white, 5),
];

/** An open hand, palm forward. @param {Material} skin */
export const palm = (skin) => [
  line("M-4.5 1L-6-8M-1 0L-1.5-11M2.5 0L3-10M5.5 2L7.5-6M-4 7L-9.5 2", skin, 2.9),
  fill("M-6-1H7V5Q6 9 4 10V12H-4V10Q-7 7-6-1z", skin, { tone: 3 }),
  flat("M7 1V5Q6 9 4 10V12H-4V10Q4 9 7 1z", skin, 2),
];

/** A fist, coming straight out. @param {Material} skin */
export const fist = (skin) => [
  fill("M-9-3H9V4Q8 9 4 10H-5Q-9 8-9 3z", skin),
  [7.5, 2.5, -2.5, -7.5].map((x) => line(`M${x} ${Math.abs(x) / 5 - 7}V0`, skin, 5, EDGED)),
  line("M-9 3Q-7 6 1 5.5", skin, 4.6, EDGED),
];

export const skull = [
  fill("M0-13C15-13 16 4 8 7V13H-8V7C-16 4-15-13 0-13z", M.white, SHINY),
  flat(`${oval(-5.5, -1, 3.8, 4)}${oval(5.5, -1, 3.8, 4)}M0 3l2 4h-4z${box(-4, 9, 2, 4)}${box(2, 9, 2, 4)}`, M.ink),
];
