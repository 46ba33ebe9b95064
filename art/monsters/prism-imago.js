import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye } from "./parts/beast-face.js";
import { crease, flat, marking } from "./parts/beast-hide.js";
import { twinkles } from "./parts/beast-lights.js";
import { limb, points, rungs } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** From the root of a wing to its rim. @type {Material[]} */
const GLASS = [48, 24, 350, 280, 215, 165].map((hue) => [hue, 86, 56]);
/** @type {Record<string, Material>} */
const { LEAD, QUARTZ, AMETHYST } = { LEAD: [250, 30, 20], QUARTZ: [196, 72, 70], AMETHYST: [262, 62, 62] };
const BANDS = [0, 0.3, 0.48, 0.66, 0.84, 1];
const ROOT = [68, 54];

/** Panes that fan out from the root. @param {string} corners Of the rim. @param {number} dim Tones darker. */
function leaded(corners, dim = 0) {
  const rim = points(corners);
  /** @param {number} corner @param {number} band */
  const at = (corner, band) => rim[corner].map((far, axis) => ROOT[axis] + (far - ROOT[axis]) * BANDS[band]);
  const panes = rim.slice(1).flatMap((_, ray) =>
    BANDS.slice(1).map((_share, band) => ({
      corners: [at(ray, band), at(ray, band + 1), at(ray + 1, band + 1), at(ray + 1, band)],
      glass: GLASS[band + (ray % 2)],
    })),
  );
  const frame = `M${ROOT}L${rim.join("L")}Z`;
  return [
    panes.map(({ corners: [a, b, c, d], glass }) => [
      flat(`M${a}L${b}L${c}L${d}Z`, glass, 3 - dim),
      flat(`M${b}L${c}L${d}Z`, glass, 4 - dim),
    ]),
    crease(panes.map((pane) => `M${pane.corners.join("L")}Z`).join(""), LEAD, 2),
    line(frame, LEAD, 2.8, { tone: 3 }),
    rim.map(([x, y]) => flat(oval(x, y, 1.3), M.gold, 4 - dim)),
  ];
}

/** A rose window, where another butterfly has an eyespot. @param {number} x @param {number} y @param {number} size @param {number} beat */
const rose = (x, y, size, beat) =>
  move(
    { x, y, wide: size, tall: size },
    flat(oval(0, 0, 10.5), LEAD, 2),
    line(oval(0, 0, 9), M.gold, 1.2, { tone: 3 }),
    [0, 1, 2, 3, 4, 5, 6, 7].map((petal) =>
      move(
        { turn: petal * 45 },
        flat("M0 -2.5L2.2 -6L0 -8.4L-2.2 -6Z", petal % 2 ? GLASS[2] : M.cyan, petal % 4 === beat ? 5 : 4),
      ),
    ),
    flat(oval(0, 0, 2.2), M.gold, 5),
  );

/** @param {number} beat */
function body(beat) {
  const spine = `71 59 4.4, 67 69 5.6, ${64 + SWAY[beat] / 2} 79 4, ${66 + SWAY[beat]} 89 0.8`;
  const abdomen = fill(limb(spine), QUARTZ, { edge: true, shine: true });
  const reach = SWELL[beat];
  return [
    line(`M77 52L88 54L94 ${48 - reach}M76 56L86 62L94 ${60 + reach}M74 59L81 68L${80 + reach} 77`, QUARTZ, 1.8),
    abdomen,
    marking(abdomen, line(rungs(spine, -1.2, 1.2, 5), AMETHYST, 1.8), -1),
    fill("M73 43L81 46L81 55L74 63L67 58L67 49Z", AMETHYST, { edge: true, tone: 2 }),
    flat("M73 43L77 52L73 61L67 58L67 49Z", AMETHYST, 3),
    flat("M73 43L77 52L67 50Z", AMETHYST, 5),
    flat("M73 43L81 46L77 52Z", AMETHYST, 4),
    line(`M81 33Q83 19 ${92 + reach} 14M85 34Q91 24 ${102 + reach} 24`, M.gold, 1.3, { tone: 4 }),
    points("93 13, 103 24").map(([x, y]) =>
      fill(`M${x + reach} ${y - 3.5}l3 3.5l-3 3.5l-3 -3.5z`, GLASS[2], { tone: 4 }),
    ),
    line("M90 44Q98 46 101 41Q102 36 98 36Q95 38 98 40", M.gold, 1.2, { tone: 3 }),
    fill("M75 37L71 29L78 32L79 27L83 31L90 34L93 41L89 48L80 47L75 42Z", QUARTZ, { edge: true, shine: true }),
    eye(79, 35, M.violet, "#####...... #wwww####.. #wwoiw#io## .#wiI##Ii#. .#wwI##I#.. ..######..."),
  ];
}

export default creature(112, 96, (beat) => {
  const flap = SWELL[beat];
  return [
    move(
      { y: SWAY[beat] + 1 },
      move({ turn: flap * 2, about: ROOT }, leaded("50 20, 58 9, 70 3, 78 12, 80 26", 1)),
      move(
        { wide: 1 - flap * 0.06, about: ROOT },
        fill(limb("28 78 3, 20 85 1.6, 12 87 1.2"), LEAD, { tone: 3 }),
        fill("M14 86L9 83L3 89L11 91Z", shaded(GLASS[4], 1.1), { shine: true }),
        leaded("22 54, 17 66, 25 79, 39 86, 53 82, 62 70"),
        rose(38, 68, 0.75, beat),
        leaded("63 29, 51 13, 32 5, 4 3, 8 22, 12 37, 23 50"),
        rose(31, 25, 1.1, beat),
      ),
      body(beat),
    ),
    GLASS.map((glass, order) =>
      twinkles(["6 48", "92 72", "104 56", "84 87", "8 74", "102 82"][order], glass, beat + order),
    ),
  ];
});
