import { expect, test } from "vitest";
import { rulesWith } from "../../../src/variants/index.ts";
import { fight, hero } from "../support/arena.js";
import { homebrew, item, under } from "../support/content.js";

const rules = await rulesWith(["sundering"]);
const prize = (type, more) => ({ ...homebrew(type, "prize"), ...more });
const duel = (aim, weapon) =>
  fight(
    {
      a: hero(null, { items: [{ ...homebrew("weapon", "axe"), ...weapon }] }),
      b: hero(null, { side: "foe", hp: 99, items: [aim] }),
    },
    { rules },
  );
const sunder = (arena, dice, against = "prize") =>
  arena.optional("sunder", "a", { item: "axe", targets: ["b"], against }, dice);
const left = (arena) => arena.items("b", "prize")[0];
const BASE = (await duel(prize("weapon")).use("a", "axe", "b", [19, 1])).rolls[0].total;

test("declaring gives −2, and an ordinary hit only wounds", async () => {
  const arena = duel(prize("weapon"));
  expect((await sunder(arena, [19, 4])).rolls[0].total).toBe(BASE - 2);
  expect([arena.hp("b"), left(arena).broken]).toEqual([95, false]);
});

test.each([
  [20, 0],
  [19, 2],
])("a %i with keen %i breaks the item, and deals normal damage", async (face, keen) => {
  const arena = duel(prize("weapon"), { keen });
  await sunder(arena, [face, 4, 1]);
  expect([arena.hp("b"), left(arena).broken]).toEqual([95, true]);
});

test.each([
  [0, false],
  [1, true],
])("a DEX save %i short of the attack's total: broken is %s", async (short, broken) => {
  const arena = duel(prize("weapon"));
  await sunder(arena, [20, 4, BASE - 2 - short]);
  expect(left(arena).broken).toBe(broken);
});

test("only what is held or worn can be sundered", async () => {
  for (const aim of [prize("gear"), prize("armour", { worn: false })])
    expect((await sunder(duel(aim))).refused).toBe("Sunder.Nothing");
});

test.each([
  ["a +1 weapon", prize("weapon", { plus: 1 }), 2],
  ["a magical weapon with no plus", prize("weapon", { properties: ["magical"] }), 1],
  ["a focus with two sockets", item("wand", { slots: 2 }), 3],
])("%s needs a greater plus", async (_, aim, plus) => {
  expect((await sunder(duel(aim, { plus: plus - 1 }), [], aim.id)).refused).toBe("Sunder.TooMagical");
  const arena = duel(aim, { plus });
  await sunder(arena, [20, 1, 1], aim.id);
  expect(arena.items("b", aim.id)[0].broken).toBe(true);
});

test("an item with durability takes the damage less its hardness", async () => {
  const arena = duel(prize("weapon", under("sundering", { durability: 5, hardness: 2, wear: 0 })));
  for (const [damage, wear, broken] of [
    [1, 0, false],
    [6, 4, false],
    [3, 5, true],
  ]) {
    await sunder(arena, [20, damage, 1]);
    expect([left(arena).variants.sundering.wear, left(arena).broken]).toEqual([wear, broken]);
  }
});

test("a shield is destroyed", async () => {
  const arena = duel(prize("weapon", { traits: ["shield"] }));
  await sunder(arena, [20, 1, 1]);
  expect(left(arena).broken).toBe(true);
});

test("armour loses 2 defense each time, and is destroyed at 0", async () => {
  const arena = duel(prize("armour", { worn: true, defense: 3 }));
  await sunder(arena, [20, 1, 1]);
  expect(left(arena)).toMatchObject({ defense: 1, broken: false });
  await sunder(arena, [20, 1, 1]);
  expect(left(arena)).toMatchObject({ defense: 0, broken: true });
});
