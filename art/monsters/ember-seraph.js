import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { points } from "./parts/beast-shapes.js";
import { marks } from "./parts/small-details.js";
import { crease, flame, hotCrack, motes } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const CLAY = [20, 46, 66];
const HUB = 39;

/** Each quill's root, bearing and length, from the hub outward. */
const QUILLS = points("0 -13 -104 12, 1 -17 -92 15, 2 -21 -80 18, 2 -25 -68 20, 0 -28 -54 17");

/** @param {number} long @param {Material} material @param {number} tone */
const vane = (long, material, tone) =>
  fill(`M-2.4 1Q-5 ${-long * 0.6} 1 ${-long}Q3.6 ${-long * 0.5} 2.4 1z`, material, { tone });

/** About the hub. The fire runs out along each feather in turn. @param {number} beat */
const wing = (beat) => [
  QUILLS.map(([x, y, turn, long], order) => {
    const reach = long + SWAY[(beat + order) % 4];
    return move(
      { x, y, turn },
      { ...vane(reach, M.red, 3), edge: true },
      move({ wide: 0.7 }, vane(reach - 3, M.fire, 3)),
      move({ wide: 0.45 }, vane(reach - 7, M.gold, 4)),
    );
  }),
  fill("M4 -9Q10 -22 4 -29Q0 -33 -8 -34L-3 -28L-6 -26L-2 -23L-5 -20L-1 -18L-4 -15L-1 -13L-2 -9z", M.gold, {
    shine: true,
  }),
  line("M4 -12Q7 -22 3 -27", M.gold, 1.2, { tone: 5 }),
];

const SERENE = `
  .dddd....ddd.
  d.......l...d
  ........l....
  #....#..l#..#
  .####...l.##.
  ........ld...
  ........ld...
  .rr....ddd..r
  .............
  .....#....#..
  ......####...
  .......rr....`;

/** @param {number} beat */
const mask = (beat) => [
  fill("M30 35Q30 27 39 27Q49 27 49 36Q49 47 41 51Q30 48 30 35z", CLAY, { edge: true }),
  fill(oval(40.5, 39, 7, 8), CLAY, { tone: 3 }),
  marks(34, 34, SERENE, { d: [CLAY, 2], l: [CLAY, 4], r: [M.red, 4], "#": [CLAY, 0] }),
  marks(41, 30, "r y r"),
  crease("M32 42l2 2l0 3", CLAY, 1),
  hotCrack("M35 28l1 3", SWELL[beat]),
];

export default creature(78, 79, (beat) =>
  move(
    { y: SWELL[beat] >> 1 },
    line(oval(HUB, HUB, 21), M.brass, 2.4, { shine: true }),
    [0, 1, 2, 3].map((spoke) =>
      move({ x: HUB, y: HUB, turn: spoke * 90 + 45 + SWAY[beat] * 3 }, wing(beat), flame(7, -24, beat + spoke, 0.7)),
    ),
    fill(oval(HUB, HUB, 12.5, 13.5), M.wine, { tone: 1 }),
    mask(beat),
    motes(points("9 14, 70 12, 71 70, 8 68"), M.fire, beat, -2),
  ),
);
