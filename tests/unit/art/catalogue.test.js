import { createCanvas, loadImage } from "@napi-rs/canvas";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { POSES } from "../../../art/kit/kinds.js";
import { DAMAGE_TYPES, SIZES } from "../../../src/rules/vocabulary.ts";
import { documentOf } from "../../../tools/packs/compile.js";
import { inProject, readText } from "../../../tools/paths.js";
import { library, slugsOf } from "../support/content.js";

const art = JSON.parse(readText("dist/assets/art.json"));
const built = (path) => existsSync(inProject("dist", path.replace("systems/jrpg-basic/", "")));

/** Each frame's pixels, as red, green, blue and alpha. */
async function framesOf(path, { width, height, frames }) {
  const easel = createCanvas(width * frames, height).getContext("2d");
  easel.drawImage(await loadImage(inProject("dist/assets", path)), 0, 0);
  return Array.from({ length: frames }, (_, frame) => easel.getImageData(frame * width, 0, width, height).data);
}
const distinct = (frames) => new Set(frames.map((pixels) => Buffer.from(pixels).toString("base64"))).size;
const outlineOf = (pixels) => pixels.filter((_, at) => at % 4 === 3);

test("every monster, entity and ready-made hero has a sprite, which is also an actor's portrait and token", () => {
  for (const slug of ["monster", "nexus", "character"].flatMap(slugsOf)) {
    const { img, system, prototypeToken } = documentOf(library, library.source(slug));
    const sprite = system.entity?.sprite ?? system.sprite;
    expect(sprite && built(sprite), slug).toBe(true);
    if (prototypeToken) expect([img, prototypeToken.texture.src], slug).toEqual([sprite, sprite]);
  }
});

test("every creature moves as it idles, and no two have one shape", async () => {
  const shapes = [];
  for (const [id, sheet] of Object.entries({ ...art.monsters, ...art.entities })) {
    const frames = await framesOf(`sheets/${id}.png`, sheet);
    expect(distinct(frames), id).toBeGreaterThan(1);
    shapes.push(outlineOf(frames[0]));
  }
  expect(distinct(shapes)).toBe(shapes.length);
});

test("a monster is bigger than any that is two sizes smaller", () => {
  const monsters = Object.values(art.monsters).map(({ identifier, body }) => ({
    identifier,
    size: SIZES.indexOf(library.source(identifier).entry.system.size ?? "medium"),
    area: body.width * body.height,
  }));
  expect(monsters.filter((big) => monsters.some(({ size, area }) => size <= big.size - 2 && area >= big.area))).toEqual(
    [],
  );
});

test.each([...slugsOf("class"), "retainer", "townsfolk"])(
  "%s has six looks or more, each in every pose",
  async (group) => {
    const looks = Object.entries(art.people).filter(([, look]) => look.group === group);
    const sheets = await Promise.all(looks.map(([id, sheet]) => framesOf(`sheets/${id}.png`, sheet)));
    expect(looks.length).toBeGreaterThanOrEqual(6);
    expect(distinct(sheets.flat())).toBe(looks.length * POSES.length);
  },
);

test("the screen takes a person's frames in the order in which they are drawn", () => {
  const [, listed] = /POSES = (\[.*?\])/s.exec(readText("src/apps/show/sprite.ts"));
  expect(listed.match(/\w+/g)).toEqual(POSES);
});

test("every damage type has an effect and a sound, and every backdrop a name", () => {
  const names = [
    ...DAMAGE_TYPES.filter((type) => type !== "physical"),
    "slash",
    "pierce",
    "blunt",
    "claw",
    "heal",
    "mana",
    "boon",
    "bane",
  ];
  expect(names.filter((name) => !art.effects[name] || !built(`assets/sounds/${name}.ogg`))).toEqual([]);
  expect(Object.keys(JSON.parse(readText("lang/en.json")).JRPG.Backdrop).sort()).toEqual(Object.keys(art.backdrops));
});

test("an effect that plays once brightens once and fades once", async () => {
  for (const [id, strip] of Object.entries(art.effects).filter(([, { frames }]) => frames > 4)) {
    const light = (await framesOf(`effects/${id}.png`, strip)).map((pixels) =>
      outlineOf(pixels).reduce(
        (sum, alpha, at) => sum + alpha * (pixels[at * 4] + pixels[at * 4 + 1] + pixels[at * 4 + 2]),
        0,
      ),
    );
    const top = Math.max(...light);
    const peak = light.indexOf(top);
    const relapses = light.slice(1).filter((next, at) => (next - light[at]) * (at < peak ? -1 : 1) > top / 10);
    expect(relapses, id).toEqual([]);
  }
});
