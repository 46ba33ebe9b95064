// Markings and textures that keep the shading of the part that they lie on.
import { rampOf } from "../../kit/materials.js";
import { paint } from "../../kit/paint.js";
import { box, fill, line } from "../../kit/parts.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Part } from "../../kit/parts.js" */

/** Room for the largest beast. */
const [WIDTH, HEIGHT] = [132, 116];

/** Tiles, in which + is a tone lighter and - a tone darker. */
export const TEXTURE = {
  scales: ["-.+...", ".-...-", "..---.", "...-.+", "..-.-.", "--...-"],
  pebbles: ["+.......", "--......", "........", "....+...", "....--..", "........"],
  bricks: ["--------", "-++.....", "-.......", "-.......", "--------", "....-++.", "....-...", "....-..."],
  leaves: ["++.....-.", ".+-......", ".--..++..", "......+-.", "..+...--.", ".++-.....", "..-....+."],
};

/** @param {string} path @param {Material} material @param {number} tone */
export const flat = (path, material, tone) => fill(path, material, { tone });

/** A thin line in one tone. @param {string} path @param {Material} material */
export const crease = (path, material, tone = 1, width = 1) => line(path, material, width, { tone });

/** @param {Part} part */
const alone = (part) => paint(WIDTH, HEIGHT, part, { outline: false });

/** @param {Part} part @param {Material} material @param {(x: number, y: number, tone: number) => number | undefined} toneAt */
function retoned(part, material, toneAt) {
  const ramp = rampOf(part.material);
  const paths = ramp.map(() => "");
  alone(part).pixels.forEach((colour = "", index) => {
    const [x, y] = [index % WIDTH, Math.floor(index / WIDTH)];
    const tone = toneAt(x, y, ramp.indexOf(colour));
    if (tone !== undefined) paths[Math.max(1, Math.min(5, tone))] += box(x, y, 1, 1);
  });
  return paths.map((path, tone) => path !== "" && flat(path, material, tone));
}

/** A part under a texture. @param {Part} part @param {string[]} tile */
export const textured = (part, tile) => [
  part,
  retoned(part, part.material, (x, y, tone) => {
    const mark = tile[y % tile.length][x % tile[0].length];
    if (mark === "-") return tone - 1;
    return mark === "+" && tone < 4 ? tone + 1 : undefined;
  }),
];

/** Marks that stop at a part's edge and take its shading, shifted by `lighter` tones. @param {Part} part @param {Part} marks */
export function marking(part, marks, lighter = 0) {
  const mask = alone(marks);
  return retoned(part, marks.material, (x, y, tone) => (mask.get(x, y) ? (marks.tone ?? tone + lighter) : undefined));
}
