import { M } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { flat, missile, solid } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { polar, ribbon, TAPER } from "./parts/shapes.js";

const KNIFE = [
  fill("M-10 0Q-5 -4 2 -2V2H-5z", M.steel, { tone: 5 }),
  fill("M-10 0H2V2H-5z", M.steel, { tone: 2 }),
  line("M3 0H7", M.wood, 2.2, { tone: 4 }),
  fill(box(2, -4, 2, 8), M.gold, { tone: 3 }),
  fill(oval(8, 0, 1.6), M.gold, { tone: 4 }),
];

export default missile((frame) => [
  flat(
    L.steel,
    2,
    ribbon((along) => polar(12, 12, 9.5, 0.52 - frame / 4 + along * 0.34), 3, { taper: TAPER.horn }),
  ),
  solid(move({ x: 12, y: 12, turn: frame * -90 }, KNIFE)),
]);
