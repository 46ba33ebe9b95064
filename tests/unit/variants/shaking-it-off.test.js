import { expect, test } from "vitest";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, hero } from "../support/arena.js";

const rules = await rulesWith(["shakingItOff"]);
const camp = (more, round) => new Arena({ a: hero(null, { hitDie: 10, hp: 30, ...more }) }, { rules, round });
const hit = (arena, amount, dice) => arena.play({ action: "damage", actor: "a", amount }, dice);
const shake = (arena, dice) => arena.optional("shakeItOff", "a", {}, dice);

test.each([
  [1, 10, 0, 5],
  [6, 6, 2, 20],
])("a level %i d%i with CON %i shakes off %i", async (level, hitDie, con, healed) => {
  const arena = camp({ level, hitDie, abilities: { con } });
  await hit(arena, 25);
  await shake(arena);
  expect(arena.hp("a")).toBe(5 + healed);
});

test("a level 3 d10 shakes off 15 of 20, and then only the next 6", async () => {
  const arena = camp({ level: 3 });
  await hit(arena, 20);
  await shake(arena);
  expect(arena.hp("a")).toBe(25);
  expect((await shake(arena)).refused).toBe("Shake.Nothing");
  await hit(arena, 6);
  await shake(arena);
  expect(arena.hp("a")).toBe(25);
});

test("there is no rest in a fight", async () => {
  const arena = camp({}, 1);
  await hit(arena, 3);
  expect((await shake(arena)).refused).toBe("Refuse.InCombat");
});

test("someone who could shake off to 1 HP is unconscious, and wakes on a CON save", async () => {
  const arena = camp({ hp: 10 });
  await hit(arena, 14);
  await shake(arena, [13]);
  expect([arena.hp("a"), arena.conditions("a")]).toEqual([0, ["unconscious"]]);
  await shake(arena, [14]);
  expect([arena.hp("a"), arena.conditions("a")]).toEqual([1, []]);
});

test.each([
  [13, "dead"],
  [14, "unconscious"],
])("5 past 0 at level 1 means a death save: %i is %s", async (face, fate) => {
  const arena = camp({ hp: 10 });
  await hit(arena, 15, [face]);
  expect(arena.conditions("a")).toEqual([fate]);
  expect((await shake(arena)).refused).toBe(fate === "dead" ? "Refuse.Unable" : "Shake.Nothing");
});

test("damage past 0 adds up over blows", async () => {
  const arena = camp({ hp: 10 });
  await hit(arena, 13);
  await hit(arena, 2, [1]);
  expect(arena.conditions("a")).toEqual(["dead"]);
});

test("other healing reduces what is left to shake off", async () => {
  const arena = camp({ hp: { value: 20, max: 30 } });
  await hit(arena, 5);
  await arena.commit({ steps: [{ change: { kind: "heal", who: "a", amount: 3 } }] });
  await shake(arena);
  expect(arena.hp("a")).toBe(20);
});
