import { M } from "../kit/materials.js";
import { fill, move } from "../kit/parts.js";
import { missile, solid } from "./parts/layers.js";
import { wind } from "./parts/trail.js";

export default missile((frame) => [
  wind(frame, [7, 12, 16]),
  solid(
    move(
      { x: 9, y: 12, turn: frame * -90 },
      fill("M-6.5 1L-3 -5L3 -5L6.5 -1L3 5L-3 4z", M.steel, { tone: 1 }),
      fill("M-6.5 1L-3 -5L3 -5L6.5 -1L1 2z", M.steel, { tone: 2 }),
      fill("M-4 -1L-3 -5L3 -5L1 -1z", M.steel, { tone: 4 }),
    ),
  ),
]);
