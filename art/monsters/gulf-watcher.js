import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, marks, twinkles } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { NIGHT, LID } = { NIGHT: [240, 56, 26], LID: [272, 38, 42] };

/** Something is looking out through the pupil. */
const FAR_AWAY = ["y...y", "yy.yy"];
const STARS = ["..w.........c.........w......", "", "", ".......y.............", "", "c..............w..........y"];

/** @param {number} drift */
function skirt(drift) {
  const hem = `M${5 + drift} 62Q15 56 ${16 + drift} 71Q25 59 ${31 - drift} 75Q37 60 ${46 + drift} 72Q49 58 ${61 - drift} 65`;
  return [
    fill(`${hem}C55 56 57 46 55 34H19C17 46 15 54 ${5 + drift} 62`, NIGHT),
    line(hem, M.violet, 6, { tone: 2, clip: true }),
    line(hem, M.cyan, 2.4, { tone: 3, clip: true }),
    crease("M24 47L19 61M34 49L32 63M46 48L46 61", NIGHT, 1),
    marks(20, 52, STARS),
    marks(25, 48, ["", "", "", "", "", "", ".yy", "yy.", "yy.", ".yy"]),
  ];
}

/** It turns a pebble over, as an experiment. @param {number} curl */
const feelers = (curl) => [
  line(`M52 44C62 52 72 ${50 - curl} 68 ${41 - curl}`, LID, 3.2),
  line(`M68 ${41 - curl}l-3 -3M68 ${41 - curl}l4 -3`, LID, 1.8),
  fill(oval(68.5, 32 - curl * 2, 2.8), M.sand, { shine: true }),
  line(`M20 42C10 50 2 ${44 + curl} 5 ${36 + curl}C7 ${32 + curl} 12 ${35 + curl} 9 ${38 + curl}`, LID, 2.6),
];

/** @param {number} beat */
function eye(beat) {
  const [x, y] = [44 + SWAY[beat], 28 + (SWELL[beat] >> 1)];
  const droop = [0, 0, 3, 1][beat];
  return [
    fill(oval(37, 27, 21, 20), LID, { edge: true }),
    fill("M21 29C26 10 50 9 57 26C55 45 29 48 21 29", M.white),
    crease("M22 29L27 29L29 26M27 29L30 33M28 38L32 36L34 37", M.pink, 3),
    fill(oval(x, y, 10, 11), M.teal, { tone: 1 }),
    fill(oval(x, y, 9, 10), M.teal, { tone: 3 }),
    fill(oval(x + 0.5, y + 2, 7, 7.2), M.cyan, { tone: 4 }),
    crease(`M${x - 8} ${y}h3M${x - 5} ${y + 7}l2 -2M${x + 1} ${y + 9}v-3M${x + 7} ${y + 5}l-2 -1`, M.teal, 2),
    fill(oval(x + 1, y, 5 - droop * 0.3, 6.4 - droop * 0.3), M.ink, { tone: 1 }),
    marks(x - 1, y, FAR_AWAY),
    fill(oval(x - 4, y - 4, 2.2), M.white, { tone: 5 }),
    fill(`M17 28C15 3 54 -1 58 24C48 ${15 + droop} 30 ${12 + droop} 17 28`, LID, { shine: true }),
    line(`M58 24C48 ${15 + droop} 30 ${12 + droop} 19 28`, M.ink, 1.8, { tone: 3 }),
    crease("M24 17C32 10 44 11 51 15M27 42Q38 48 50 41", LID, 1),
  ];
}

const lashes = [-66, -40, -14, 12, 38].map((turn) =>
  move({ turn, about: [37, 27] }, fill("M34 9Q35 5 31 1.5Q39 3 39 9z", M.gold)),
);

export default creature(75, 75, (beat) => [
  feelers(SWAY[beat]),
  skirt(SWAY[beat] * 2),
  move({ y: Math.min(1, SWELL[beat]) }, lashes, eye(beat)),
  twinkles(
    [
      [41, 55],
      [17, 55],
      [52, 53],
    ],
    beat,
  ),
]);
