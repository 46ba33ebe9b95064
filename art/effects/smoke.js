import { billows } from "./parts/clouds.js";
import { effect, FEET, glow, LINGER, many, MIDDLE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { polar, star } from "./parts/shapes.js";
import { fade, settle } from "./parts/timing.js";

/** Back to front, each bank is a count of puffs, how far they spread, and their radius. */
const BANKS = [
  [11, 19, 6],
  [5, 9, 7.5],
];

export default effect((frame) => {
  const spread = settle(frame, -1, 4) + frame * 0.02;
  const banks = BANKS.map(([count, far, radius], seed) =>
    many(
      count,
      (share, random) => {
        const [x, y] = polar(
          MIDDLE,
          FEET - 15 * spread - frame * frame * 0.1 * random(),
          far * spread * (0.7 + 0.35 * random()),
          share + random() * 0.06,
          0.85,
        );
        return [x, y, (radius + random() * 4) * Math.min(1, spread) * fade(frame, 4, 11 + random() * 6)];
      },
      seed + 1,
    ),
  );
  return [
    veil(
      LINGER[frame],
      banks.map((puffs) => billows(L.smoke, puffs, 2)),
    ),
    frame < 2 && glow(L.gold, star(MIDDLE, FEET - 3, 7, [9 + frame * 3, 4 - frame]), { from: 3 }),
  ];
});
