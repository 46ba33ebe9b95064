import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { points } from "./parts/beast-shapes.js";
import { marks } from "./parts/small-details.js";
import { crease, twinkles } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { BOTTLE, LIGHT } = { BOTTLE: [138, 66, 32], LIGHT: [104, 68, 56] };

/** Glass glints on the near side, and pools the light on the far one. @param {number} x @param {number} y @param {number} across @param {number} down */
const bead = (x, y, across, down) => [
  fill(oval(x, y, across, down), BOTTLE, { edge: true }),
  fill(oval(x + 0.5, y + 1, across - 1.8, down - 2.2), LIGHT, { tone: 3 }),
  fill(oval(x - 0.4, y - 0.8, across - 1.8, down - 2.2), BOTTLE, { tone: 2 }),
  line(`M${x - across * 0.6} ${y - down * 0.2}q0 ${-down * 0.4} ${across * 0.45} ${-down * 0.45}`, M.white, 1.2, {
    tone: 5,
  }),
];

/** Each joint of the tail is a bottle, with its neck in the next. @param {number[]} place */
const bottle = ([x, y, turn, size]) =>
  move(
    { x, y, turn, wide: size, tall: size },
    fill("M-5 0V-7Q-5 -10 -2 -11V-16H2V-11Q5 -10 5 -7V0Q0 1.5 -5 0z", BOTTLE, { edge: true }),
    line("M3 -2V-7", LIGHT, 1.8, { tone: 3 }),
    line("M-2.6 -2V-7.5", M.white, 1.2, { tone: 5 }),
  );

/** @param {number} beat */
const lens = (beat) => [
  fill("M52 11L63 19L50 19z", M.gold, { tone: 4 + (beat % 2), glow: true }),
  fill(oval(47, 12, 7, 8), M.brass, { shine: true, edge: true }),
  fill(oval(47.5, 12, 4.8, 6), M.fire, { tone: 3 }),
  fill(oval(47.5, 12, 3.4 + SWELL[beat] * 0.5, 4.4 + SWELL[beat] * 0.6), M.gold, { glow: true }),
  marks(45, 8, ".w w. w."),
];

/** @param {number} x @param {number} reach @param {Material} glass */
const leg = (x, reach, glass) => [
  line(`M${x} 52L${x + reach} 54`, glass, 3.4, { edge: true }),
  line(`M${x + reach} 54L${x + reach * 1.4} 60L${x + reach * 1.4} 65`, glass, 2.2),
  marks(x + reach - 1, 53, "wl l.", { l: [LIGHT, 3] }),
];

/** From the wrist. Its fingers are broken edges. @param {number} gape */
const pincer = (gape) => [
  move({ turn: gape, about: [8, 2] }, fill("M7 0L12 3L14 1.5L16 3L21 1Q17 9 7 6z", BOTTLE, { edge: true })),
  fill("M6 -6Q18 -10 23 -1L18 -3L16 -1L14 -3L9 0z", BOTTLE, { edge: true }),
  crease("M12 -6Q17 -6 20 -3.5", LIGHT, 4),
  bead(5, 0, 7, 6),
];

export default creature(94, 67, (beat) => [
  [30, 39, 48].map((x) => leg(x, 4, shaded(BOTTLE))),
  move(
    { turn: SWAY[beat] * 2, about: [22, 48], y: 1 },
    points("23 49 -58 1.1, 11 41 -12 1.05, 8.5 27 30 1, 15.5 15 70 0.95, 28 10.5 96 0.9").map(bottle),
    lens(beat),
  ),
  line("M56 45L62 39L68 37", shaded(BOTTLE), 4),
  move({ x: 67, y: 37 + SWAY[beat], turn: -18, wide: 0.9, tall: 0.9 }, pincer(SWELL[beat] * 8)),
  points("25 48 7, 32 47 8.5, 40 46.5 9.5").map(([x, y, down]) => bead(x, y, 7, down)),
  points("27 -9, 34 -7, 42 -5").map(([x, reach]) => leg(x, reach, BOTTLE)),
  line("M61 50l3 1l-1 3", M.bone, 1.6),
  bead(53, 46, 10, 8),
  marks(52, 43, "##......## yy##...#yy yy#y#.#y#y .yyy...yy.", { y: [M.gold, 4] }),
  line("M50 53L57 58L66 57", BOTTLE, 4.4, { edge: true }),
  crease("M52 53.5L57 57H62", LIGHT, 4),
  move({ x: 66, y: 56 - SWAY[beat] }, pincer(SWELL[(beat + 2) % 4] * 7)),
  twinkles(points("63 20, 24 28, 88 45"), beat),
]);
