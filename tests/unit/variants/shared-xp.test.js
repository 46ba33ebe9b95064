import { expect, test } from "vitest";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, hero, mage, monster } from "../support/arena.js";
import { item, under } from "../support/content.js";

const rules = await rulesWith(["sharedXP"]);
const DONORS = ["b", "c", "d", "e"];
const circle = (more, round) =>
  new Arena(
    {
      a: mage("white-mage", [item("cure", under("sharedXP", { xpCost: 100 }))], { level: 3, xp: 4000 }),
      ...Object.fromEntries(DONORS.map((id) => [id, hero(null, { xp: 4000 })])),
      m: monster(),
      ...more,
    },
    { rules, round, seed: 1 },
  );
const lend = (arena, who) => arena.optional("lendXP", who, { to: "a" });
const sacrifice = (arena, order) => arena.optional("sacrifice", "a", { to: "m", ...order });
/** What one casting costs the caster and the first three donors. */
async function paid(arena) {
  const xp = () => ["a", "b", "c", "d"].map((id) => arena.actors[id].xp);
  const before = xp();
  expect((await arena.use("a", "cure", "a")).refused).toBeUndefined();
  return xp().map((left, index) => before[index] - left);
}

test.each([
  [0, [100, 0, 0, 0]],
  [1, [50, 50, 0, 0]],
  [2, [34, 33, 33, 0]],
  [3, [25, 25, 25, 25]],
])("100 XP with %i donors is %j, for one casting", async (count, shares) => {
  const arena = circle();
  for (const id of DONORS.slice(0, count)) await lend(arena, id);
  expect(await paid(arena)).toEqual(shares);
  expect(await paid(arena)).toEqual([100, 0, 0, 0]);
});

test("there are three donors at most, and one may withdraw", async () => {
  const arena = circle();
  for (const id of ["b", "c", "d"]) await lend(arena, id);
  expect((await lend(arena, "e")).refused).toBe("SharedXP.Enough");
  await lend(arena, "d");
  expect(await paid(arena)).toEqual([34, 33, 33, 0]);
});

test("a payer needs the XP", async () => {
  const arena = circle({ b: hero(null, { xp: 49 }) });
  await lend(arena, "b");
  expect((await arena.use("a", "cure", "a")).refused).toBe("SharedXP.Short");
  expect([arena.actors.a.xp, arena.actors.b.xp]).toEqual([4000, 49]);
});

test("paying never costs a level", async () => {
  const arena = circle();
  await paid(arena);
  expect(arena.actors.a).toMatchObject({ xp: 3900, level: 3 });
});

test.each([
  [{ level: 3 }, 1, 25],
  [{}, 2, 50],
  [{ tags: ["sentient"] }, 1, 0],
  [{ level: 9 }, 1, 0],
])("sacrificing %j × %i leaves %i XP to pay, once", async (victim, multiplier, cost) => {
  const arena = circle({ m: monster(victim) });
  await sacrifice(arena, { multiplier });
  expect(arena.conditions("m")).toEqual(["dead"]);
  expect([(await paid(arena))[0], (await paid(arena))[0]]).toEqual([cost, 100]);
});

test("sacrifices add up, and each takes the caster's action", async () => {
  const arena = circle({ n: monster() }, 1);
  for (const to of ["m", "n"]) {
    await sacrifice(arena, { to });
    expect(arena.actors.a.fight.usedThisRound).toContain("action");
    await arena.endRound();
  }
  expect((await sacrifice(arena)).refused).toBe("SharedXP.Unfit");
  expect((await paid(arena))[0]).toBe(50);
});

test("a pledge and a sacrifice outlast a fight's end and a dungeon turn", async () => {
  const arena = circle({}, 1);
  await lend(arena, "b");
  await sacrifice(arena, { multiplier: 2 });
  await arena.endFight();
  await arena.play({ action: "dungeonTurn", actor: "party" });
  expect(await paid(arena)).toEqual([25, 25, 0, 0]);
});
