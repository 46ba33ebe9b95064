import { oval } from "../kit/parts.js";
import { flat, glow, missile } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { cross, ribbon, shape, TAPER, TURN } from "./parts/shapes.js";

export default missile((frame) => {
  const tails = [-1, 0, 1].map((side) =>
    ribbon(
      (along) => [
        8 + along * (side ? 12 : 15),
        12 + side * 3 + Math.sin(along * 6 - (frame * TURN) / 4 + side) * along * 1.8,
      ],
      side ? 4 : 7,
      { taper: TAPER.horn },
    ),
  );
  return [
    glow(L.mana, [shape(oval(8, 12, 5.6)), tails], { from: 1, to: 3 }),
    flat(
      L.mana,
      4,
      shape(oval(7.5, 12, 3.2)),
      cross(14 + frame * 2.5, 5, frame < 2 ? 1 : 0),
      cross(14 + ((frame + 2) % 4) * 2.5, 19, 0),
    ),
  ];
});
