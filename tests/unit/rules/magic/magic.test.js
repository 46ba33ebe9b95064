import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesWith } from "../../../../src/variants/index.ts";
import { Arena, hero, mage, monster } from "../../support/arena.js";
import { homebrew, item, effectOf } from "../../support/content.js";

describe("casting", () => {
  const blazer = (more) => mage("black-mage", ["blaze"], { abilities: { int: 2 }, ...more });

  test("a set Blaze costs 1 mana, stays, and deals 2d6 + INT on 1d20 + level + INT", async () => {
    const arena = new Arena({ a: blazer(), m: monster() });
    const { rolls, rows } = await arena.use("a", "blaze", "m", [7, 3, 4]);
    expect(rolls).toMatchObject([
      { total: 10, success: true },
      { formula: "2d6", total: 9 },
    ]);
    expect([rows, arena.mana("a"), arena.items("a", "blaze").length]).toEqual([["m Row.Hit 9"], 4, 1]);
  });

  test("a miss deals half", async () => {
    expect((await new Arena({ a: blazer(), m: monster() }).use("a", "blaze", "m", [6, 3, 4])).rows).toEqual([
      "m Row.Half 4",
    ]);
  });

  test("a loose crystal costs no mana and burns out", async () => {
    const arena = new Arena({
      a: hero("black-mage", { items: [item("blaze", { quantity: 2 })], mana: { value: 0 } }),
      m: monster(),
    });
    await arena.use("a", "blaze", "m", [10, 1, 1]);
    expect(arena.items("a", "blaze")[0].quantity).toBe(1);
    await arena.use("a", "blaze", "m", [10, 1, 1]);
    expect(arena.items("a", "blaze")).toEqual([]);
  });

  test("a character's magic defense is a WIS save rolled then", async () => {
    const arena = new Arena({ a: blazer(), b: hero("thief", { abilities: { wis: 3 }, hp: 30 }) });
    expect((await arena.use("a", "blaze", "b", [11, 3, 3, 10])).rows).toEqual(["b Row.Hit 8"]);
    expect((await arena.use("a", "blaze", "b", [11, 3, 3, 11])).rows).toEqual(["b Row.Half 4"]);
  });

  test("temporary mana is spent first", async () => {
    const arena = new Arena({ a: blazer({ mana: { temp: 1 } }), m: monster() });
    await arena.use("a", "blaze", "m", [1, 1, 1]);
    expect(arena.actors.a.mana).toEqual({ value: 5, max: 5, temp: 0 });
  });

  test.each([
    ["Refuse.WrongSchool", hero("white-mage", { items: ["blaze"] })],
    ["Refuse.NoMana", blazer({ mana: { value: 0 } })],
    [
      "Refuse.BadFormula",
      mage("black-mage", [homebrew("crystal", "blaze", { effects: [effectOf("damage", { formula: "lots" })] })]),
    ],
  ])("%s costs nothing", async (refused, caster) => {
    const arena = new Arena({ a: caster, m: monster() }, { seed: 1 });
    const before = structuredClone(arena.actors);
    expect((await arena.use("a", "blaze", "m")).refused).toBe(refused);
    expect(arena.actors).toEqual(before);
  });

  test("a card is refused if its crystal was unset before the commit", async () => {
    const arena = new Arena({ a: blazer(), m: monster() }, { seed: 1 });
    const card = await arena.use("a", "blaze", "m");
    await arena.play({ action: "socket", actor: "a", item: "blaze", holder: "" });
    expect((await arena.commit(card)).refused).toBe("Refuse.CostChanged");
  });

  test("monsters cast with no focus, school or mana", async () => {
    const arena = new Arena({ a: hero("thief"), m: monster({ level: 4, items: ["blaze"] }) });
    expect((await arena.use("m", "blaze", "a", [10, 2, 2, 1])).rolls[0].total).toBe(14);
    expect([arena.hp("a"), arena.items("m", "blaze").length]).toEqual([6, 1]);
  });
});

describe("healing", () => {
  const healer = mage("white-mage", ["cure"], { abilities: { wis: 3, int: 1 } });

  test("Cure heals the target's hit die + the caster's WIS, up to the maximum", async () => {
    const arena = new Arena({ a: healer, b: hero("warrior", { hp: { value: 1, max: 20 } }) });
    expect((await arena.use("a", "cure", "b", [10])).rows).toEqual(["b Row.Healed 13"]);
    expect((await arena.use("a", "cure", "b", [10])).rows).toEqual(["b Row.Healed 6"]);
  });

  test.each([
    [false, 7],
    [true, 9],
  ])("Cure burns the undead; with white magic on WIS %s it deals %i", async (whiteMagicUsesWis, damage) => {
    const arena = new Arena(
      { a: healer, m: monster({ tags: ["undead"] }) },
      { rules: await rulesWith(whiteMagicUsesWis ? ["whiteMagicUsesWis"] : []) },
    );
    expect((await arena.use("a", "cure", "m", [15, 3, 3])).rows).toEqual([`m Row.Hit ${damage}`]);
  });

  test("sleep restores all mana and one hit die + CON", async () => {
    const arena = new Arena({
      a: hero("red-mage", { abilities: { con: 1 }, hp: { value: 1, max: 20 }, mana: { value: 0 } }),
    });
    await arena.play({ action: "rest", actor: "a" }, [8]);
    expect([arena.hp("a"), arena.mana("a")]).toEqual([10, 2]);
  });

  test("a potion with no target is drunk, and used up", async () => {
    const arena = new Arena({ a: hero("black-mage", { items: ["mana-potion"], mana: { value: 0 } }) });
    await arena.use("a", "mana-potion", [], [4]);
    expect([arena.mana("a"), arena.items("a", "mana-potion")]).toEqual([3, []]);
  });
});

describe("sockets", () => {
  const set = (arena, stone, holder, options) =>
    arena.play({ action: "socket", actor: "a", item: stone, holder }, [], options);
  const owner = hero("red-mage", {
    items: ["wand", item("wand", { id: "spare", slots: 2 }), item("blaze", { quantity: 3 }), "cure", "knife"],
  });

  test("one crystal of a stack is set, and a full focus or a knife is refused", async () => {
    const arena = new Arena({ a: owner });
    await set(arena, "blaze", "wand");
    expect(arena.items("a", "blaze")).toMatchObject([
      { id: "blaze", holder: "wand", quantity: 1 },
      { holder: "", quantity: 2 },
    ]);
    expect((await set(arena, "cure", "wand")).refused).toBe("Refuse.FocusFull");
    expect((await set(arena, "knife", "spare")).refused).toBe("Refuse.NotCrystal");
  });

  test("only in town, unless the GM does it", async () => {
    const arena = new Arena({ a: owner }, { place: "exploring" });
    expect((await set(arena, "cure", "wand")).refused).toBe("Refuse.OnlyInTown");
    await set(arena, "cure", "wand", { force: true });
    expect((await set(arena, "cure", "")).refused).toBe("Refuse.OnlyInTown");
    expect((await arena.play({ action: "give", actor: "a", item: "cure", to: "party" })).refused).toBe(
      "Refuse.OnlyInTown",
    );
  });

  test("no run of setting and giving makes, loses or overfills anything", () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.boolean(), fc.boolean(), fc.nat(), fc.nat())), async (moves) => {
        const arena = new Arena({ a: owner, b: hero("thief") });
        for (const [first, giving, which, where] of moves) {
          const [actor, to] = first ? ["a", "b"] : ["b", "a"];
          const goods = arena.actors[actor].items.filter((carried) => "quantity" in carried);
          const [moved, holder] = [which, where].map((index) => goods[index % goods.length].id);
          await arena.play(
            giving
              ? { action: "give", actor, to, item: moved, quantity: 1 + (where % 2) }
              : { action: "socket", actor, item: moved, holder },
          );
        }
        const all = [arena.actors.a.items, arena.actors.b.items];
        const count = (identifier) =>
          all.flat().reduce((sum, carried) => sum + (carried.identifier === identifier ? carried.quantity : 0), 0);
        expect(["blaze", "cure", "wand", "knife"].map(count)).toEqual([3, 1, 2, 1]);
        for (const items of all) {
          for (const { holder } of items.filter((stone) => stone.holder)) {
            expect(items.filter((stone) => stone.holder === holder).length).toBeLessThanOrEqual(
              items.find(({ id }) => id === holder).slots,
            );
          }
        }
      }),
    ));
});
