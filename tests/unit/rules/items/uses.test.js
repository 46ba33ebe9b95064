import { expect, test } from "vitest";
import { Arena, fight, hero, monster } from "../../support/arena.js";
import { effectOf, homebrew } from "../../support/content.js";

const zap = [effectOf("damage", { formula: "1" })];
const wand = (max, per, more) =>
  homebrew("consumable", "wand", { target: "foe", effects: zap, uses: { max, per }, ...more });
const scene = (own) => ({ a: hero("thief", { items: [own] }), b: hero("thief"), m: monster({ hp: 99 }) });

/** How many times in a row it can be used. */
async function usable(arena, who = "a") {
  let count = 0;
  while (count < 20 && !(await arena.use(who, arena.items(who, "wand")[0].id, "m")).refused) count++;
  return count;
}

test("a wand with three charges works three times, stays in the pack, and no rest refills it", async () => {
  const arena = new Arena(scene(wand(3, "ever")), { seed: 1 });
  expect(await usable(arena)).toBe(3);
  await arena.play({ action: "townTurn", actor: "party" });
  expect([(await arena.use("a", "wand", "m")).refused, arena.items("a", "wand").length]).toEqual([
    "Refuse.NoUses.ever",
    1,
  ]);
});

test("a stack has every unit's charges, and giving one away neither copies nor loses any", async () => {
  const arena = new Arena(scene(wand(3, "ever", { quantity: 3 })), { seed: 1 });
  await arena.use("a", "wand", "m");
  await arena.play({ action: "give", actor: "a", item: "wand", to: "b", quantity: 1 });
  expect([await usable(arena), await usable(arena, "b")]).toEqual([5, 3]);
});

test.each([
  [{ action: "rest", actor: "a" }, 2],
  [{ action: "travelTurn", actor: "party" }, 2],
  [{ action: "dungeonTurn", actor: "party" }, 0],
])("after %j, a day's two uses are %i", async (request, left) => {
  const arena = new Arena(scene(wand(2, "day")), { seed: 1 });
  expect(await usable(arena)).toBe(2);
  await arena.play(request);
  expect(await usable(arena)).toBe(left);
});

test("a fight's uses come back for the next fight", async () => {
  const arena = fight(scene(wand(2, "fight", { reusable: true })), { seed: 1 });
  expect(await usable(arena)).toBe(2);
  const { combat } = arena.world;
  await arena.endFight();
  arena.world.combat = combat;
  expect(await usable(arena)).toBe(2);
});

test("a weapon whose uses are spent still hits, and a miss or a failed chance spends none", async () => {
  const blade = homebrew("weapon", "blade", {
    effects: [effectOf("damage", { formula: "10", chance: 3 })],
    uses: { max: 1, per: "day" },
  });
  const arena = fight(scene(blade));
  const rows = [];
  for (const dice of [[6], [15, 1, 4], [15, 1, 3], [15, 1]])
    rows.push(...(await arena.use("a", "blade", "m", dice)).rows);
  expect(rows).toEqual(["m Row.Miss", "m Row.Hit 1", "m Row.Hit 11", "m Row.Hit 1"]);
});
