import { expect, test } from "vitest";
import { skillTerms } from "../../../src/rules/checks/skills.ts";
import { modifierTerms } from "../../../src/rules/creatures/modifiers.ts";
import { sum } from "../../../src/rules/dice/terms.ts";
import { tierOf } from "../../../src/variants/long-campaign/rules.ts";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, hero, mage, monster } from "../support/arena.js";

const rules = await rulesWith(["longCampaign"]);
const at = (level, className = "thief", more = {}) =>
  new Arena({ a: hero(className, { level, ...more }) }, { rules, seed: 1 });
const levelUp = (arena) => arena.play({ action: "levelUp", actor: "a" });

test("XP doubles for each level to 8, then rises by 120,000", () => {
  expect(rules.levels.map((xp) => xp / 1000)).toEqual([0, 2, 4, 8, 16, 32, 64, 128, 248, 368, 488, 608, 728, 848, 968]);
});

test("the cap is 15, and hit dice carry on", async () => {
  const arena = at(14, "thief", { xp: 1e7 });
  await levelUp(arena);
  expect(arena.actors.a.level).toBe(15);
  expect(arena.actors.a.hp.max).toBeGreaterThan(10);
  expect((await levelUp(arena)).refused).toBe("Refuse.TopLevel");
  expect((await levelUp(at(3, "thief", { xp: 7999 }))).refused).toBe("Refuse.NoXP");
});

test("tiers begin at 3, 6, 10 and 15", () => {
  expect([1, 2, 3, 5, 6, 9, 10, 14, 15].map(tierOf).join(" ")).toBe(
    "apprentice apprentice class class heroic heroic name name epic",
  );
});

test.each([
  [3, 3],
  [5, 3],
  [6, 4],
  [8, 4],
  [9, 5],
  [15, 7],
])("at level %i, checks, saves and spell checks add %i", async (level, bonus) => {
  for (const kind of ["check", "save"])
    expect((await at(level).play({ action: "check", actor: "a", ability: "int", kind }, [10])).rolls[0].total).toBe(
      10 + bonus,
    );
  const arena = new Arena({ a: mage("black-mage", ["slumber"], { level }), m: monster() }, { rules, seed: 1 });
  const first = new Arena(
    { a: mage("black-mage", ["slumber"], { mana: { value: 9, max: 9 } }), m: monster() },
    { rules, seed: 1 },
  );
  const total = async (where) =>
    (await where.use("a", "slumber", "m")).rolls.find(({ formula }) => formula === "1d20").total;
  expect((await total(arena)) - (await total(first))).toBe(bonus - 1);
});

test("mana and attack bonuses carry on", async () => {
  const mana = (level) => rules.magic.maxMana(hero("black-mage", { level }));
  expect(mana(15) - mana(3)).toBe(12 * (mana(3) - mana(2)));
  const attack = async (level) => (await at(level, "warrior").use("a", "unarmed", [], [10])).rolls[0].total;
  expect((await attack(15)) - (await attack(3))).toBe(12);
});

test.each([
  ["thief", "surpriseDice"],
  ["wushi", "unarmedStrikes"],
])("a %s's %s stops at level 3", (className, stat) => {
  const bonus = (level) => sum(modifierTerms(hero(className, { level }), stat));
  expect(bonus(3)).toBeGreaterThan(0);
  expect(bonus(15)).toBe(bonus(3));
});

test.each(["stealth", "locks"])("a thief's chance at %s stops at level 3", (skill) => {
  const chance = (level) => sum(skillTerms(hero("thief", { level }), skill));
  expect(chance(3)).toBeGreaterThan(chance(1));
  expect(chance(15)).toBe(chance(3));
});
