import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { STRAW, SACK, RUST } = { STRAW: [48, 78, 56], SACK: [34, 44, 66], RUST: [18, 60, 44] };

const LEER = [
  "..###....#...",
  ".#####...###.",
  ".##c##..##c#.",
  ".#####..####.",
  "..###........",
  "#...........#",
  "##.#.....#.##",
  ".###########.",
  "..#s#s#s#s#..",
  "...#.###.#...",
];

/** A spray of straw that points down, before it is turned. @param {number} x @param {number} y @param {number} turn */
const tuft = (x, y, turn) =>
  move(
    { x, y, turn },
    fill("M-2 0L-5 6L-2 4L-1 8L1 4L4 7L3 3L5 3L2 0z", STRAW),
    crease("M-1 1L-2 4M1 1L2 4", STRAW, 2),
  );

/** @param {number} beat */
const head = (beat) => [
  tuft(20, 12, 80),
  fill("M19 13C20 7 35 7 36 13C38 19 34 24 28 24C21 24 18 19 19 13", SACK),
  marks(22, 12, LEER, { c: [[100, 90, 56], 3 + SWELL[beat]], s: [M.bone, 4] }),
  fill("M20 10L19 4L23 2L32 2L33 9z", M.night),
  fill("M19.5 7L32.5 6L33 9L20 10z", M.red),
  fill("M13 13L17 9L35 7L41 9L37 10L35 11L33 10L20 12z", M.night),
  crease("M20 4.5L23 3.5H30M15 11.5L18 10", M.night, 4),
];

const sickleArm = [
  tuft(43, 28, -70),
  fill("M31 24L43 24L44 32L41 31L39 35L37 32L32 34z", M.green),
  line("M47 32L48 22", M.wood, 2.4),
  fill("M47 22C54 21 55 11 45 7C58 7 61 22 49 25z", RUST),
  line("M48 21.5C54 20 54 12 46 7.5", M.steel, 1.2, { tone: 4 }),
  line("M45 28.5L49 27.5", STRAW, 2),
];

const limpArm = [
  line("M4 25.5L20 27", M.wood, 2),
  tuft(10, 29, 35),
  fill("M23 24L10 23L9 31L12 34L14 31L17 35L22 32z", M.green),
  fill(box(13, 25, 4, 4), M.fire, { tone: 2 }),
  marks(13, 24, ["#.#.", "", "", "", "", ".#.#"]),
];

/** @param {number} sway */
const coat = (sway) => [
  tuft(24, 40, 30),
  tuft(31, 40, -35),
  fill(`M21 24H33L32 36L${37 + sway} 44L31 41L28 43L25 40L${17 + sway} 45L21 36z`, M.green, { edge: true }),
  fill("M26 26H30L31 33L28 36L26 32z", STRAW, { fur: true }),
  crease("M25 30.5H32M25 33.5H31", M.leather, 2),
  line("M21 36.5H32", M.sand, 1.6),
  fill("M22 23H33L35 28L30 26L27 29L25 26L20 28z", SACK, { edge: true }),
];

export default creature(59, 56, (beat) => [
  line(`M${27 + SWAY[beat]} 40L27 53.5`, M.wood, 3),
  fill(oval(18, 51.5, 5.2, 3.5), M.fire, { shine: true }),
  crease("M15.5 49V54M18.5 49V54M21.5 50V53", M.fire, 2),
  line("M18 48L17 46.5", M.green, 1.6),
  move({ x: SWAY[beat] }, move({ y: -SWAY[beat] }, limpArm), move({ y: SWAY[beat] }, sickleArm), coat(-SWAY[beat])),
  move({ x: SWAY[beat] * 2, y: beat % 2 }, head(beat)),
]);
