import { randomFrom } from "../../kit/picture.js";
import { flat, mix, tone } from "./colour.js";
import { glow, sparkle, tint } from "./light.js";
import { noise, rough } from "./noise.js";
import { area, disc, HORIZON, rows, WIDTH } from "./pen.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */

/** The bands narrow towards the horizon, so that a small stage sees most of them. @param {Picture} scene @param {Ramp} colours From the top down. */
export function sky(scene, colours, bottom = HORIZON) {
  rows(scene, 0, HORIZON + 8, (x, y) => tone(colours, (y / bottom) ** 1.7 * (colours.length - 1), x, y, 0.6));
}

/** @param {Picture} scene @param {number} count @param {number} bottom @param {string} colour */
export function stars(scene, count, bottom, colour) {
  const random = randomFrom(count);
  for (let index = 0; index < count; index++) {
    const [x, y] = [random() * WIDTH, random() * bottom];
    if (index % 28 === 0) sparkle(scene, x, y, colour);
    else scene.set(x, y, mix(scene.get(x, y) ?? colour, colour, [0.25, 0.5, 0.9][index % 3]));
  }
}

/** @param {Picture} scene @param {number[]} circle @param {Ramp} colours Three. */
export function moon(scene, [midX, midY, radius], colours) {
  glow(scene, [midX, midY, radius * 2.8], colours[1], 0.45);
  disc(scene, [midX, midY, radius], (x, y, across, down) => {
    const [sea, limb] = [rough(across * 3 + 9, down * 3.4) > 0.14, Math.hypot(across + 0.2, down + 0.15) > 1.05];
    return colours[2 - Number(sea) - Number(limb)];
  });
}

/** A falling star, with its tail up and to the right. @param {Picture} scene @param {number[]} head Its place and the length of its tail. @param {string} colour */
export function meteor(scene, [headX, headY, length], colour) {
  const tinted = tint(scene, colour, 1, 6);
  for (let step = 0; step < length; step++) {
    const [x, y] = [headX + step, headY - Math.floor(step / 2)];
    scene.set(x, y, tinted(x, y, 1 - step / length));
    scene.set(x, y + 1, tinted(x, y + 1, 0.5 - step / length));
  }
  sparkle(scene, headX, headY, colour);
}

/** A heap of puffs on a flat base. @param {Picture} scene @param {number[]} heap Its middle, base, half width and height. @param {Ramp} colours Four. */
export function cumulus(scene, [midX, base, half, height], colours) {
  const random = randomFrom(midX + base);
  const puffs = Array.from({ length: Math.round((half * height) / 16) + 8 }, () => {
    const side = random() * 2 - 1;
    const lift = random() * (1 - Math.abs(side)) ** 1.2;
    return { side, lift, radius: 3 + (0.3 + random()) * height * 0.2 * (1.1 - Math.abs(side)) };
  });
  for (const { side, lift, radius } of puffs.sort((one, other) => other.lift - one.lift))
    disc(scene, [midX + side * half, base - lift * height, radius * 1.35, radius], (x, y, across, down) => {
      const light = 2.2 + ((base - y) / height) * 1.9 - side * 0.7 - Math.hypot(across + 0.35, down + 0.65) * 1.35;
      return y < base ? tone(colours, light - Number(y > base - 3) * 0.7, x, y, 0.2) : undefined;
    });
}

/** A long thin cloud, lit from below. @param {Picture} scene @param {number[]} oval @param {Ramp} colours Three. */
export function stratus(scene, [midX, midY, wide, tall], colours) {
  /** @param {number} x @param {number} y */
  const holds = (x, y) => Math.hypot((x - midX) / wide, (y - midY) / tall) + rough(x / 20, y / 2.2) * 0.65 < 0.85;
  area(scene, [midX - wide * 1.6, midY - tall * 1.6, midX + wide * 1.6, midY + tall * 1.6], (x, y) =>
    holds(x, y) ? flat(colours, Number(!holds(x, y + 1)) + Number(!holds(x + noise(x / 5), y + 2))) : undefined,
  );
}

/** @param {Picture} scene @param {number[][]} places @param {string} colour */
export function birds(scene, places, colour) {
  for (const [x, y] of places)
    for (let wing = -3; wing <= 3; wing++) scene.set(x + wing, y - [0, 1, 2, x % 2 ? 1 : 2][Math.abs(wing)], colour);
}
