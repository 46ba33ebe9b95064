// A nave of black basalt inside a volcano, whose fire lights the windows and whose ash sifts through the vault.
import { box, oval } from "../kit/parts.js";
import { chain, flame, lancet, masonry, spokes, steps } from "./parts/building.js";
import { flat, mix, ramp, tone } from "./parts/colour.js";
import { drifts, litter, paving, PEBBLES, slabs } from "./parts/ground.js";
import { rounded } from "./parts/land.js";
import { fade, glow, mist, motes, tint } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { backdrop, disc, HORIZON, MIDDLE, motif, penAt, repeat, rows, WIDTH } from "./parts/pen.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const BASALT = ramp("#0a0810 #16121c #241c28 #362a38 #504048 #78605c");
const EMBER = ramp("#501420 #982420 #dc4c1c #f89030 #ffd870");
const PIPE = ramp("#1c1018 #48282c #84502f #c88c48 #f8d088");
const ASH = "#b8acb0";
const ROSE = { y: 56, radius: 29 };

/** @type {Layer} */
function walls(scene) {
  rows(
    scene,
    0,
    HORIZON,
    masonry(BASALT, [12, 6], (x, y) => 1.1 + y / 110 + rough(x / 24, y / 24) * 0.5),
  );
  const fire = ramp(EMBER.join(" "), 2);
  for (const x of [30, 108, 186, 454, 532, 610]) {
    glow(scene, [x, 84, 40, 48], EMBER[1], 0.3);
    penAt(scene, x, 102)
      .fill(lancet(19, 72), BASALT[4])
      .fill(lancet(17, 69), BASALT[0])
      .fill(lancet(14, 65), (across, y) => {
        const isLead = (across + y) % 8 === 0 || (across - y + 800) % 8 === 0;
        const pane = hash((across + y) / 8, (across - y + 800) / 8);
        return flat(fire, (y - 42) / 11 + pane * 1.8 - (isLead ? 2.4 : 0));
      })
      .line("M0 0V-38M-14-36Q-13-45-7-48Q-1-45 0-36Q1-45 7-48Q13-45 14-36M-14-18H14", BASALT[0], 2)
      .line(oval(0, -54, 4.5), BASALT[0], 2)
      .fill(box(-21, 0, 42, 3), (_x, _y, { under }) => [EMBER[1], BASALT[3], BASALT[0]][under]);
  }
}

/** @type {Layer} */
function roseWindow(scene) {
  const { y, radius } = ROSE;
  penAt(scene, MIDDLE, HORIZON)
    .fill(lancet(46, 116), BASALT[3])
    .fill(
      lancet(42, 110),
      masonry(BASALT, [8, 4], () => 0.9),
    );
  glow(scene, [MIDDLE, y, 70], EMBER[2], 0.4);
  disc(
    scene,
    [MIDDLE, y, radius + 4],
    (_x, _y, across, down) => BASALT[Math.hypot(across, down) > 0.93 ? (down > 0 ? 5 : 4) : 0],
  );
  const violet = ramp("#381848 #68286c #a84480");
  disc(scene, [MIDDLE, y, radius], (x, row) => flat(violet, hash(x / 2, row / 2) * 2));
  for (let petal = 0; petal < 12; petal++) {
    const shape = "M0-6L-5-19Q-5-25 0-28Q5-25 5-19z";
    penAt(scene, MIDDLE, y, { turn: petal * 30 }).fill(shape, (x, row) =>
      tone(EMBER, 5.2 - Math.hypot(x - MIDDLE, row - y) / 8 - (petal % 2) * 0.9, x, row),
    );
  }
  const tracery = penAt(scene, MIDDLE - 0.5, y - 0.5).line(spokes(12, 6, radius), BASALT[0]);
  tracery.line(oval(0, 0, 17), EMBER[0]).line(oval(0, 0, 7), BASALT[0], 2);
  disc(scene, [MIDDLE, y, 6], (_x, _y, across, down) => (Math.hypot(across, down) < 0.6 ? "#fff8d0" : EMBER[4]));
}

/** @param {Picture} scene @param {number[]} foot Its place, width and height. */
function pipe(scene, [x, base, wide, height]) {
  penAt(scene, x, base)
    .fill(box(-1, -height, wide + 2, height), BASALT[0])
    .fill(
      `M0 ${-height}h${wide}V-7L${wide / 2 + 1} 0h-2L0-7z`,
      rounded(PIPE, (_x, y) => (y - base) / 70 + 0.2),
    )
    .fill(box(0, -height, wide, 1), PIPE[3])
    .fill(box(1, -12, wide - 2, 2), BASALT[0]);
}

/** @type {Layer} */
function organ(scene) {
  for (let rank = 0; rank < 17; rank++) pipe(scene, [MIDDLE - 42 + rank * 5, 102, 4, 14 + (rank - 8) ** 2 * 0.25]);
  for (const side of [-1, 1])
    [44, 54, 66, 80, 68, 56].forEach((height, rank) =>
      pipe(scene, [MIDDLE - 3 + side * (46 + rank * 7), 100, 6, height]),
    );
  penAt(scene, MIDDLE, HORIZON)
    .fill(box(-87, -12, 174, 12), (_x, _y, { under }) => BASALT[[5, 3, 1][under] ?? 2])
    .fill(
      repeat(24, (niche) => `M${niche * 7 - 82} -1v-5l2-3l2 3v5z`),
      (_x, y) => (y > 108 ? EMBER[1] : EMBER[0]),
    );
}

/** @type {Layer} */
function floor(scene) {
  paving(scene, ramp("#14101a #241c28 #362c36 #4a3a42", 3), slabs(36, 30));
  drifts(
    scene,
    ramp("#26202c #38303a #504650", 3),
    (east, north) => rough(east / 40 + 3, north / 22) - 0.62 + Math.min(0.4, Math.abs(east) / 700),
  );
  litter(scene, 90, PEBBLES, [BASALT[0], BASALT[5]]);
  fade(scene, 120, HORIZON, BASALT[0], 0.5);
  for (const x of [30, 108, 186, 454, 532, 610]) glow(scene, [x + (x - MIDDLE) * 0.12, 128, 36, 11], EMBER[2], 0.2);
  glow(scene, [MIDDLE, 138, 100, 26], EMBER[2], 0.24);
  const tracery = tint(scene, EMBER[3], 0.12, 1);
  disc(scene, [MIDDLE, 144, 70, 15], (x, y, across, down) => {
    const [out, petal] = [Math.hypot(across, down), Math.abs(Math.cos(Math.atan2(down, across) * 6))];
    return out < 0.18 || (out > 0.28 && petal > 0.35 && out < 0.75 + petal * 0.25) ? tracery(x, y) : undefined;
  });
  // Lava runs in a gutter along the foot of the walls.
  fade(scene, 96, HORIZON, EMBER[2], 0.25);
  rows(scene, 110, 116, (x, y) =>
    y === 115 ? BASALT[0] : flat(EMBER, 2.6 + rough(x / 9, y * 0.9) * 2.4 - Number(y === 110) * 1.5),
  );
  steps(scene, [MIDDLE, 109, 62], 3, BASALT);
}

/** @type {Layer} */
function piers(scene) {
  for (const x of [-9, 69, 147, 221, 419, 493, 571, 649]) {
    const ribs = "M0 0Q3-28 39-44M0 0Q-3-28-39-44M0 0V-50";
    penAt(scene, x, 40).line(ribs, BASALT[0], 7).line(ribs, BASALT[2], 5).line(ribs, BASALT[4]);
    // Basalt cools into bundles of six-sided columns, so the piers were found rather than built.
    for (const [off, height] of [
      [-8, 72],
      [3, 76],
      [-3, 82],
      [-12, 14],
      [7, 20],
      [-6, 9],
    ])
      penAt(scene, x + off, 117).fill(`M0 0V${1 - height}l3-1l3 1V0z`, (across, y, { under }) => {
        const face = across - x - off;
        if (under === 0) return BASALT[5];
        if ((y + off * 5 + x + 99) % 17 === 0) return BASALT[0];
        return face === 0 ? mix(BASALT[3], EMBER[2], Math.floor(y / 24) / 9) : BASALT[[3, 3, 2, 2, 1, 0][face] ?? 0];
      });
  }
  fade(scene, 44, 0, BASALT[0], 0.55);
}

/** @type {Layer} */
function embers(scene) {
  for (const x of [147, 493]) {
    chain(scene, [x, 0, 60], [BASALT[2], BASALT[5]]);
    flame(scene, [x, 66], EMBER.slice(2));
    penAt(scene, x, 60).line("M0 0L-6 6M0 0L6 6", PIPE[1]).fill("M-7 6H8Q6 12 .5 13Q-5 12-7 6", rounded(PIPE));
  }
  mist(scene, 116, 8, EMBER[1], 0.18);
  motes(scene, 44, [30, 118], EMBER[3]);
  for (let flake = 0; flake < 260; flake++) {
    const [x, y] = [hash(flake, 1) * WIDTH, hash(flake, 2) ** 1.3 * 170];
    const grey = mix(scene.get(x, y) ?? ASH, ASH, y > HORIZON ? 0.25 : 0.5 + noise(flake) * 0.2);
    motif(scene, x, y, ["0", "0", ".0 0.", ".0 00"][flake % 4], [grey]);
  }
}

export default backdrop({ indoors: true }, [walls, roseWindow, organ, floor, piers, embers]);
