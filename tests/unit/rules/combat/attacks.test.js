import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { damageTaken } from "../../../../src/rules/combat/damage.ts";
import { rollMonsterHitPoints } from "../../../../src/rules/creatures/monsters.ts";
import { Arena, effect, hero, monster } from "../../support/arena.js";
import { homebrew, item } from "../../support/content.js";

describe("attacks", () => {
  const duel = (attacker, foe) => new Arena({ a: attacker, m: monster(foe) });

  test("meeting AC hits; STR adds to melee damage but not to the roll", async () => {
    const arena = duel(hero("thief", { abilities: { str: 3, dex: 2 }, items: ["knife"] }));
    expect((await arena.use("a", "knife", "m", [9])).rows).toEqual(["m Row.Miss"]);
    expect((await arena.use("a", "knife", "m", [10, 4])).rows).toEqual(["m Row.Hit 7"]);
    expect(arena.hp("m")).toBe(13);
  });

  test.each([
    ["sling", false],
    ["knife", true],
  ])("a %s as a missile adds DEX to hit and nothing to damage", async (weapon, thrown) => {
    const { rolls } = await duel(hero("thief", { abilities: { str: 3, dex: 2 }, items: [weapon] })).use(
      "a",
      weapon,
      "m",
      [8, 4],
      { thrown },
    );
    expect(rolls.map(({ total }) => total)).toEqual([10, 4]);
  });

  test.each([
    ["black-mage", "1d6"],
    ["red-mage", "1d8"],
    ["warrior", "1d8"],
  ])("a %s with a d8 weapon rolls %s", async (name, formula) => {
    expect((await duel(hero(name, { items: ["scythe"] })).use("a", "scythe", "m", [15, 1])).rolls[1].formula).toBe(
      formula,
    );
  });

  test("a hit deals at least 1", async () => {
    expect((await duel(hero("thief", { abilities: { str: -3 } })).use("a", "unarmed", "m", [15, 1])).rows).toEqual([
      "m Row.Hit 1",
    ]);
  });

  test("an overloaded attacker is worse at it", async () => {
    const { rolls } = await duel(hero("thief", { items: [item("rope", { quantity: 12 })] })).use(
      "a",
      "unarmed",
      "m",
      [5],
    );
    expect(rolls[0].total).toBe(3);
  });

  test("a monster adds its hit dice, at most 10", async () => {
    for (const [level, total] of [
      [4, 5],
      [14, 11],
    ]) {
      expect((await duel(hero("warrior"), { level }).use("m", "bite", "a", [1])).rolls[0].total).toBe(total);
    }
  });

  test("a broken formula or an unthrowable weapon is refused before any roll", async () => {
    const arena = duel(hero("thief", { items: [homebrew("weapon", "odd", { damage: "2d" }), "cudgel"] }));
    expect(await arena.use("a", "odd", "m")).toEqual({ refused: "Refuse.BadFormula", rolls: [] });
    expect(await arena.use("a", "cudgel", "m", [], { thrown: true })).toEqual({
      refused: "Refuse.NotThrowable",
      rolls: [],
    });
  });
});

describe("damage types", () => {
  const taken = (defenses, parts) => damageTaken(monster({ defenses }), { parts }).amount;
  const fire = { amount: 7, type: "fire", magical: true };
  const steel = { amount: 5, type: "physical", magical: false };

  test("weakness doubles, resistance halves, immunity cancels", () => {
    expect(
      [{ weak: ["fire"] }, { resist: ["fire"] }, { immune: ["fire"] }, {}].map((defenses) => taken(defenses, [fire])),
    ).toEqual([14, 3, 0, 7]);
  });

  test("half for a miss comes before weakness", () =>
    expect(taken({ weak: ["fire"] }, [{ ...fire, half: true }])).toBe(6));

  test("each type is worked out apart", () =>
    expect(taken({ weak: ["fire"], resist: ["nonMagical"] }, [fire, steel])).toBe(16));

  test("a magical weapon passes immunity to the non-magical", () => {
    expect([steel, { ...steel, magical: true }].map((part) => taken({ immune: ["nonMagical"] }, [part]))).toEqual([
      0, 5,
    ]);
  });
});

describe("0 HP", () => {
  const hit = (arena, who, amount, dice) => arena.play({ action: "damage", actor: who, amount }, dice);

  test("a character saves on CON: pass is unconscious, fail is dead", async () => {
    for (const [face, fate] of [
      [12, "unconscious"],
      [11, "dead"],
    ]) {
      const arena = new Arena({ a: hero("thief", { abilities: { con: 2 } }) });
      await hit(arena, "a", 99, [face]);
      expect([arena.hp("a"), arena.conditions("a")]).toEqual([0, [fate]]);
    }
  });

  test("lethal damage at 0 forces a new save; healing wakes the living only", async () => {
    const arena = new Arena({ a: hero("thief") });
    await hit(arena, "a", 10, [20]);
    await arena.play({ action: "healing", actor: "a", amount: 3 });
    expect([arena.hp("a"), arena.conditions("a")]).toEqual([3, []]);
    await hit(arena, "a", 3, [20]);
    await hit(arena, "a", 1, [2]);
    await arena.play({ action: "healing", actor: "a", amount: 3 });
    expect([arena.hp("a"), arena.conditions("a")]).toEqual([0, ["dead"]]);
  });

  test("fists only knock out, with no save; a monster at 0 is defeated", async () => {
    const arena = new Arena({ a: hero("thief"), b: hero("thief", { hp: 1 }), m: monster({ hp: 1 }) });
    await arena.use("a", "unarmed", "b", [20, 4]);
    await hit(arena, "m", 1);
    expect([arena.conditions("b"), arena.conditions("m")]).toEqual([["unconscious"], ["dead"]]);
  });

  test("the fallen can't act, unless the GM overrules", async () => {
    const arena = new Arena({ a: hero("thief", { effects: [effect("unconscious")] }), m: monster() });
    expect((await arena.use("a", "unarmed", "m")).refused).toBe("Refuse.Unable");
    expect((await arena.use("a", "unarmed", "m", [1], { force: true })).rows).toEqual(["m Row.Miss"]);
  });

  test("no run of hits and healing takes HP out of range, and only those at 0 are down", () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.integer({ min: -15, max: 15 })), fc.nat(), async (amounts, seed) => {
        const arena = new Arena({ a: hero("thief") }, { seed });
        for (const by of amounts) {
          await arena.play({ action: "adjust", actor: "a", pool: "hp", by });
          expect(arena.hp("a")).toSatisfy((hp) => hp >= 0 && hp <= 10);
          expect(arena.conditions("a")).toHaveLength(arena.hp("a") ? 0 : 1);
        }
      }),
    ));
});

test.each([
  [3, 1, 25],
  [0.5, 0, 4],
  [1.5, 0, 12],
  [1, -9, 1],
  [0, 1, 1],
])("%f hit dice %i roll at most %i HP", (hitDice, hitDiceModifier, hp) => {
  expect(rollMonsterHitPoints({ hitDice, hitDiceModifier }, (faces) => faces)).toBe(hp);
});
