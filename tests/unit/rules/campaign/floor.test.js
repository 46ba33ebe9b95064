import { expect, test } from "vitest";
import { barriersOf } from "../../../../src/actions/world/floor.ts";
import { takePlace } from "../../../../src/rules/campaign/floor.ts";
import { freeSpot, spotsOf } from "../../../../src/rules/campaign/spots.ts";
import { documentOf } from "../../../../tools/packs/compile.js";
import { library } from "../../support/content.js";

const SIZE = 100;
const wall = ([x1, y1, x2, y2], isDoor = false) => ({ from: { x: x1, y: y1 }, to: { x: x2, y: y2 }, isDoor });

/** A room of two squares by two, with a door in its east wall, in a field of ten by ten. */
const cell = () => ({
  size: SIZE,
  bounds: { x: 0, y: 0, width: 1000, height: 1000 },
  barriers: [
    ...[
      [100, 100, 300, 100],
      [100, 300, 300, 300],
      [100, 100, 100, 300],
      [300, 200, 300, 300],
    ].map((ends) => wall(ends)),
    wall([300, 100, 300, 200], true),
  ],
  taken: [{ x: 100, y: 100, width: SIZE, height: SIZE }],
});

test("a room fills before anyone stands behind its door, and nobody shares a square", () => {
  const floor = cell();
  const places = Array.from({ length: 4 }, () => takePlace(floor, { x: 100, y: 100 }, 1, 2));
  expect(places.map(({ x, y }) => `${x},${y}`)).toEqual(["200,100", "100,200", "200,200", "300,100"]);
});

test("a large monster never has a wall through it", () => {
  const { x } = takePlace(cell(), { x: 100, y: 100 }, 2);
  expect(x).toBeGreaterThanOrEqual(300);
});

const MAPS = [...library.sources.values()]
  .filter(({ kind }) => kind === "Scene")
  .map((source) => documentOf(library, source))
  .filter(({ walls }) => walls?.length);

/** The map without the padding around it. */
function boundsOf({ width, height, padding, grid: { size } }) {
  const margin = (length) => Math.ceil((length * padding) / size) * size;
  return { x: margin(width), y: margin(height), width, height };
}

/** The squares that can be reached from a map's entrance, with every door open. */
function squaresOf({ walls, grid: { size }, flags }, bounds) {
  const rock = walls.filter(({ door }) => !door).map(({ c }) => c);
  const isWalled = (x, y) =>
    rock.some(
      ([x1, y1, x2, y2]) =>
        x >= Math.min(x1, x2) && x <= Math.max(x1, x2) && y >= Math.min(y1, y2) && y <= Math.max(y1, y2),
    );
  const x = bounds.x + flags["jrpg-basic"].start.x;
  const y = bounds.y + flags["jrpg-basic"].start.y;
  const squares = new Map([[`${x},${y}`, { x, y }]]);
  for (const from of squares.values()) {
    for (const [across, down] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const next = { x: from.x + across * size, y: from.y + down * size };
      if (!isWalled(from.x + (size * (1 + across)) / 2, from.y + (size * (1 + down)) / 2))
        squares.set(`${next.x},${next.y}`, squares.get(`${next.x},${next.y}`) ?? next);
    }
    expect(squares.size).toBeLessThan(2000);
  }
  return squares;
}

test("the campaign has maps with walls", () => expect(MAPS.length).toBeGreaterThan(3));

test.each(MAPS)("from every square of $name, six monsters stand on its floor", (map) => {
  const { size } = map.grid;
  const bounds = boundsOf(map);
  const squares = squaresOf(map, bounds);
  const barriers = barriersOf(map.walls);
  const inRock = [...squares.values()].flatMap((leader) => {
    const taken = [{ ...leader, width: size, height: size }];
    const floor = { size, bounds, barriers, taken };
    return Array.from({ length: 6 }, () => takePlace(floor, leader, 1, 2)).filter(
      ({ x, y }) => !squares.has(`${x},${y}`),
    );
  });
  expect([squares.size > 20, inRock]).toEqual([true, []]);
});

test("a new place takes a spot of its own, and moves nobody", () => {
  const towns = ["b", "c"].map((id) => ({ id, x: null, y: null }));
  const before = spotsOf(towns);
  const after = spotsOf([{ id: "a", ...freeSpot([...before.values()]) }, ...towns]);
  expect([after.get("b"), after.get("c")]).toEqual([...before.values()]);
  expect([...before.values()]).not.toContainEqual(after.get("a"));
});
