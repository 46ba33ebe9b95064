import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, flat } from "./parts/beast-hide.js";
import { bolt, lit, twinkles } from "./parts/beast-lights.js";
import { fangs } from "./parts/beast-shapes.js";
import { marks, shard } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** Sea-green glass, with the sand that it was melted from still stuck to it. @type {Record<string, Material>} */
const { GLASS, SAND } = { GLASS: [176, 48, 40], SAND: [40, 48, 64] };
/** Its bark, on each beat. */
const SPARKS = [
  "M66 27L70 24L70 28L75 25",
  "M66 27L69 29L71 25L76 28",
  "M66 27L71 25L71 30L76 27",
  "M66 27L69 26L70 29L73 28",
];

/** @param {number} heel @param {Material} glass */
const paw = (heel, glass) => [
  flat(`M${heel} 49h4l3 2v2h-7z`, glass, 3),
  marks(heel, 51, "...d.w. dddwdww", { d: [glass, 2], w: [M.ice, 4] }),
];

/** @param {Material} glass */
const hindLeg = (glass) => [
  fill("M13 25L18 20L25 23L27 31L23 37L15 42L14 50H10L10 40L16 35z", glass, { tone: 2, edge: true }),
  flat("M13 25L18 20L25 23L23 32L16 38L12 41L12 48H10V40L16 35z", glass, 3),
  flat("M14 25L18 21L22 23L17 31z", glass, 4),
  crease("M15.5 25.5L18 23", glass, 5),
  paw(10, glass),
];

/** @param {Material} glass */
const foreleg = (glass) => [
  fill("M36 28L41 23L47 28L44 39L48 50H44L38 40z", glass, { tone: 2, edge: true }),
  flat("M36 28L41 23L45 27L41 39L45.5 49H44L38 40z", glass, 3),
  flat("M37 28L41 24L42 28L39 34z", glass, 4),
  crease("M38.5 28L40.5 26", glass, 5),
  paw(44, glass),
];

const trunk = [
  fill("M16 22L26 21L36 20L45 15L53 22L51 33L46 39L37 39L31 35L27 30L18 30z", GLASS, { tone: 2 }),
  flat("M16 22L45 16L52 22L49 30L36 31L27 27z", GLASS, 3),
  flat("M27 29L33 35L38 37L46 37L50 33L46 39H37L31 35z", GLASS, 1),
];

/** The stroke that made it is still inside. @param {number} beat */
const stroke = (beat) => [
  line("M48 29L43 28L40 32L35 27L31 30L26 26L22 29L19 27", M.gold, 1.8, { tone: 3, clip: true }),
  crease("M40 32L41.5 37M31 30L34 34M22 29L20 34", M.gold, 3),
  crease(["M46 28.5L43 28L40 32", "M40 32L35 27", "M35 27L31 30L26 26", "M26 26L22 29L19 27"][beat], M.white, 5, 1.4),
];

/** Crust, in broken plates down its back. */
const saddle = [
  fill("M20 20L27 18L30 21L27 24L25 22L22 23z", SAND, { edge: true }),
  fill("M28 19L35 17L39 21L36 25L33 23L31 24z", SAND, { edge: true }),
  fill("M36 17L45 13L48 21L44 26L42 22L39 24z", SAND, { edge: true }),
];

const hackles = [
  shard([29, 21], -52, 10, 5, M.ice),
  shard([35, 20], -44, 14, 6, M.ice),
  shard([42, 18], -38, 16, 7, M.ice),
];

/** It forks as the lightning did. */
const tail = [
  fill("M18 25L8 21L2 14L9 17L7 12L3 4L10 11L14 5L12 15L13 18L19 20z", GLASS, { tone: 3 }),
  crease("M15 21L10.5 18L9.5 12.5L6 8M10 18L6 16.5M10 13L12 10", M.ice, 4),
];

/** @param {number} gape */
const head = (gape) => [
  shard([54, 16], -4, 13, 6, shaded(GLASS, 0.85)),
  flat(`M53 22H67L64 ${28 + gape}L53 28z`, M.night, 1),
  lit(oval(58, 25.5, 3, 1.6 + gape / 2), M.gold, 4),
  move(
    { turn: gape * 4, about: [52, 25] },
    flat(fangs("63.5 29.5 -3.4", 2.6), M.white, 5),
    fill("M49 24L55 27L66 29.5L64 32L54 31L49 28z", GLASS, { tone: 2, edge: true }),
    crease("M55 28L63 30", GLASS, 4),
  ),
  flat(fangs("62 22.5 3.5, 66 22.5 4", 3), M.white, 5),
  fill("M45 18L50 13L57 13L61 17L70 18L69 22L67 23H57L53 27L45 26L47 23L43 22z", GLASS, { tone: 3, edge: true }),
  flat("M45 26L47 23L53 22L57 20.5H69.5L67 23H57L53 27z", GLASS, 2),
  flat("M49 14L57 13L61 17L68 18V19L59 18.5L56 15z", GLASS, 4),
  crease("M61.5 17.5H64", GLASS, 5),
  fill("M46 18L44 3L53 14z", GLASS, { tone: 4, edge: true }),
  flat("M47.5 16L46 8L51 14z", GLASS, 1),
  marks(52, 15, "###..... #wy##... #yyw##.. .######."),
  marks(67, 18, "### ### .#."),
];

export default creature(81, 54, (beat) => [
  move({ turn: SWAY[beat] * 7, about: [17, 22], x: 1 }, tail),
  move({ x: 9 }, hindLeg(shaded(GLASS))),
  move({ x: 8 }, foreleg(shaded(GLASS))),
  hackles,
  trunk,
  hindLeg(GLASS),
  foreleg(GLASS),
  stroke(beat),
  saddle,
  move({ y: SWELL[beat] >> 1 }, head(SWELL[beat]), move({ x: 3 }, bolt(SPARKS[beat], M.gold))),
  twinkles("21 9, 64 8", M.gold, beat),
]);
