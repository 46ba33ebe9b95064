// What nobody may gain, lose or do, whatever the order of events.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forge } from "../../../../src/variants/forge/forge.ts";
import { lacksFormula } from "../../../../src/variants/crafting/rules.ts";
import { rulesWith } from "../../../../src/variants/index.ts";
import { parseHitDice } from "../../../../src/rules/typed-number.ts";
import { Arena, effect, fight, hero, mage, monster, natural } from "../../support/arena.js";
import { item, under } from "../../support/content.js";

const fallen = (condition, more) =>
  hero("warrior", { hp: { value: 0, max: 10 }, effects: [effect(condition)], gold: 50, ...more });

describe("the fallen", () => {
  test.each([
    { action: "skill", skill: "climb" },
    { action: "check", kind: "check", ability: "str" },
    { action: "rollHitPoints" },
    { action: "levelUp" },
    { action: "take", item: "torch" },
    { action: "deposit", amount: -1 },
    { action: "hire", to: "party" },
  ])("need the GM's leave for $action", async (request) => {
    for (const condition of ["dead", "unconscious"])
      expect((await new Arena({ a: fallen(condition) }).play({ ...request, actor: "a" })).refused).toBe(
        "Refuse.Unable",
      );
  });

  test("can still be relieved of their gold, and saved for while they live", async () => {
    const arena = new Arena({ a: fallen("dead"), b: fallen("unconscious") });
    await arena.play({ action: "giveGold", actor: "a", to: "b", amount: 50 });
    expect(arena.actors.b.gold).toBe(100);
    expect(
      (await arena.play({ action: "check", kind: "save", ability: "con", actor: "b" }, [9])).refused,
    ).toBeUndefined();
  });

  test("get up with 1 HP when the GM ends their condition", async () => {
    const arena = new Arena({ a: hero("warrior") });
    await arena.play({ action: "damage", actor: "a", amount: 99 }, [1]);
    const ending = { action: "endEffect", actor: "a", effect: arena.actors.a.effects[0].id };
    expect((await arena.play(ending)).refused).toBe("Refuse.ForTheGM");
    await arena.play(ending, [], { force: true });
    expect([arena.hp("a"), arena.conditions("a")]).toEqual([1, []]);
  });

  test("have no potion wasted on them once dead", async () => {
    const arena = new Arena({ a: hero("thief", { items: ["healing-potion"] }), b: fallen("dead") });
    expect((await arena.use("a", "healing-potion", "b")).refused).toBe("Refuse.BeyondHealing");
  });
});

test("no run of typed numbers leaves a pool out of range, or anyone standing at 0 HP", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.array(
        fc.tuple(
          fc.constantFrom("hp", "maxHP", "mana", "level"),
          fc.constantFrom("by", "to"),
          fc.integer({ min: -12, max: 12 }),
        ),
      ),
      async (seed, typed) => {
        const arena = new Arena({ a: mage("black-mage", []) }, { seed });
        for (const [pool, how, number] of typed) {
          await arena.play(
            { action: "adjust", actor: "a", pool, [how]: how === "to" ? Math.abs(number) : number },
            [],
            { force: true },
          );
          const { hp, mana, level } = arena.actors.a;
          expect([hp, mana].every(({ value, max }) => value >= 0 && value <= max)).toBe(true);
          expect([mana.max, arena.conditions("a").length > 0]).toEqual([3 * level, hp.value === 0]);
        }
      },
    ),
  ));

test("a pendant passed back and forth makes no mana", async () => {
  const arena = new Arena({
    a: mage("black-mage", [], { items: ["wellspring-pendant"], mana: { value: 0 } }),
    b: hero("thief"),
  });
  await arena.play({ action: "give", actor: "a", item: "wellspring-pendant", to: "b" });
  await arena.play({ action: "give", actor: "b", item: "wellspring-pendant", to: "a" });
  expect(arena.mana("a")).toBe(0);
});

test.each([
  ["6+3", { count: 6, modifier: 3 }],
  ["1 − 1", { count: 1, modifier: -1 }],
  ["½", { count: 0.5 }],
  ["2d8+2", { count: 2, modifier: 2 }],
  ["4**", { count: 4 }],
  ["1/0", null],
])("hit dice may be typed as %s", (typed, read) => {
  expect(parseHitDice(typed)).toEqual(read);
});

test("a monster that acts alone names its attack", async () => {
  const arena = fight({ a: hero("thief"), m: monster({ items: [natural("claws")] }) }, { seed: 1 });
  expect((await arena.play({ action: "auto", actor: "m" })).title).toBe("claws");
});

test("a summon arrives as hidden as its summoner", async () => {
  const arena = fight({ m: monster({ hidden: true, items: ["hrim"] }), a: hero("thief") }, { seed: 1 });
  await arena.use("m", "hrim", []);
  expect(Object.values(arena.actors).find(({ type }) => type === "summon").hidden).toBe(true);
});

describe("under optional rules", () => {
  test("a tactic or Glory of Battle that is in force is not bought again", async () => {
    const arena = fight({ a: hero("thief"), m: monster() }, { rules: await rulesWith(["teamwork"]) });
    arena.actors.party.variants.teamwork.feats = ["gloryOfBattle"];
    for (const [name, order] of [
      ["formUp", { tactic: "box" }],
      ["gloryOfBattle", {}],
    ]) {
      await arena.optional(name, "party", order);
      expect((await arena.optional(name, "party", order)).refused).toBe("Refuse.InForce");
    }
    await arena.optional("formUp", "party", { tactic: "wedge" });
    expect(arena.actors.party.variants.teamwork.points).toBe(2);
  });

  test("a priest prays again after a night's sleep", async () => {
    const arena = new Arena(
      { a: mage("white-mage", [], { tally: 20 }) },
      { rules: await rulesWith(["fudgeMagic"]), seed: 1 },
    );
    await arena.optional("pray", "a");
    expect((await arena.optional("pray", "a")).refused).toBe("Fudge.Prayed");
    await arena.play({ action: "camp", actor: "party" });
    await arena.optional("pray", "a");
    expect(arena.actors.a.tally).toBe(12);
  });

  test("Absorb is no ritual, and a ritual's own ten minutes don't end it", async () => {
    const lasting = item("fade", {
      sustain: false,
      effects: item("fade").effects.map((own) => ({ ...own, rounds: 3 })),
      mana: 0,
    });
    const caster = mage("black-mage", [item("absorb", { school: "black" }), lasting], { gold: 9, level: 3 });
    const arena = new Arena({ a: caster }, { rules: await rulesWith(["fudgeMagic"]) });
    expect((await arena.optional("ritual", "a", { item: "absorb", targets: [] })).refused).toBe("Fudge.NoRitual");
    const { takes } = await arena.optional("ritual", "a", { item: "fade", targets: ["a"] }, [2, 2, 2, 2]);
    await arena.play({ action: "spendTime", actor: "party", ...takes });
    expect([arena.actors.party.clock, arena.conditions("a")]).toEqual([10, ["invisible"]]);
  });

  test("sleep under Mark 2 rests the other pools and leaves its own", async () => {
    const spentUnder = { crystals: 3, homunculiths: 0, fudgeMagic: 2 };
    const caster = mage("black-mage", [], {
      ...under("homunculiths", { magicPoints: 3 }),
      mana: { value: 1 },
      spentUnder,
    });
    const arena = new Arena({ a: caster }, { rules: await rulesWith(["homunculiths"]), seed: 1 });
    await arena.play({ action: "rest", actor: "a" });
    expect([arena.mana("a"), Object.values(arena.actors.a.spentUnder)]).toEqual([1, [0, 0, 0]]);
  });

  test("rare magic gear needs a formula", () => {
    const needs = (slug) => lacksFormula(hero("thief"), item(slug));
    expect(["ring-of-near-misses", "wellspring-pendant", "champions-sash", "felt-boots"].map(needs)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test("a tiny forged item costs exactly half, and is no harder than half", () => {
    expect(forge({ size: "tiny", qualities: { blade: 1, blunt: 1, thrown: 1 } })).toMatchObject({
      cost: 3.5,
      hardness: 2,
    });
  });
});
