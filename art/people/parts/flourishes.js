// The light and motion lines around a pose.
import { M } from "../../kit/materials.js";
import { fill } from "../../kit/parts.js";
import { disc, light } from "./pixels.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */
/** @import { Pose } from "./poses.js" */

const [SPARK, STAR] = [".4. 454 .4.", "...3... ...4... ..454.. 3455543 ..454.. ...4... ...3..."];

const ORB = `
  .....4.....
  .....4.....
  ....343....
  ...34543...
  ..3455543..
  44455555444
  ..3455543..
  ...34543...
  ....343....
  .....4.....
  .....4.....`;

/** @type {Record<NonNullable<Pose["flourish"]>, (pose: Pose, magic: Material) => Parts>} */
export const FLOURISHES = {
  slash: (_pose, magic) => [
    fill("M16 17C4 20-1 33 3 45L8 42C4 34 7 23 16 17", magic, { glow: true, tone: 4 }),
    fill("M12 19C3 24 0 34 3 45L5 44C3 34 5 25 12 19", magic, { glow: true, tone: 5 }),
  ],
  streaks: (_pose, magic) => [
    light(3, 31, "5554443.3", magic),
    light(1, 44, "55544443.33", magic),
    light(44, 24, "4443.3 ...... ...... ..4433", magic),
  ],
  spell: ({ rearArm, focus: [x, y] = [rearArm[2] + 5, rearArm[3] - 8] }, magic) => [
    fill(disc(28, 48.5, 17, 2.5), magic, { glow: true, tone: 3 }),
    fill(disc(28, 48.5, 14, 1.5), magic, { cut: true }),
    light(x - 5, y - 5, ORB, magic),
    light(x + 4, y - 9, SPARK, magic),
    light(3, 27, STAR, magic),
    light(7, 40, SPARK, magic),
    light(48, 35, SPARK, magic),
  ],
  shock: () => light(17, 15, "....4.. ....5.. 4....5. .5..... ..5.... ....... 455....", M.gold),
  sweat: ({ head: [x, y] }) => light(46 + x, 6 + y, "..4.. ..4.. .453. 45443 44433 .333.", M.ice),
  twinkle: () => [light(1, 14, STAR, M.gold), light(5, 28, SPARK, M.gold), light(47, 16, SPARK, M.gold)],
};
