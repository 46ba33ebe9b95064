import { build } from "vite";
import { describe, expect, test } from "vitest";
import { Picture } from "../../../art/kit/picture.js";
import { boxOf, squaresIn } from "../../../art/maps/grid.js";
import {
  drawAreaPatch,
  drawPatch,
  drawThing,
  FURNITURE,
  LOOK_NAMES,
  rgbaOf,
  THING_NAMES,
  TILE,
} from "../../../art/maps/index.js";
import { mapFiles } from "../../../tools/art/files.js";
import { inProject } from "../../../tools/paths.js";

const LINES = [
  "############",
  "#!..~~.#####",
  "#.^.~~*#####",
  "#@..~~.+.###",
  "#......#%###",
  "############",
  "############",
  "############",
  "##########.#",
];
const WHOLE = boxOf(LINES);
const KINDS = Object.keys(FURNITURE);
const areaOf = (kind) => FURNITURE[kind].width * FURNITURE[kind].height;
const PROPS = [
  { kind: KINDS.reduce((most, kind) => (areaOf(kind) > areaOf(most) ? kind : most)), x: 1, y: 1 },
  { kind: KINDS.find((kind) => FURNITURE[kind].glows) ?? KINDS[0], x: 3, y: 4 },
];

const box = (left, top, columns, rows) => ({ left, top, columns, rows });
const sketchOf = (look, lines = LINES, props = []) => ({ lines, look, props });
const drawAll = (...sketch) => drawPatch(sketchOf(...sketch), WHOLE);
const coloursOf = (picture) => picture.pixels.filter(Boolean);

/** How many pixels differ. */
function differences(one, other) {
  let count = 0;
  for (let index = 0; index < one.width * one.height; index++) if (one.pixels[index] !== other.pixels[index]) count++;
  return count;
}

/** How many pixels differ between one patch and a tiling of uneven ones. */
function seamsOf(draw) {
  const joined = new Picture(WHOLE.columns * TILE, WHOLE.rows * TILE);
  const spans = (edges) => edges.slice(1).map((end, at) => [edges[at], end - edges[at]]);
  for (const [top, rows] of spans([0, 2, 3, 6, WHOLE.rows]))
    for (const [left, columns] of spans([0, 2, 5, 6, WHOLE.columns]))
      joined.stamp(draw(box(left, top, columns, rows)), left * TILE, top * TILE);
  return differences(joined, draw(WHOLE));
}

/** The squares that have anything drawn on them. */
function squaresOf(picture) {
  const drawn = new Set();
  picture.pixels.forEach((_colour, index) =>
    drawn.add([index % picture.width, index / picture.width].map((at) => Math.floor(at / TILE)).join()),
  );
  return drawn;
}

describe.each(LOOK_NAMES)("%s", (look) => {
  test("fills its patches, and they join with no seam", () => {
    expect(coloursOf(drawAll(look))).toHaveLength(WHOLE.columns * WHOLE.rows * TILE ** 2);
    expect(seamsOf((part) => drawPatch(sketchOf(look, LINES, PROPS), part))).toBe(0);
  });

  test("a flood joins with no seam, and stays on its squares", () => {
    const area = { kind: "flood", squares: squaresIn(box(1, 2, 5, 2)) };
    const draw = (part) => drawAreaPatch(sketchOf(look), area, part);
    expect(seamsOf(draw)).toBe(0);
    expect(squaresOf(draw(WHOLE))).toEqual(new Set(area.squares.map(({ x, y }) => `${x},${y}`)));
  });

  test("a secret door is drawn as rock", () => {
    const walled = LINES.map((line) => line.replace("%", "#"));
    expect(differences(drawAll(look), drawAll(look, walled))).toBe(0);
  });

  test("every thing looks different, and only secret doors hide the ground", () => {
    const things = THING_NAMES.map((name) => drawThing(look, name));
    expect(new Set(things.map(({ pixels }) => pixels.join())).size).toBe(things.length);
    const isOpaque = (thing) => coloursOf(thing).filter(({ length }) => length === 7).length === TILE ** 2;
    expect(THING_NAMES.filter((name, at) => name.startsWith("secret") && !isOpaque(things[at]))).toEqual([]);
    expect(THING_NAMES.filter((name, at) => /^(?!secret).*open/.test(name) && isOpaque(things[at]))).toEqual([]);
  });

  test("a patch reads only the lines near it", () => {
    const read = new Set();
    const lines = new Proxy(Array(150).fill("#..~*".repeat(30)), {
      get: (all, key) => (read.add(key), all[key]),
    });
    drawPatch(sketchOf(look, lines), box(70, 70, 2, 2));
    expect(read.size).toBeLessThan(20);
  });
});

test("what changes in play is bare floor, as are numbers and letters", () => {
  const draw = (mark) => drawPatch(sketchOf("cave", ["###", `#${mark}#`, "###"]), box(1, 1, 1, 1));
  expect([..."+=|$/>1A"].filter((mark) => differences(draw(mark), draw("s")))).toEqual([]);
});

test("furniture is at most four squares each way, which is as far as a patch looks for it", () => {
  expect(KINDS.filter((kind) => Math.max(FURNITURE[kind].width, FURNITURE[kind].height) > 4)).toEqual([]);
});

test("furniture is drawn with no litter under it, and an unknown kind is left out", () => {
  const kind = KINDS.find((name) => areaOf(name) === 1);
  const props = squaresIn(box(0, 0, 12, 1)).map((square) => ({ kind, ...square }));
  const [littered, swept] = [".", "s"].map((mark) => [mark.repeat(12)]);
  const draw = (lines, pieces) => drawPatch(sketchOf("cave", [...lines, "s".repeat(12)], pieces), box(0, 0, 12, 1));
  expect(differences(draw(littered, []), draw(swept, []))).toBeGreaterThan(0);
  expect(differences(draw(littered, props), draw(swept, props))).toBe(0);
  expect(differences(draw(swept, props), draw(swept, []))).toBeGreaterThan(0);
  expect(differences(draw(swept, [{ kind: "no-such-thing", x: 1, y: 0 }]), draw(swept, []))).toBe(0);
});

test("a bridge has no seam, and runs the way that joins the floor", () => {
  const area = { kind: "bridge", squares: squaresIn(box(4, 1, 2, 3)) };
  expect(seamsOf((part) => drawAreaPatch(sketchOf("cave"), area, part))).toBe(0);
  const draw = (lines) =>
    drawAreaPatch(sketchOf("cave", lines), { kind: "bridge", squares: [{ x: 1, y: 1 }] }, box(1, 1, 1, 1));
  const [east, south] = [draw([".~.", ".~.", ".~."]), draw(["...", "~~~", "..."])];
  const turned = new Picture(TILE, TILE).plot((x, y) => south.get(y, x));
  expect(differences(east, south)).toBeGreaterThan(0);
  expect(differences(east, turned)).toBe(0);
});

test("lost colour has no seam, and greys its squares and the wall above them", () => {
  const area = { kind: "colour", squares: squaresIn(box(2, 1, 1, 2)) };
  const draw = (part) => drawAreaPatch(sketchOf("belfry"), area, part);
  expect(seamsOf(draw)).toBe(0);
  expect(squaresOf(draw(WHOLE))).toEqual(new Set(["2,0", "2,1", "2,2"]));
  expect(coloursOf(draw(WHOLE)).filter((colour) => !/^#(..)\1\1$/.test(colour))).toEqual([]);
});

test("an unknown look is refused by name", () => {
  expect(() => drawAll("moon")).toThrow(/"moon" is not one of dungeon, cave/);
});

test("a picture becomes four bytes to a pixel", () => {
  const picture = new Picture(3, 1).set(0, 0, "#ff8001").set(2, 0, "#01020380");
  expect([...rgbaOf(picture)]).toEqual([255, 128, 1, 255, 0, 0, 0, 0, 1, 2, 3, 128]);
});

test("a map ships bare, and with its chests but not its numbers", () => {
  const marks = ["s", "1", "$"];
  const files = mapFiles(
    marks.map((mark) => [mark, { sketch: { lines: ["###", `#${mark}#`, "###"], look: "cave", props: [] }, areas: [] }]),
    2 * TILE,
  );
  const likeFloor = (ending) =>
    marks.map((mark) => Buffer.from(files[`maps/${mark}${ending}`]).equals(Buffer.from(files[`maps/s${ending}`])));
  expect(likeFloor("-bare.png")).toEqual([true, true, true]);
  expect(likeFloor(".svg")).toEqual([true, true, false]);
  expect(likeFloor("-thumb.png")).toEqual([true, true, false]);
});

test("a browser bundle needs nothing from Node, and no canvas until it draws", async () => {
  const lib = { entry: inProject("art/maps/index.js"), formats: ["es"] };
  const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { lib, write: false } });
  const [{ code, imports, moduleIds }] = output;
  expect([...imports, ...moduleIds.filter((id) => /node_modules|browser-external/.test(id))]).toEqual([]);
  // Node has no OffscreenCanvas, so drawing as it loads would throw.
  const bundle = await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
  expect(bundle.LOOK_NAMES).toEqual(LOOK_NAMES);
});
