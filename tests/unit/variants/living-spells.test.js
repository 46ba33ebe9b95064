import { expect, test } from "vitest";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, effect, mage, monster } from "../support/arena.js";
import { item, under } from "../support/content.js";

const rules = await rulesWith(["livingSpells"]);
const cure = (temper) => item("cure", { ...under("livingSpells", { temper }), mana: 2 });
const caster = (set, items, more) => mage("white-mage", set, { level: 3, hp: { value: 1, max: 30 }, items, ...more });
const camp = (a, round) => new Arena({ a, m: monster() }, { rules, round, seed: 1 });
const loose = (crystal, more) => caster([], [crystal], { abilities: { int: 1 }, ...more });
const examine = (arena, dice, id = "cure") => arena.optional("examine", "a", { item: id }, dice);
const set = (arena, dice) => arena.play({ action: "socket", actor: "a", item: "cure", holder: "wand" }, dice);

test.each([
  [18, false],
  [17, true],
])("examining an eager 2-mana crystal is INT against 22: %i + 4 casts it, %s", async (face, cast) => {
  const arena = camp(loose(cure("eager")));
  await examine(arena, [face]);
  expect([arena.hp("a") > 1, arena.items("a", "cure").length]).toEqual([cast, cast ? 0 : 1]);
});

test.each([
  [8, false],
  [7, true],
])("setting it is against 12: %i + 4 casts it, %s", async (face, cast) => {
  const arena = camp(loose(cure("eager")));
  const mana = arena.mana("a");
  await set(arena, [face]);
  expect([arena.hp("a") > 1, mana - arena.mana("a"), arena.items("a", "cure")[0].holder]).toEqual([
    cast,
    cast ? 2 : 0,
    "wand",
  ]);
});

test("an eager spell stays put if its holder can't pay for it or cast it", async () => {
  expect((await set(camp(loose(cure("eager"), { mana: { value: 0 } })))).rolls).toEqual([]);
  expect((await examine(camp(loose(cure("eager"), { effects: [effect("silenced")] })))).rolls).toEqual([]);
});

test("a harmful spell that gets loose doesn't fall on its caster", async () => {
  const arena = camp(mage("black-mage", [], { items: [item("blaze", under("livingSpells", { temper: "eager" }))] }));
  await examine(arena, [1], "blaze");
  expect([arena.hp("a"), arena.items("a", "blaze")]).toEqual([10, []]);
});

test.each(["", "reluctant"])("examining a crystal whose temper is '%s' needs no check", async (temper) => {
  expect((await examine(camp(loose(cure(temper))))).rolls).toEqual([]);
});

test.each([
  ["set", caster([cure("reluctant")]), 9],
  ["loose", loose(cure("reluctant")), 18],
])("a reluctant %s crystal needs the check, and a failure costs only the action", async (_, a, needed) => {
  const [failed, passed] = [camp(a, 1), camp(a, 1)];
  await failed.use("a", "cure", "a", [needed - 1]);
  expect([failed.hp("a"), failed.mana("a"), failed.items("a", "cure").length]).toEqual([1, a.mana.value, 1]);
  expect(failed.actors.a.fight.usedThisRound).toContain("action");
  await passed.use("a", "cure", "a", [needed]);
  expect(passed.hp("a")).toBeGreaterThan(1);
});

test("the check uses the reaction", async () => {
  const arena = camp(loose(cure("eager")), 1);
  await examine(arena, [20]);
  expect((await examine(arena, [20])).refused).toBe("Refuse.Spent");
  await arena.endRound();
  expect((await examine(arena, [20])).refused).toBeUndefined();
});
