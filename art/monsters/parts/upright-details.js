// Small things that several figures carry or give off.
import { IDLE_BEATS } from "../../kit/kinds.js";
import { M } from "../../kit/materials.js";
import { box, dots, fill, line, move, oval } from "../../kit/parts.js";

/** @import { Material } from "../../kit/materials.js" */

/** @type {Material} */
export const ASH = [250, 8, 60];

/** @type {Record<string, [Material, number]>} */
const INKS = {
  "#": [M.ink, 2],
  w: [M.white, 5],
  g: [M.white, 2],
  s: [M.skin, 2],
  r: [M.wine, 2],
  p: [M.pink, 3],
  o: [M.fire, 3],
  y: [M.gold, 4],
  c: [M.cyan, 4],
};

/** Single pixels in the usual inks, and any others. @param {number} x @param {number} y @param {string[]} rows @param {typeof INKS} [others] */
export const marks = (x, y, rows, others) =>
  dots(x, y, rows, { ...INKS, ...others }).filter(({ path }) => path.length > 0);

/** A fold, seam or crack, one pixel wide, on what is already drawn. @param {string} path @param {Material} material */
export const crease = (path, material, tone = 1) => line(path, material, 1, { tone, clip: true });

/** A split with fire behind it. @param {string} path */
export const hotCrack = (path, heat = 0) => [
  line(path, M.red, 2.2, { tone: 1 + Math.min(heat, 1), clip: true }),
  heat > 1 ? crease(path, M.gold, 4) : crease(path, M.fire, 3),
];

const TONGUES = [
  "M0 0C-5 0 -5 -5 -3 -7L-2 -5C-2 -8 0 -9 0 -12C3 -9 4 -7 4 -4C4 -1 2 0 0 0",
  "M0 0C-5 0 -5 -5 -2 -7C-1 -9 -2 -10 -3 -12C1 -11 2 -8 2 -6L4 -8C5 -3 4 0 0 0",
  "M0 0C-5 0 -5 -4 -4 -9L-2 -6C-1 -9 1 -10 3 -11C2 -8 4 -7 4 -4C4 -1 2 0 0 0",
  "M0 0C-5 0 -4 -5 -3 -6C-2 -8 -1 -9 -1 -11L2 -7L3 -10C5 -4 5 0 0 0",
];

/** A flame that stands on a point, 12 pixels tall at full size. @param {number} x @param {number} y @param {number} beat */
export function flame(x, y, beat, size = 1) {
  const tongue = TONGUES[beat % IDLE_BEATS];
  /** @param {Material} material @param {number} tone @param {number} share */
  const layer = (material, tone, share) =>
    move({ x, y, wide: size * share, tall: size * share }, fill(tongue, material, { tone, glow: true }));
  return [layer(M.red, 3, 1), layer(M.fire, 3, 0.82), layer(M.gold, 4, 0.58), layer(M.gold, 5, 0.3)];
}

/** Puffs that climb from a point and thin out, `step` pixels a beat. @param {number} x @param {number} y @param {number} beat */
export const smoke = (x, y, beat, step = 1.5, size = 2) =>
  [beat % 2, (beat % 2) + 2, (beat % 2) + 4].map((age) =>
    fill(oval(x - age * step * 0.8, y - age * step, size * [0.6, 0.85, 1, 1, 0.75, 0.5][age]), ASH, {
      tone: age < 3 ? 3 : 4,
      glow: true,
    }),
  );

/** Specks that drift `fall` pixels a beat, each a beat after the last. @param {number[][]} starts @param {Material} material @param {number} beat @param {number} fall */
export const motes = (starts, material, beat, fall) =>
  starts.map(([x, y], order) => {
    const age = (beat + order) % IDLE_BEATS;
    return fill(box(x - (age >> 1), y + age * fall, 1, age < 2 ? 2 : 1), material, {
      tone: age < 2 ? 4 : 3,
      glow: true,
    });
  });

/** Stars that flare in turn. @param {number[][]} places @param {number} beat @param {Material} [material] */
export const twinkles = (places, beat, material = M.white) =>
  places.map(([x, y], order) => {
    const reach = [2, 1, -1, 0][(beat + order) % IDLE_BEATS];
    const rays = box(x - reach, y, reach * 2 + 1, 1) + box(x, y - reach, 1, reach * 2 + 1);
    return reach >= 0 && fill(rays, material, { tone: 5, glow: true });
  });

/** A faceted crystal that grows from a point. @param {number[]} place Its x, y, length, half width and lean. @param {Material} material */
export function crystal([x, y, length, half, turn], material) {
  const [shoulder, rib] = [half * 1.3 - length, half * 0.3];
  return move(
    { x, y, turn },
    fill(`M${-half * 0.7} 0L${-half} ${shoulder}L0 ${-length}L${half} ${shoulder}L${half * 0.7} 0z`, material, {
      tone: 2,
      edge: true,
    }),
    fill(`M${-half * 0.7} 0L${-half} ${shoulder}L0 ${-length}L${rib} ${shoulder}V0z`, material, { tone: 3 }),
    fill(`M${-half * 0.3} 0L${-half} ${shoulder}L0 ${-length}L${rib} ${shoulder}z`, material, { tone: 4 }),
    fill(`M${-half} ${shoulder}L0 ${-length}L${rib * 0.3} ${shoulder}z`, material, { tone: 5 }),
  );
}

/** A chain that hangs from a point. @param {number} x @param {number} y @param {number} links @param {number} turn */
export const chain = (x, y, links, turn) =>
  move(
    { x, y, turn },
    Array.from({ length: links }, (_, link) => line(oval(0, link * 6 + 2, 1.6, 2.1), M.steel, 1.2, { tone: 3 })),
    Array.from({ length: links }, (_, link) => line(`M0 ${link * 6 + 3.5}v3`, M.steel, 1.2, { tone: 2 })),
  );
