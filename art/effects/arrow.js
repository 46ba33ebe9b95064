import { M } from "../kit/materials.js";
import { dots } from "../kit/parts.js";
import { missile, solid } from "./parts/layers.js";
import { wind } from "./parts/trail.js";

const ROWS = [
  "....##...........ffff",
  "..###...........ffff.",
  "ssssswwwwwwwwwwwwww..",
  "..SSS...........FFFF.",
  "....SS...........FFFF",
];

export default missile((frame) => {
  const [upper, lower] = frame < 2 ? [4, 2] : [3, 3];
  return [
    wind(frame, [6, 17]),
    solid(
      dots(1, 9, ROWS, {
        "#": [M.steel, 5],
        s: [M.steel, 4],
        S: [M.steel, 2],
        w: [M.sand, 3],
        f: [M.red, upper],
        F: [M.red, lower],
      }),
    ),
  ];
});
