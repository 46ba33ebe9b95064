import { creature } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { marks } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const CAP = [14, 80, 50];
const WARTS = [
  [13, 7, 1.6],
  [20, 6, 1.2],
  [9, 12, 1.3],
  [17, 11, 1.8],
  [24, 9.5, 1.4],
  [29, 11, 1],
];

const gills = [
  fill("M3 19Q18 9 34 13Q33 17 20 19Q8 22 3 19z", M.sand, { tone: 2 }),
  line("M8 19.5l3 -2M27 17l0 -3M30 16l1 -2", M.sand, 1, { tone: 1 }),
];

/** Tipped back, as if its nose were in the air. */
const cap = [
  fill("M2 18Q5 15 7 10Q10 2.5 18 3Q23 3 27 7Q31 10 35 11.5Q35 14 31 13.5Q17 12.5 6 19Q2 20 2 18z", CAP, {
    shine: true,
  }),
  WARTS.map(([x, y, size]) => fill(oval(x, y, size + 0.3, size * 0.8), M.cream, { tone: 4, edge: false })),
];

const stalk = [
  fill("M13 15H25Q25 21 27 26Q28 33 19 33Q10 33 11 27Q13 21 13 15z", M.cream),
  fill(oval(20, 21, 5.5, 4), M.cream, { tone: 3 }),
  fill("M12 24Q19 27 26 24L29 27L25 27L24 29L21 27.5L18 29.5L16 27.5L12.5 28.5L10 27z", M.white),
];

const face = marks(
  15,
  17,
  `
  ......###..
  ####.......
  ww##..####.
  .ww...ww##.
  p..........
  pp......#..
  ....####...`,
);

/** @param {number} x @param {number} kick @param {Material} material */
const leg = (x, kick, material) =>
  move(
    { turn: -kick, about: [x, 29] },
    line(`M${x} 31V36`, M.cream, 2.6),
    fill(`M${x - 2} 38V35.5Q${x + 5} 33.5 ${x + 5} 38z`, material, { shine: true }),
  );

export default creature(37, 38, (beat) => {
  const wobble = { turn: [-3, 0, 3, 0][beat], about: [19, 20] };
  const bob = beat % 2;
  return move(
    { y: -1 },
    leg(23, [62, 0, 0, 0][beat], shaded(M.wood, 0.9)),
    leg(14, [0, 0, -48, 0][beat], M.wood),
    move(
      { y: bob },
      line(`M25 24L30 ${24 - bob}L${33 - bob * 2} ${20 - bob}`, M.cream, 2.2),
      line("M12 23L6.5 26L10 30", M.cream, 2),
      move(wobble, gills),
      stalk,
      move(wobble, cap),
      face,
    ),
  );
});
