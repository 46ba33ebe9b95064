import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { marking } from "./parts/beast-hide.js";
import { beside, jointsOf, limb, points } from "./parts/beast-shapes.js";
import { clawedHand } from "./parts/myth-limbs.js";
import { crease, marks, motes } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { LINEN, GRIME, LAPIS } = { GRIME: [32, 40, 46], LINEN: [48, 58, 74], LAPIS: [214, 76, 46] };

/** A limb or trunk, wound with bandages. @param {string} spine @param {Material} linen */
const wrapped = (spine, linen) => {
  const part = fill(limb(spine), linen, { edge: true });
  const turns = jointsOf(spine, 3.6).map((joint, order) => {
    const slant = joint.radius * (order % 3 === 2 ? -0.1 : 0.35);
    return `M${beside(joint, -1.2, slant)}L${beside(joint, 1.2, -slant)}`;
  });
  return [part, marking(part, line(turns.join(""), GRIME, 1), -1)];
};

/** A bandage that has come undone. @param {string} path */
const looseEnd = (path) => line(path, LINEN, 2, { tone: 4 });

const HEADCLOTH = fill("M20 7Q27 1 34 6L39 20L36 24L35 31H31V24H23V32H18L17 25L12 21z", LAPIS, { edge: true });

/** @param {number} glare */
const head = (glare) => [
  HEADCLOTH,
  marking(HEADCLOTH, line("M10 7H42M10 11H42M10 15H42M10 19H42M10 23H42M10 27H42M10 31H42", M.gold, 2)),
  fill("M22 10H35V20L32 25H26L22 20z", LINEN, { tone: 4, edge: true }),
  fill("M22 15L35 19V21L22 17zM22 20L27 25H25z", LINEN, { tone: 2 }),
  crease("M22.5 12.5L34.5 18.5M22.5 17.5L28 19.5M23 21.5L28 20M27 24.5L33 23", GRIME, 2),
  marks(28, 12, ["....###", ".###cw#", "###ccc#", "..####."]),
  marks(24, 15, ["##..", "#c##"]),
  marks(28, 20, glare ? ["#w#w#", "#####", ".###."] : ["#w#w#", ".###."]),
  line("M22 10H35", M.gold, 2, { tone: 3 }),
  fill("M28 10V6Q26 2 30 2Q33 3 31 6V10z", M.gold, { shine: true, edge: true }),
  marks(29, 4, ["r", "r"]),
];

const collar = [fill(oval(27, 27, 9, 6), M.gold, { edge: true }), crease("M20 28Q27 34 34 28", M.teal, 4)];

const kilt = [
  fill("M20 41H33L35 47L19 47z", LAPIS),
  line("M20 41H33", M.gold, 2, { tone: 3 }),
  fill("M26 41H30L31 50H26z", M.gold, { shine: true, edge: true }),
  marks(27, 42, ["rr", "rr"]),
];

const crook = [
  line("M9 60V27C9 23 4 23 4 18C4 13 11 13 11 18", M.gold, 2.2, { tone: 3 }),
  fill(box(8, 29, 2, 2) + box(8, 43, 2, 2) + box(8, 48, 2, 2) + box(8, 53, 2, 2), LAPIS, { tone: 3 }),
];

/** What the moths have left of a royal mantle. @param {number} wave */
const mantle = (wave) => [
  fill(`M19 26H35L38 55L34 52L30 57L26 53L21 57L17 53L${12 + wave} 57L11 51L${3 + wave} 53Q13 42 19 26`, LAPIS, {
    tone: 1,
  }),
  fill(`M19 26H23L20 55L17 53L${12 + wave} 57L11 51L${3 + wave} 53Q13 42 19 26`, LAPIS),
];

export default creature(61, 62, (beat) => {
  const wave = SWAY[beat] * 2;
  return [
    mantle(SWAY[beat]),
    wrapped("23 45 3.4, 21 52 2.8, 17 58 2.4", shaded(LINEN, 0.85)),
    fill("M14 61V57H19L23 61z", shaded(LINEN, 0.85)),
    wrapped("30 45 3.4, 33 51 3, 33 58 2.4", LINEN),
    fill("M30 61V57H35L40 59V61z", LINEN),
    move(
      { y: -(SWELL[beat] >> 1) },
      looseEnd(`M41 31Q${38 + wave} 37 42 41T${41 - wave} 50`),
      looseEnd(`M47 29Q${49 - wave} 34 ${47 + wave / 2} 39`),
      wrapped("33 29 3.2, 41 30 2.8, 49 27 2.4", LINEN),
      clawedHand({ x: 50, y: 26, turn: -25, wide: 0.8, tall: 0.9 }, LINEN, GRIME),
    ),
    wrapped("28 29 7, 26 35 6, 26 41 5.4", LINEN),
    kilt,
    crook,
    wrapped("19 29 3.2, 16 37 2.6, 10 37 2.4", LINEN),
    collar,
    move({ y: beat % 2 }, head(beat >> 1)),
    motes(points("53 36, 46 45, 54 46"), M.gold, beat, 2),
  ];
});
