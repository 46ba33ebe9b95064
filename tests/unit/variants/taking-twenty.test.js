import { expect, test } from "vitest";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, hero } from "../support/arena.js";

const rules = await rulesWith(["takingTwenty"]);
const camp = (round) => new Arena({ a: hero(null, { abilities: { int: 2 } }), b: hero(null) }, { rules, round });
const offer = (arena, ability = "int") => arena.optional("offerTwenty", "party", { ability });
const take = (arena, dice, who = "a") => arena.optional("takeTwenty", who, {}, dice);

test.each([
  [1, 20],
  [6, 25],
])("16 + 1d6 replaces the d20: a %i with INT 2 at level 1 is %i", async (face, total) => {
  const arena = camp();
  await offer(arena);
  expect((await take(arena, [face])).rolls).toMatchObject([{ formula: "1d6", total, success: true }]);
});

test("it must be offered, and each member takes an offer once", async () => {
  const arena = camp();
  expect((await take(arena)).refused).toBe("Twenty.NotOffered");
  await offer(arena, "str");
  await take(arena, [1]);
  expect((await take(arena)).refused).toBe("Twenty.NotOffered");
  expect((await take(arena, [1], "b")).rolls[0].total).toBe(18);
});

test("an offer lapses when time passes", async () => {
  const arena = camp();
  await offer(arena);
  await arena.play({ action: "travelTurn", actor: "party" });
  expect((await take(arena)).refused).toBe("Twenty.NotOffered");
});

test("it is never offered or taken in a fight", async () => {
  expect((await offer(camp(1))).refused).toBe("Refuse.InCombat");
  const arena = camp();
  await offer(arena);
  arena.world.combat = { id: "fight", round: 1, fighters: ["a", "b"] };
  expect((await take(arena)).refused).toBe("Refuse.InCombat");
});

test("it is for ability checks alone: saves and skills keep their dice", async () => {
  const arena = camp();
  for (const other of ["attack", "search"]) expect((await offer(arena, other)).refused).toBe("Refuse.Unknown");
  await offer(arena);
  expect((await arena.play({ action: "check", actor: "a", ability: "int", kind: "save" }, [2])).rolls).toMatchObject([
    { formula: "1d20", total: 5 },
  ]);
  expect((await arena.play({ action: "skill", actor: "a", skill: "search" }, [1])).rolls[0].total).toBeLessThan(16);
});

test("a card's button is for the check that it offered", async () => {
  const arena = camp();
  const { offers } = await offer(arena, "str");
  await offer(arena, "int");
  expect((await arena.take(offers[0])).refused).toBe("Twenty.NotOffered");
});
