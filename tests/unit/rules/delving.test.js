import { expect, test } from "vitest";
import { hero, monster } from "../support/arena.js";
import { item } from "../support/content.js";
import { DungeonArena, planOf } from "../support/dungeon.js";
import { named } from "../support/story.js";

const DOORS = planOf(`
  #########
  ####.2.##
  ####...##
  #..##=###
  #3.|.@.%.
  #..#.1$#.
  #####&###
  ####...##
  ####.4.##`);
const HALL = planOf("#########\n#@..#...#\n#...+...#\n#########");

async function inside(plan, pages, actors) {
  const arena = new DungeonArena(plan, pages, { bo: hero("thief", { items: [item("lockpicks")] }), ...actors });
  await arena.enter();
  await arena.goOn();
  return arena;
}

const passed = async (arena, key, dice) => {
  const before = arena.actors.party.clock;
  await arena.take(key, dice);
  return arena.actors.party.clock - before;
};

test("each kind of door offers only what can open it, and a secret one isn't on the menu", async () => {
  const { ways } = await inside(DOORS);
  expect(ways).toEqual([
    "(go:5,3)",
    "(go:5,6)",
    "(go:3,4)",
    "locks:5,3",
    "force:5,3",
    "listen:5,3",
    "listen:5,6",
    "force:3,4",
    "search:here",
    "camp",
  ]);
});

test("Listen, Search, Force and Locks each take a dungeon turn, and walking takes none", async () => {
  const arena = await inside(DOORS);
  for (const key of ["listen:5,3", "search:here", "force:5,3", "locks:5,3"])
    expect(await passed(arena, key, [6, 6, 6])).toBe(10);
  expect(arena.ways).toContain("(go:5,3)");
  await arena.take("locks:5,3", [1]);
  expect(await passed(arena, "go:5,3")).toBe(0);
  expect(arena.delve.seen).toEqual(["1", "2"]);
});

test("a search that succeeds finds the secret door", async () => {
  const arena = await inside(DOORS);
  await arena.take("search:here", [6, 1]);
  expect(arena.ways).toContain("go:7,4");
});

test("a key from a chest opens its own door with no roll", async () => {
  const plan = { ...DOORS, keys: [{ name: "Bone key", door: { x: 5, y: 3 }, chest: { x: 6, y: 5 } }] };
  const chest = {
    ...named("chest", "Chest"),
    items: [{ ...item("rope"), id: "key", name: "Bone key", keyItem: true }],
  };
  const arena = await inside(plan, {}, { chest });
  await arena.take("open:chest");
  expect(arena.ways).not.toContain("open:chest");
  expect(await passed(arena, "go:5,3")).toBe(0);
  await arena.take("go:5,3");
  expect(arena.delve.seen).toEqual(["1", "2"]);
});

test("a room's page plays on the way in, and a party that flees is back where it came from", async () => {
  const arena = await inside(
    HALL,
    { 2: "> It drips.\n\n[[/fight slime]]" },
    { slime: { ...monster("slime"), name: "Slime" } },
  );
  expect((await arena.take("go:4,2")).said).toEqual(["It drips."]);
  await arena.choose(0);
  await arena.finish();
  await arena.goOn();
  expect(arena.delve).toMatchObject({ at: { x: 1, y: 1 }, seen: ["1"] });
  expect(arena.ways).toContain("go:4,2");
});

test("the first into a new room takes the party, and a known room needs most of it", async () => {
  const arena = await inside(HALL);
  const step = (x, isMost) =>
    arena.tell({
      action: "walkIn",
      scene: "Scene.map",
      region: "",
      square: { x, y: 1 },
      page: "",
      opensOnly: false,
      isMost,
    });
  expect((await step(5, false)).refused).toBeUndefined();
  expect((await step(6, true)).refused).toBe("Refuse.Duplicate");
  expect((await step(2, false)).refused).toBe("Refuse.Duplicate");
  await step(2, true);
  expect(arena.delve.at).toEqual({ x: 2, y: 1 });
});

test("a player's step leaves a waiting page alone, and doesn't bring back a party that has left", async () => {
  const arena = await inside(HALL, { 1: "- [[/choice Duck]]\n- [[/choice Jump]]" });
  const step = (isByGM) =>
    arena.tell({ action: "walkIn", scene: "Scene.map", region: "", square: { x: 5, y: 1 }, page: "", isByGM });
  expect((await step(false)).refused).toBe("Refuse.Duplicate");
  await arena.choose("Duck");
  await arena.tell({ action: "setPlace", place: "town" });
  expect((await step(false)).refused).toBe("Refuse.Duplicate");
  await step(true);
  expect([arena.delve.seen, arena.actors.party.place]).toEqual([["1", "2"], "exploring"]);
});

test("a party that falls doesn't get the room's chest", async () => {
  const arena = await inside(HALL, { 2: "[[/fight slime]]" }, { slime: { ...monster("slime"), name: "Slime" } });
  await arena.take("go:4,2");
  await arena.choose(0);
  for (const actor of ["ada", "bo"]) await arena.play({ action: "damage", actor, amount: 99 });
  await arena.goOn();
  expect(arena.delve.seen).toEqual(["1"]);
});

test("a lever raises a bridge, and Undo takes it away", async () => {
  const arena = await inside(planOf("#########\n#@l###..#\n#...bb..#\n#########\nl: lever span\nb: bridge if span"));
  expect(arena.ways).toContain("(go:3,2)");
  await arena.take("pull:2,1");
  expect(arena.ways).toContain("go:3,2");
  arena.undo();
  expect(arena.ways).toContain("(go:3,2)");
});
