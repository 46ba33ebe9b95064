import { creature, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { dots, fill, move, oval } from "../kit/parts.js";

const FACE = ["w#....w#", "##....##", "##....##", "........", "..#..#..", "...##..."];

export default creature(38, 30, (beat) => {
  const squash = SWELL[beat];
  return [
    move(
      { wide: 1 + squash * 0.03, tall: 1 - squash * 0.05, about: [19, 29] },
      fill("M3 27C2 23 5 22 6 18C7 8 16 5 22 6C30 7 32 15 32 20C33 23 36 24 34 27C26 29.5 10 29.5 3 27", M.slime, {
        shine: true,
      }),
    ),
    fill(oval(12, 22, 2.4), M.brass),
    move({ y: squash >> 1 }, dots(20, 15, FACE, { "#": [M.ink, 2], w: [M.white, 5] })),
  ];
});
