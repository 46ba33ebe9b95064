// A cavern where a meteor came to rest, and has been growing ever since.
import { flat, hazed, ramp, tone } from "./parts/colour.js";
import { crazed, litter, patches, paving, PEBBLES, soil } from "./parts/ground.js";
import { boulder, craggy, crystal, crystals, ridge, rounded } from "./parts/land.js";
import { fade, glow, mirror, motes } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { area, backdrop, MIDDLE, motif, penAt, rows, snapshot, WIDTH } from "./parts/pen.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Ramp } from "./parts/colour.js" */
/** @import { Layer } from "./parts/pen.js" */

const ROCK = ramp("#0c0c1c #181c34 #282c4c #384868 #50748c");
const AQUA = ramp("#145078 #1c90a8 #40d0c8 #98f4dc #f0fff4");
const AMETHYST = ramp("#38207c #6838b4 #a060e0 #d0a0f8 #f8e8ff");
const AMBER = ramp("#742c34 #b85830 #ec9838 #fcd070 #fff8d0");
const LAKE = 103;

/** A stalagmite, or with a negative height a stalactite. @param {Picture} scene @param {number[]} root Its place, half width and height. @param {Ramp} colours */
function dripstone(scene, [x, y, half, height], colours) {
  const shader = rounded(colours, (across, down) => noise(across / 6, down / 1.7) * 0.5 - 0.3);
  penAt(scene, x, y).fill(
    `M${-half} 0Q${-half * 0.35} ${-height * 0.25} 0 ${-height}h1Q${half * 0.45} ${-height * 0.3} ${half} 0z`,
    (across, down, spot) => shader(across, down, { ...spot, across: x < MIDDLE ? 1 - spot.across : spot.across }),
  );
}

/** @type {Layer} */
function hollow(scene) {
  const air = ramp("#101430 #182c54 #205878 #38949c", 3);
  rows(scene, 0, 112, (x, y) =>
    tone(air, 9.3 - Math.hypot((x - MIDDLE) / 27, (y - 92) / 11) + rough(x / 7, y / 34) * 0.9, x, y),
  );
  for (const [rank, haze] of [0.8, 0.5].entries())
    for (let x = rank * 9; x < WIDTH; x += 15 + rank * 10) {
      const away = Math.min(1, Math.abs(x - MIDDLE) / 150);
      const colours = hazed(ROCK.slice(1), flat(air, 7 - away * 3.5), haze);
      dripstone(scene, [x, 30, 12, -(26 + hash(x, rank) * 22 + away * 14)], colours);
      dripstone(scene, [x + hash(x) * 5, LAKE + 1, 6 + rank * 2, 4 + hash(x, 7) * 32 * away], colours);
    }
}

/** @type {Layer} */
function heart(scene) {
  glow(scene, [MIDDLE, 82, 70, 44], AQUA[2], 0.35);
  for (const giant of [
    [236, 106, 78, 8, 36],
    [412, 106, 74, 7, -30],
    [372, 106, 44, 5, 24],
  ])
    crystal(scene, giant, hazed(AQUA, "#205878", 0.78));
  for (const spike of [
    [300, 103, 24, 4, -48],
    [342, 103, 30, 5, 42],
  ])
    crystal(scene, spike, AMETHYST);
  crystals(scene, [MIDDLE, 101, 45], AQUA);
  for (const rock of [
    [298, 104, 7],
    [343, 104, 8],
    [312, 105, 6],
    [328, 105, 7],
    [286, 104, 4],
    [356, 104, 4],
  ])
    boulder(scene, rock, ROCK);
  for (const cluster of [
    [246, 103, 13, -10],
    [398, 103, 15, 10],
  ])
    crystals(scene, cluster, hazed(AMETHYST, "#205878", 0.3));
  rows(scene, LAKE + 1, 119, mirror(scene, LAKE + 1, "#104060", 0.4, 3));
}

/** @type {Layer} */
function floor(scene) {
  const lake = snapshot(scene);
  const stone = ramp("#101024 #1c2038 #2c3450 #3c4c64", 3);
  soil(scene, stone, patches, 0.3);
  paving(scene, stone, crazed(24, 0.4));
  rows(scene, 112, 119, (x, y) => {
    const bank = 117 + noise(x / 11) * 1.6 - ((x - MIDDLE) / 60) ** 2;
    return y < bank - 1 ? lake(x, y) : y < bank ? ROCK[4] : undefined;
  });
  litter(scene, 140, PEBBLES, ramp("#0c0c1c #58708c"));
  litter(scene, 34, ["1 0", ".1 11 10", "..1. .11. .10.1 .1000"], [AQUA[0], AQUA[2]], { top: 120 });
  litter(scene, 25, ["1 0", "1. 11 10"], [AMETHYST[0], AMETHYST[2]], { top: 120 });
  glow(scene, [MIDDLE, 122, 110, 20], AQUA[2], 0.2);
}

/** @type {Layer} */
function walls(scene) {
  /** @param {number} x */
  const roof = (x) => 47 + ((x - MIDDLE) / 52) ** 2 * (Math.abs(x - MIDDLE) < 190 ? 1 : 0.3) + rough(x / 14) * 6;
  for (let x = 4; x < WIDTH; x += 13)
    if (Math.abs(x - MIDDLE) > 30)
      dripstone(scene, [x, roof(x) - 6, 6, -(12 + hash(x, 2) ** 2 * 24)], ROCK.slice(0, 4));
  const vault = craggy(ROCK, [22, 10], (x, y) => 0.5 + (y / roof(x)) ** 2 * 1.3);
  area(scene, [0, 0, WIDTH, 80], (x, y) => (y < roof(x) ? vault(x, y, { across: 0, under: 1 }) : undefined));
  for (const [x, size] of [
    [160, 1],
    [482, 1],
    [26, 1.2],
    [612, 1.2],
  ])
    penAt(scene, x, 118, { size, flip: x > MIDDLE }).fill(
      "M-30 0Q-10-12-9-36Q-10-58-30-72H34Q12-58 8-38Q12-12 32 0L0 2z",
      craggy(
        ROCK,
        [7, 20],
        (_x, y, across) => (0.6 + (x < MIDDLE ? across : 1 - across) ** 2 * 2.4) * Math.min(1, y / 70),
      ),
    );
  ridge(
    scene,
    (x) => 122 - Math.min(12, ((x - MIDDLE) / 55) ** 2) + rough(x / 7) * 3,
    (x, y, under) => craggy(ROCK, [9, 5], () => 1.8)(x, y, { across: 0, under }),
    117,
  );
}

/** @type {Layer} */
function growths(scene) {
  for (const cluster of [
    [192, 117, 28, 16],
    [452, 117, 24, -16],
    [78, 118, 42, 6],
    [566, 118, 38, -8],
    [420, 47, 22, 190],
    [110, 40, 20, 170],
  ])
    crystals(scene, cluster, hazed(AMETHYST, "#30286c", 0.35));
  for (const cluster of [
    [222, 117, 11, 10],
    [478, 119, 14, 0],
    [120, 118, 17, 0],
    [226, 47, 18, 170],
    [540, 36, 18, 185],
  ])
    crystals(scene, cluster, hazed(AMBER, ROCK[2], 0.25));
  for (const rock of [
    [186, 120, 6],
    [200, 120, 4],
    [455, 120, 6],
    [70, 122, 9],
    [88, 121, 6],
    [562, 122, 9],
  ])
    boulder(scene, rock, ROCK);
  for (const [x, y] of [
    [236, 113],
    [426, 113],
    [434, 115],
    [142, 116],
    [520, 115],
  ])
    motif(scene, x, y, ".11. 1111 .0.. .0..", [AQUA[1], AQUA[3]]);
  fade(scene, 40, 0, ROCK[0], 0.5);

  motes(scene, 60, [56, 116], AQUA[3]);
}

export default backdrop({ indoors: true }, [hollow, heart, floor, walls, growths]);
