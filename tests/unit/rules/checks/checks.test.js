import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chanceOf, skillTerms } from "../../../../src/rules/checks/skills.ts";
import { titleOf } from "../../../../src/rules/creatures/classes.ts";
import { SKILLS } from "../../../../src/rules/vocabulary.ts";
import { Arena, hero } from "../../support/arena.js";
import { item } from "../../support/content.js";

const check = async (creature, ability, face, more) =>
  (await new Arena({ a: creature }).play({ action: "check", actor: "a", kind: "check", ability, ...more }, [face]))
    .rolls[0];

describe("ability checks", () => {
  test("level 1 with CON 2 rolls 1d20+3, and meeting 15 succeeds", async () => {
    const creature = hero("warrior", { abilities: { con: 2 } });
    expect(await check(creature, "con", 12)).toMatchObject({ total: 15, success: true });
    expect(await check(creature, "con", 11)).toMatchObject({ total: 14, success: false });
  });

  test.each([
    [1, 0, 35],
    [1, 3, 50],
    [3, 0, 45],
    [3, 3, 60],
  ])("level %i with ability %i passes %i%% of the time", async (level, wis, percent) => {
    const rolls = await Promise.all(
      Array.from({ length: 20 }, (_, index) => check(hero("thief", { level, abilities: { wis } }), "wis", index + 1)),
    );
    expect(rolls.filter(({ success }) => success).length * 5).toBe(percent);
  });

  test("natural 1 and 20 are not special", async () => {
    expect((await check(hero("thief"), "str", 1, { modifier: 13 })).success).toBe(true);
    expect((await check(hero("thief"), "str", 20, { modifier: -7 })).success).toBe(false);
  });

  test("each item over 10 + STR costs 1 on physical rolls only; crystals weigh nothing", async () => {
    const laden = hero("thief", {
      abilities: { str: 1 },
      items: [item("rope", { quantity: 12 }), "wand", item("blaze", { quantity: 9 })],
    });
    expect((await check(laden, "dex", 10)).total).toBe(9);
    expect((await check(laden, "int", 10)).total).toBe(11);
  });

  test("an unknown ability or a broken modifier is refused before any roll", async () => {
    const arena = new Arena({ a: hero("thief") });
    expect(await arena.play({ action: "check", actor: "a", kind: "save", ability: "luck" })).toEqual({
      refused: "Refuse.Unknown",
      rolls: [],
    });
    expect(await arena.play({ action: "skill", actor: "a", skill: "climb", modifier: NaN })).toEqual({
      refused: "Refuse.BadModifier",
      rolls: [],
    });
  });
});

describe("classes", () => {
  test.each([
    ["black-mage", 6, 10],
    ["red-mage", 8, 14],
    ["white-mage", 6, 12],
    ["thief", 6, 12],
    ["warrior", 10, 16],
    ["wushi", 8, 14],
  ])("%s has a d%i and AC %i", (name, hitDie, ac) => expect(item(name)).toMatchObject({ hitDie, ac }));

  test.each([
    ["black-mage", 3, { int: 2 }, 11],
    ["red-mage", 2, { int: 3, wis: 3 }, 4],
    ["white-mage", 1, { wis: 3 }, 6],
    ["warrior", 3, { int: 3 }, 0],
  ])("%s %i with %o has %i mana", (name, level, abilities, max) =>
    expect(hero(name, { level, abilities }).mana.max).toBe(max),
  );

  test("titles follow level", () => {
    expect([1, 2, 3].map((level) => titleOf(hero("wushi", { level })))).toEqual(["Eagle", "Tiger", "Dragon"]);
    expect([1, 2, 3].map((level) => titleOf(hero("red-mage", { level })))).toEqual([
      "Apprentice",
      "Journeyer",
      "Master",
    ]);
    expect(titleOf(hero("thief"))).toBe("");
  });

  test("warrior 3 rolls 3d10 + CON for hit points", async () => {
    const arena = new Arena({ a: hero("warrior", { level: 3, abilities: { con: 2 } }) });
    expect((await arena.play({ action: "rollHitPoints", actor: "a" }, [10, 5, 1])).rolls[0].formula).toBe("3d10");
    expect(arena.actors.a.hp).toEqual({ value: 18, max: 18 });
  });
});

describe("skills", () => {
  const chances = (creature) =>
    SKILLS.map((skill) => skillTerms(creature, skill) && chanceOf(skillTerms(creature, skill)));

  test("anyone has 1 in 6 at basic skills, plus STR to force, and can't try expert ones", () => {
    expect(chances(hero("warrior", { abilities: { str: 2 } }))).toEqual([3, 1, 1, 1, 1, null, null, null]);
  });

  test("a thief has 2 + level at all but force", () => {
    expect(chances(hero("thief", { level: 2 }))).toEqual([1, 4, 4, 4, 4, 4, 4, 4]);
  });

  test("a fitting tool adds 1, and two don't add 2", () => {
    expect(chances(hero("warrior", { items: ["prybar", "climbing-gear"] })).slice(0, 2)).toEqual([2, 2]);
    expect(chances(hero("warrior", { items: ["smiths-hammer"] }))[0]).toBe(2);
    expect(chances(hero("warrior", { items: ["prybar", "smiths-hammer"] }))[0]).toBe(2);
  });

  test.each([
    [["smooth"], 2],
    [["slippery"], 1],
    [["smooth", "slippery"], 0],
  ])("climbing %o leaves a thief %i in 6", async (circumstances, chance) => {
    for (const face of [1, 2, 3]) {
      const { rolls } = await new Arena({ a: hero("thief") }).play(
        { action: "skill", actor: "a", skill: "climb", circumstances },
        [face],
      );
      expect(rolls[0].success).toBe(face <= chance);
    }
  });

  test("locks need training and tools", async () => {
    const pick = (creature, dice) =>
      new Arena({ a: creature }).play({ action: "skill", actor: "a", skill: "locks" }, dice);
    expect((await pick(hero("warrior", { items: ["lockpicks"] }))).refused).toBe("Refuse.Untrained");
    expect((await pick(hero("thief"))).refused).toBe("Refuse.NoTools");
    expect((await pick(hero("thief", { items: ["lockpicks"] }), [3])).rolls[0].success).toBe(true);
  });

  test("any modifier leaves the chance between 0 and 6", () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: -20, max: 20 }), fc.integer({ min: 1, max: 6 }), async (modifier, face) => {
        const { rolls } = await new Arena({ a: hero("thief") }).play(
          { action: "skill", actor: "a", skill: "search", modifier },
          [face],
        );
        expect(rolls[0]).toMatchObject({ total: face, success: face <= 3 + modifier });
      }),
    ));
});
