import { createCanvas, loadImage } from "@napi-rs/canvas";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { MOODS } from "../../../art/portraits/parts/moods.js";
import { fileIdOf } from "../../../tools/art/file-id.js";
import { inProject, readText } from "../../../tools/paths.js";

const art = JSON.parse(readText("dist/assets/art.json"));
const SIZE = 64;
const SPEAKING_MONSTERS = ["jessamy-crake", "precentor-ossery"].map((slug) => fileIdOf("monsters", slug));

/** Each mood's pixels, one number for each. */
async function moodsOf(id) {
  const image = await loadImage(inProject("dist/assets/portraits", `${id}.png`));
  expect([image.width, image.height], id).toEqual([SIZE * MOODS.length, SIZE]);
  const easel = createCanvas(image.width, image.height).getContext("2d");
  easel.drawImage(image, 0, 0);
  return MOODS.map((_, frame) => new Uint32Array(easel.getImageData(frame * SIZE, 0, SIZE, SIZE).data.buffer));
}
const everyone = () => Promise.all(Object.keys(art.portraits).map(async (id) => ({ id, moods: await moodsOf(id) })));
const pairsOf = (list) => list.flatMap((one, at) => list.slice(at + 1).map((other) => [one, other]));
const difference = (one, other) => one.reduce((count, pixel, at) => count + Number(pixel !== other[at]), 0);

test("every look and speaking monster has a portrait, under the id of its sprite", () => {
  expect(Object.keys(art.portraits).sort()).toEqual([...Object.keys(art.people), ...SPEAKING_MONSTERS].sort());
  for (const [id, entry] of Object.entries(art.portraits)) {
    expect(entry, id).toEqual({ width: SIZE, height: SIZE, frames: MOODS.length });
    expect(existsSync(inProject("dist/assets/sprites", `${id}.png`)), id).toBe(true);
  }
});

test("no hat, hair or beard hides the difference between two moods", async () => {
  for (const { id, moods } of await everyone())
    expect(Math.min(...pairsOf(moods).map((pair) => difference(...pair))), id).toBeGreaterThan(40);
});

test("no two people look alike", async () => {
  const alike = pairsOf(await everyone()).filter(([one, other]) => difference(one.moods[0], other.moods[0]) < 200);
  expect(alike.map((pair) => pair.map(({ id }) => id))).toEqual([]);
});
