// A drowned village at dusk, seen from the last street above water. The bell tower leans, but has not yet fallen.
import { box, oval } from "../kit/parts.js";
import { arch, chain, lancet, masonry } from "./parts/building.js";
import { flat, hazed, mix, ramp } from "./parts/colour.js";
import { litter, paving, sample, slabs, TUFTS } from "./parts/ground.js";
import { ridge, rounded } from "./parts/land.js";
import { glow, mirror, mist, tint } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { area, backdrop, disc, HEIGHT, motif, penAt, repeat, rows, snapshot, WIDTH } from "./parts/pen.js";
import { creeper, foliage } from "./parts/plants.js";
import { sky, stars, stratus } from "./parts/sky.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const STONE = ramp("#161828 #2c2c44 #46425c #6c5c70 #a8807c #e8b088");
const TILE = ramp("#181828 #30243c #50304c #7c4454 #b86c60");
const WEED = ramp("#142c2c #24503c #448050");
const [WATER, SUN] = ["#14685c", "#ffd890"];
const [FAR_SHORE, QUAY] = [90, 118];

/** @type {Layer} */
function dusk(scene) {
  sky(scene, ramp("#1c2044 #40386c #8c507c #dc7c70 #f8c080", 3), 86);
  stars(scene, 50, 34, "#d8d0f0");
  glow(scene, [262, 82, 60, 30], SUN, 0.5);
  disc(scene, [262, 82, 10], () => "#fff0b8");
  for (const cloud of [
    [214, 62, 60, 3],
    [410, 56, 74, 4],
    [110, 42, 84, 5],
    [290, 30, 80, 5],
    [550, 34, 76, 6],
    [560, 68, 50, 2],
  ])
    stratus(scene, cloud, ramp("#54406c #985c78 #f0a080"));
  ridge(
    scene,
    (x) => 83 + rough(x / 60, 3) * 9,
    () => "#98647c",
  );
  for (let x = 0; x < WIDTH; x += 11)
    foliage(scene, [x, FAR_SHORE + noise(x / 24) * 3, 8, 3], ramp("#585470 #605874 #6c5c78"));
  rows(scene, FAR_SHORE, QUAY + 4, mirror(scene, FAR_SHORE, WATER, 0.68, 3));
  const ripple = tint(scene, "#a8e0b8", 0.3, 1);
  rows(scene, FAR_SHORE + 1, QUAY, (x, y) =>
    y % 2 && noise(x / (y / 3 - 24), y * 3) > 0.5 ? ripple(x, y) : undefined,
  );
  area(scene, [236, FAR_SHORE, 288, QUAY], (x, y) =>
    noise(x / 5, y * 2) > 0.05 + Math.abs(x - 262) / (y - FAR_SHORE + 12) ? "#d8d898" : undefined,
  );
}

/** Draws something, sinks it to a waterline, and reflects what is left. @param {Picture} scene @param {number} level @param {() => void} draw */
function sunken(scene, level, draw) {
  const before = snapshot(scene);
  draw();
  const after = snapshot(scene);
  rows(scene, level - 4, QUAY + 4, (x, y) => {
    const stands = after(x, y) !== before(x, y);
    if (y < level) return stands && y > level - 3 + noise(x / 3) * 2 ? WEED[y % 2] : undefined;
    const [fromX, fromY] = [x + Math.round(noise(x / 12, y * 1.7) * 2), level - 1 - (y - level) * 2];
    const above = after(fromX, fromY);
    if (!above || above === before(fromX, fromY)) return before(x, y);
    return y === level && noise(x / 3, y) > -0.3 ? "#78b890" : mix(above, "#10443c", 0.62);
  });
}

/** A cottage up to its eaves. @param {Picture} scene @param {number[]} place Its waterline, size and lean. */
function cottage(scene, [x, y, size, turn]) {
  const haze = Math.max(0, 1 - size) * 0.9;
  const [stone, tile] = [STONE, TILE].map((colours) => hazed(colours, "#706080", haze));
  sunken(scene, y, () => {
    const pen = penAt(scene, x, y, { size, turn, flip: x > 320 })
      .fill(box(-20, -33, 5, 14) + box(-21, -35, 7, 2), rounded(stone.slice(1, 5)))
      .fill(
        box(-27, -9, 30, 15),
        masonry(stone, [6, 3], () => 1.2),
      )
      .fill(
        "M-30-7L-24-26H12L0-7z",
        masonry(tile, [4, 3], (_x, down) => 1 + (y - down) / size / 14),
      )
      .fill("M0 6V-9L12-25L24-9V6z", (across, down) => flat(stone, 3.1 + rough(across / 5, down / 4)))
      .line("M1-8H23M6-16V4M18-16V4M7-17H17", stone[1])
      .fill(box(10, -15, 5, 6) + box(-20, -5, 4, 9) + box(-10, -5, 4, 9), stone[0])
      .line("M-2-7L12-26L26-7", tile[0], 2)
      .line("M-24-27H12L27-8", tile[4]);
    if (hash(x) > 0.4) pen.fill("M-16-22h13l-3 5l-1 5l-6 1l-5-4z", stone[0]).line("M-12-22l-3 8M-7-22l-4 10", stone[3]);
  });
}

/** @type {Layer} */
function village(scene) {
  for (const place of [
    [110, 94, 0.45, 3],
    [222, 94, 0.45, -4],
    [366, 94, 0.45, 5],
    [452, 93, 0.4, 0],
    [548, 94, 0.5, -3],
    [14, 97, 0.6, 4],
    [408, 101, 0.75, -6],
    [192, 105, 0.95, 5],
    [478, 107, 1.05, 4],
    [66, 109, 1.35, -5],
    [596, 110, 1.4, -6],
  ])
    cottage(scene, place);
}

/** @type {Layer} */
function tower(scene) {
  const [footX, footY, turn] = [312, 106, 10];
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  /** Courses that lean with the tower. @param {string[]} colours @param {number[]} block @param {number} level @returns {import("./parts/pen.js").ColourAt} */
  const leaning = (colours, block, level) => (x, y) =>
    masonry(
      colours,
      block,
      () => level + rough(x / 9, y / 9) * 0.5,
    )(Math.round(x * cos + y * sin), Math.round(y * cos - x * sin + 99));
  sunken(scene, footY, () => {
    const behind = snapshot(scene);
    penAt(scene, footX, footY, { turn })
      .fill("M-15 6V-54H9V6zM-20 6V-10L-15-17V6z", leaning(STONE, [7, 4], 3.2))
      .fill("M9 6V-54H17V-17L22-10V6z", leaning(STONE, [5, 4], 1.3))
      .line("M-20 4V-10L-15-17V-54", STONE[5])
      .fill(box(-17, -27, 36, 3) + box(-17, -55, 36, 3), (_x, _y, { under }) => STONE[[4, 2, 0, 0][under]])
      .fill("M-19-55Q-6-63 0-84Q7-63 21-55z", leaning(ramp("#142c34 #205050 #387868 #68a880"), [4, 3], 0.9))
      .fill("M-19-55Q-6-63 0-84Q2-64 9-55z", leaning(ramp("#142c34 #205050 #387868 #68a880"), [4, 3], 2.2))
      .line("M0-84V-93M-4-90H5l-2-2M5-90l-2 2", STONE[4])
      .fill(box(12, -47, 2, 16), STONE[0]);
    penAt(scene, footX - 3 + 28 * sin, footY - 29, { turn })
      .fill(arch(10, 22), STONE[0])
      .fill(arch(8, 20), (x, y) => mix(behind(x, y) ?? STONE[0], STONE[0], 0.8));
    penAt(scene, footX - 3, footY, { turn })
      .fill(lancet(5, 17), STONE[4])
      .fill(lancet(3.5, 15), STONE[0]);
  });
  // The bell still hangs plumb.
  glow(scene, [317, 68, 16], SUN, 0.2);
  penAt(scene, 317, 59)
    .line("M0-2V2", STONE[3])
    .fill("M-7 14Q-4 11-4 6Q-4 2 0.5 2T5 6Q5 11 8 14z", rounded(ramp("#603c2c #a06c34 #dca848 #fce490")))
    .line("M-5 11H5", "#80542c")
    .fill(oval(0.5, 15, 1.6), "#a06c34");
  for (const root of [
    [300, 79, 13],
    [303, 80, 19],
    [325, 84, 12],
    [331, 85, 16],
    [337, 57, 17],
  ])
    creeper(scene, root, WEED);
  mist(scene, 95, 6, "#a8c8b8", 0.14);
  for (let x = 7; x < WIDTH; x += 41)
    motif(scene, x + hash(x) * 16, 108 + hash(x, 1) * 7, ".11.1. 111111 .0000.", [WEED[0], "#58985c"]);
}

/** @type {Layer} */
function street(scene) {
  const flood = snapshot(scene);
  const flags = slabs(34, 24);
  paving(scene, ramp("#141c28 #243040 #384454 #505c68", 3), (east, north) =>
    flags(east + noise(north / 7, east / 30), north + noise(east / 9, north / 20)),
  );
  litter(scene, 110, TUFTS, [WEED[0], WEED[2]]);
  /** @param {number} x @param {number} y */
  const isWet = (x, y) => sample((east, north) => rough(east / 44 + 9, north / 24), x, y) > 0.2;
  const [puddle, sheen] = [ramp("#223444 #28404c #305058 #3c6064"), tint(scene, "#e89888", 0.3, 3)];
  rows(scene, QUAY + 2, HEIGHT, (x, y) =>
    isWet(x, y) && isWet(x, y - 1) ? flat(puddle, 3 - (y - QUAY) / 55 + noise(x / 12, y * 1.5) * 0.7) : undefined,
  );
  rows(scene, QUAY, HEIGHT, (x, y) => {
    const sunward = 1 - Math.hypot((x - 262) / 150, (y - QUAY) / 130);
    const rim = isWet(x, y) && !isWet(x, y + 1) ? 0.35 : 0;
    return sheen(x, y, rim + sunward * (isWet(x, y) ? 0.7 : 0.25) * (1 + noise(x / 11, y * 1.5)));
  });
  rows(scene, 111, QUAY + 3, (x, y) => {
    const edge = QUAY - 2 + Math.floor(hash(x / 19, 4) * 3);
    return y < edge ? flood(x, y) : y === edge ? (x % 19 ? "#74948c" : WEED[0]) : undefined;
  });
}

/** @type {Layer} */
function moorings(scene) {
  for (const [x, turn] of [
    [134, -5],
    [238, 6],
    [388, -4],
    [530, 5],
  ])
    penAt(scene, x, QUAY + 1, { turn })
      .fill(box(-2, -12, 5, 12), rounded(TILE.slice(0, 4)))
      .line(
        repeat(2, (coil) => `M-2 ${coil * 2 - 9}h4`),
        STONE[4],
      );
  for (const x of [150, 434]) {
    penAt(scene, x, QUAY + 1).line("M0 0V-38q4-5 10-2", STONE[0], 2);
    glow(scene, [x + 10, 90, 16], SUN, 0.35);
    chain(scene, [x + 10, 80, 5], STONE);
    motif(scene, x + 8, 85, "..0.. .000. 00000 01210 02220 01210 00000", [STONE[0], "#f0a050", "#fff0b8"]);
  }
}

export default backdrop({ indoors: false }, [dusk, village, tower, street, moorings]);
