import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { limb, points, spots } from "./parts/beast-shapes.js";
import { marks } from "./parts/small-details.js";
import { chain, crease, motes } from "./parts/upright-details.js";

/** @type {import("../kit/materials.js").Material} */
const FUME = [276, 52, 62];

/** @param {number} beat */
const censer = (beat) => [
  fill("M16 48h8l-3 -4h-2z", M.brass),
  fill("M12.5 38H27.5Q27 45 20 45.5Q13 45 12.5 38z", M.brass, { shine: true }),
  fill("M13.5 38Q14 32 18 31H22Q26 32 26.5 38z", M.brass, { shine: true }),
  marks(16, 34, "#..##..# o..oo..o y..yy..y", { o: [M.fire, 3 + (beat % 2)] }),
  fill(box(12, 38, 16, 1), M.gold, { tone: 4 }),
  marks(16, 41, "#..##..#"),
];

/** @param {number} sway */
const smoke = (sway) => [
  fill(limb(`20 31 1.6, ${22 + sway} 28 2.6, 29 26 4.4, 33 20 7`), FUME),
  fill(spots(`25 19 4, ${21 - sway} 16 2.6, 27 28.5 2.6, 35 26 3.2`), FUME, { merge: true }),
  crease(`M${22 + sway} 29Q30 28 32 24M23 20q2 2 5 0`, FUME, 2),
];

/** Its fingers trail off into wisps. @param {number} x @param {number} y @param {typeof FUME} fume */
const hand = (x, y, fume) => [
  fill(limb(`36 21 3, ${x - 5} ${y + 1} 2, ${x} ${y} 2.2`), fume),
  line(`M${x} ${y - 1}q4 -3 6 0M${x} ${y}q5 0 5 4M${x} ${y + 1}q2 2 1 5`, fume, 1.3, { tone: 4 }),
];

/** @param {number} beat */
const head = (beat) => [
  fill(limb(`33 8 5, 26 6 3, 21 ${7 + SWAY[beat]} 1.8, 18 ${4 + SWAY[beat]} 0.8`), FUME),
  fill(spots("35 11 8, 36 16 5.5, 29 13 3.4"), FUME, { merge: true }),
  fill(oval(37, 12, 5, 5.5), FUME, { tone: 4 }),
  marks(32, 8, "##.......# ####...### #yy##.#yy# #yy##.#yy# .###...##."),
  fill(oval(37.5, 17, 2.2, 2 + SWELL[beat] * 0.5), M.ink, { tone: 2 }),
  marks(36, 15, "w.w"),
];

export default creature(59, 51, (beat) =>
  move(
    { y: SWELL[beat] >> 1 },
    hand(49, 18 - SWAY[beat], shaded(FUME, 0.82)),
    smoke(SWAY[beat]),
    hand(44, 28 + SWAY[beat], FUME),
    head(beat),
    chain(14, 36, 3, 156 + SWAY[beat] * 4),
    line(oval(6 - SWAY[beat], 16.5, 2.6), M.brass, 1.4),
    censer(beat),
    motes(points("14 12, 47 9, 31 36"), FUME, beat, -2),
    motes(points("27 43"), M.fire, beat, 1),
  ),
);
