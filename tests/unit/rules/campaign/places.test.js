import { expect, test } from "vitest";
import { Draft } from "../../../../src/rules/engine/draft";
import { fitsOf } from "../../../../src/rules/town/fit";
import { Arena, effect, hero, mage } from "../../support/arena.js";
import { item } from "../../support/content.js";
import { linkTo, prepared, town } from "../../support/town.js";

const DAY = 1440;
const go = (to) => ({ action: "travel", actor: "party", to });
const rations = (arena) => arena.items("bram", "ration")[0]?.quantity ?? 0;
const region = ({ road, bram, seed } = {}) =>
  new Arena(
    {
      bram: hero("warrior", { items: [item("ration", { quantity: 4 })], ...bram }),
      town: town(),
      cave: prepared("place", {
        hidden: true,
        odds: 3,
        encounters: linkTo("hollow-star-encounters"),
        roads: [{ to: linkTo("town"), days: 3, ...road }, { to: linkTo("sunk", "Sunken Hall") }],
      }),
      moor: prepared("place", { kind: "wilds" }),
    },
    { seed },
  );

test("a road runs both ways, and its days pass with a ration and a night's sleep each", async () => {
  const arena = region({ bram: { hp: { value: 1, max: 10 } } });
  await arena.play(go("cave"), [5, 2, 4, 2, 6]);
  expect(arena.actors.party).toMatchObject({
    clock: 3 * DAY,
    place: "exploring",
    location: "cave",
    journey: { to: "" },
  });
  expect([arena.hp("bram"), rations(arena), arena.actors.cave.hidden]).toEqual([10, 1, false]);
  expect((await arena.play(go("town"), [2, 2, 2])).rows).toEqual([
    "party Travel.Cost",
    "bram Row.NoRation",
    "party Travel.Arrives",
  ]);
  expect(arena.actors.party).toMatchObject({ clock: 6 * DAY, place: "town" });
});

test("travel stops where something is met, tells only the GM what, and goes on or turns back from there", async () => {
  for (const [to, days] of [
    ["cave", 3],
    ["town", 4],
  ]) {
    const arena = region({ seed: 3 });
    const { met, steps } = await arena.play(go("cave"), [2, 1]);
    expect([met.length, arena.actors.party.journey]).toEqual([1, { to: "cave", days: 2 }]);
    expect(
      steps.filter(({ change }) => change.row?.label?.key === "Row.Meets").map(({ change }) => change.row.secret),
    ).toEqual([true]);
    expect(await arena.play({ action: "buy", actor: "bram", to: "town", item: "x", quantity: 1 })).toHaveProperty(
      "refused",
    );
    await arena.play(go(to), Array(days - 2).fill(6));
    expect(arena.actors.party).toMatchObject({ clock: days * DAY, location: to, journey: { to: "" } });
  }
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])("however often it is stopped, journey %i takes its road's days", async (seed) => {
  const arena = region({ seed, road: { days: seed, odds: seed % 7 } });
  do await arena.play(go("cave"));
  while (arena.actors.party.journey.to);
  expect([arena.actors.party.clock, rations(arena)]).toEqual([seed * DAY, Math.max(0, 4 - seed)]);
});

test("there is no travel without a road, twice at once, or to a place that has been deleted", async () => {
  const arena = region({ road: { odds: 0 }, seed: 1 });
  expect(await arena.play(go("moor"))).toMatchObject({ refused: "Refuse.NoRoad" });
  expect(await arena.commit(await arena.play(go("cave")))).toEqual({ refused: "Refuse.Moved" });
  expect(await arena.play(go("sunk"))).toMatchObject({ refused: "Refuse.Missing" });
});

test("a place has its own odds, and only a dungeon burns torches", async () => {
  const arena = region({ bram: { items: ["torch"] }, seed: 1 });
  const turn = () => arena.play({ action: "dungeonTurn", actor: "party" });
  await arena.play({ action: "placeAt", actor: "party", to: "moor" });
  await turn();
  expect([
    arena.actors.party.torch,
    (await arena.play({ action: "encounter", actor: "party", checks: 1 }, [3])).met,
  ]).toEqual([0, []]);
  await arena.play({ action: "placeAt", actor: "party", to: "cave" });
  await turn();
  expect([
    arena.actors.party.torch,
    (await arena.play({ action: "encounter", actor: "party", checks: 1 }, [3])).met.length,
  ]).toEqual([5, 1]);
});

test("the inn takes a coin each, from the purse first, and no ration", async () => {
  const arena = new Arena({
    bram: hero("warrior", { gold: 5, hp: { value: 1, max: 10 }, items: ["ration"] }),
    wren: hero("thief"),
    town: town({ inn: true }),
  });
  arena.actors.party.gold = 0.5;
  await arena.play({ action: "lodge", actor: "bram", to: "town" }, [4, 1]);
  expect([arena.actors.party.gold, arena.actors.bram.gold, arena.hp("bram"), rations(arena)]).toEqual([0, 3.5, 5, 1]);
  expect(await arena.play({ action: "lodge", actor: "wren", to: "town" })).toMatchObject({ refused: "Refuse.NoGold" });
  await arena.play({ action: "rest", actor: "bram" }, [1]);
  expect(rations(arena)).toBe(0);
});

test("the temple ends a condition once, and raises the dead until the second town turn", async () => {
  const parish = () =>
    new Arena(
      {
        bram: hero("warrior", { gold: 500, effects: [effect("poisoned"), effect("flying")] }),
        wren: hero("thief", { level: 2, hp: { value: 0, max: 8 }, effects: [effect("dead")] }),
        town: town({ temple: true }),
      },
      { seed: 1 },
    );
  const pray = (patient, ending) => ({ action: "pray", actor: "bram", to: "town", patient, effect: ending });
  const [early, late] = [parish(), parish()];
  expect(await early.commit(await early.play(pray("bram", "poisoned")))).toEqual({ refused: "Refuse.NoLongerHas" });
  expect(await early.play(pray("bram", "flying"))).toMatchObject({ refused: "Refuse.NoLongerHas" });
  for (const arena of [early, late, late]) await arena.play({ action: "townTurn", actor: "party" });
  await early.play(pray("wren"));
  expect([early.actors.bram.gold, early.hp("wren"), early.conditions("wren")]).toEqual([90, 1, []]);
  expect(await late.play(pray("wren"))).toMatchObject({ refused: "Refuse.LongDead" });
});

test("a shop compares a ware with what each character carries, under their hit die", () => {
  const { world } = new Arena({
    bram: hero("warrior", { items: ["wooden-sword"] }),
    maro: mage("black-mage", ["blaze"], { items: ["wooden-sword"] }),
  });
  const fits = (slug) =>
    fitsOf(new Draft(world, {}), item(slug))?.map(({ who, gain, owned }) => [who.id, gain ?? owned]);
  expect(fits("steel-sword")).toEqual([
    ["bram", 1],
    ["maro", 0],
  ]);
  expect([fits("blaze"), fits("frost"), fits("cure"), fits("wand"), fits("rope")]).toEqual([
    [["maro", true]],
    [["maro", false]],
    [],
    [["maro", -11]],
    undefined,
  ]);
});

test("a party that is stopped on the road can turn back, even if where it was going has been deleted", async () => {
  const arena = region({ seed: 1 });
  Object.assign(arena.actors.party, {
    location: "town",
    town: "",
    place: "exploring",
    journey: { to: "gone", days: 1 },
  });
  expect((await arena.play(go("town"), [])).refused).toBeUndefined();
  expect(arena.actors.party).toMatchObject({ clock: DAY, journey: { to: "" } });
});

test("the food that would spoil soonest is eaten first, before the night passes", async () => {
  const pie = item("ration", { id: "pie", identifier: "pie", quantity: 1, keeps: 1, age: DAY - 10 });
  const arena = region({ bram: { items: [item("ration", { quantity: 4 }), pie] }, seed: 1 });
  arena.actors.party.place = "exploring";
  await arena.play({ action: "camp", actor: "party" });
  expect([rations(arena), arena.items("bram", "pie")]).toEqual([4, []]);
});
