import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { limb, points, rungs, stripe } from "./parts/beast-shapes.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SCALES, SKIN, GOWN } = { SCALES: [156, 62, 38], SKIN: [112, 40, 68], GOWN: [282, 50, 48] };

const GAZE = ["###.....##", ".####..###", ".yy#y..y#y", "..y#y..y#."];
const COILS = "35 40 5.5, 39 48 6, 37 57 6, 25 59 5.6, 13 58 4.6, 7 51 3.2, 9 44 2.2";

/** Each snake of her hair: where it bends, where its head is, and which way it looks. */
const SNAKES = points(
  "25 25 17 26 -1, 23 19 15 17 -1, 26 12 20 8 -1, 33 9 29 4 -1, 38 9 42 4 1, 43 14 48 10 1, 44 21 50 19 1",
);

/** @param {number} beat */
const hair = (beat) =>
  SNAKES.map(([bendX, bendY, x, restY, wide], order) => {
    const y = restY + SWAY[(beat + order) % SWAY.length];
    return [
      fill(limb(`34 18 2, ${bendX} ${bendY + 1} 1.6, ${x - wide * 3} ${y + 1} 1.4, ${x} ${y} 1.4`), SCALES, {
        edge: true,
      }),
      move(
        { x, y, wide },
        fill(oval(1, 0, 3.2, 2.1), shaded(SCALES, 1.25)),
        marks(1, -1, (beat + order) % 2 ? ["#"] : ["#....", "...pp"]),
      ),
    ];
  });

const head = [
  fill(oval(34, 16, 8, 6), SCALES, { scales: true }),
  fill("M29 15H41V23L37 28H34L29 23z", SKIN, { tone: 3, edge: true }),
  fill("M29 15H30V22L35 28H33L29 23z", SKIN, { tone: 2 }),
  fill("M28 13L34 13L36 10L38 13H42V15H28z", M.gold, { tone: 3 }),
  marks(35, 13, ["rr"]),
  marks(31, 17, GAZE),
  marks(34, 23, ["r...r", ".rrr."]),
  marks(28, 22, ["y", "y", "y"]),
];

const gown = [
  line("M35 27V30", SKIN, 4, { tone: 2 }),
  fill("M28 30L32 29L36 32L39 29L42 30L40 38L45 46L37 45L28 48L31 38z", GOWN, { edge: true }),
  crease("M32 31L37 37M34 41L33 46M39 41L41 45", GOWN),
  line("M31 39H40", M.gold, 2, { tone: 3 }),
  fill(limb("28 31 2.2, 22 37 1.8") + limb("22 37 1.8, 29 40 1.6"), SKIN),
  line("M24 33L26.5 35", M.gold, 1.6, { tone: 4 }),
];

/** Her latest work is a songbird. */
const statuette = [
  fill(limb("42 31 2, 47 38 1.8") + limb("47 38 1.8, 53 36 1.5, 58 36 1.2"), SKIN),
  fill("M49 27L54 29Q55 24 59 25L62 27L60 28Q60 34 55 34Q51 33 49 27", M.stone, { shine: true }),
  marks(58, 26, ["#"]),
  crease("M53 30.5Q56 33 57 29", M.stone),
];

/** @param {number} flick */
function tail(flick) {
  const spine = `${COILS}, ${6 + flick} 38 0.8`;
  const coils = fill(limb(spine), SCALES);
  return [
    textured(coils, TEXTURE.scales),
    marking(coils, fill(stripe(spine, -1.2, -0.4), M.gold), 1),
    crease(rungs(COILS, -0.9, -0.45, 3), M.gold, 2),
  ];
}

export default creature(65, 66, (beat) => [
  tail(SWAY[beat] * 2),
  move({ y: SWELL[beat] >> 1 }, statuette, hair(beat), gown, head),
]);
