import fc from "fast-check";
import { expect, test } from "vitest";
import { crossroadsOf, hungerWarning, mayLeaveFreely } from "../../../../src/rules/campaign/setting-out.ts";
import { hero } from "../../support/arena.js";
import { item } from "../../support/content.js";
import { named, StoryArena } from "../../support/story.js";
import { linkTo, town } from "../../support/town.js";

const region = ({ days = 2, odds = 0, larders = [[], []], kind = "dungeon", page = "> Hello." } = {}) =>
  new StoryArena(page, {
    ada: hero("warrior", { items: larders[0] }),
    bo: hero("thief", { items: larders[1] }),
    town: town(),
    cave: named("place", "Cave", { kind, roads: [{ to: linkTo("town"), days, odds }] }),
  });
const setOut = (arena, to = "cave", stop = crossroadsOf(arena.setting.draft)) =>
  arena.tell({ action: "setOut", to, stop });

test("the warning counts the meals that the journey then has, however the food keeps", async () => {
  const stack = fc.record({
    quantity: fc.integer({ min: 1, max: 4 }),
    keeps: fc.integer({ min: 0, max: 4 }),
    age: fc.constantFrom(0, 600),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(stack, { maxLength: 4 }), fc.integer({ min: 1, max: 6 }), async (stacks, days) => {
      const stash = stacks.map((own, at) => ({ ...item("ration", own), id: `ration${at}` }));
      const arena = region({ days });
      arena.actors.party.items = stash;
      const promised = hungerWarning(arena.setting.draft, days)?.data.has ?? 2 * days;
      const { steps } = await setOut(arena);
      expect(steps.find(({ change }) => change.row?.event === "travelled").change.row).toMatchObject({
        days,
        rations: promised,
      });
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a road is taken once from where it was picked, is the GM's to undo, and waits for a page to end", async () => {
  const arena = region({ page: "- [[/choice Stay]]" });
  const stop = crossroadsOf(arena.setting.draft);
  await arena.start();
  expect((await setOut(arena)).refused).toBe("Story.Busy");
  await arena.choose(0);
  expect((await setOut(arena, "ada")).refused).toBe("Refuse.NoRoad");
  expect((await setOut(arena)).fateful).toBe(true);
  expect((await setOut(arena, "town", stop)).refused).toBe("Refuse.Duplicate");
});

test.each([
  ["the wilds", { kind: "wilds" }, true],
  ["a dungeon", {}, false],
  ["a road where something was met", { kind: "wilds", odds: 6 }, false],
])("whether players may leave %s without the GM", async (_, options, may) => {
  const arena = region(options);
  expect(mayLeaveFreely(arena.setting.draft)).toBe(true);
  await setOut(arena);
  expect(mayLeaveFreely(arena.setting.draft)).toBe(may);
});

test("a choice tells of its roll and of hunger, but not of its trap", async () => {
  const arena = region({
    page: `- [[/choice Heave]] [[/check str]]
- [[/choice Sneak]] [[/skill stealth all]]
- [[/choice Step]] [[/trap dex 1d6]]
- [[/choice Go]] [[/travel Cave]]`,
  });
  await arena.start();
  expect(arena.choices.map(({ odds, warning }) => (odds ?? warning)?.key)).toEqual([
    "Story.BestOdds",
    "Story.AllRoll",
    undefined,
    "Travel.ShortOfRations",
  ]);
});
