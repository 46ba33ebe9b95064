import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { armourTerms } from "../../../../src/rules/creatures/modifiers.ts";
import { sum } from "../../../../src/rules/dice/terms.ts";
import { KINDS, suits } from "../../../../src/rules/effects/registry.ts";
import { SPELL_TARGETS } from "../../../../src/rules/vocabulary.ts";
import { Arena, effect, fight, hero, mage, monster } from "../../support/arena.js";
import { effectOf, homebrew, item } from "../../support/content.js";

const spell = (effects, more) => homebrew("crystal", "spell", { effects, ...more });
const sword = (effects, more) => homebrew("weapon", "sword", { damage: "1d6", effects, ...more });
const hurt = { hp: { value: 1, max: 30 } };
const caster = (crystal, more) => mage("black-mage", [crystal], { ...hurt, mana: { value: 9, max: 9 }, ...more });
const wielder = (weapon, more) => hero("warrior", { ...hurt, items: [weapon], ...more });
const blast = (more) => effectOf("damage", { formula: "1d6", ...more });

describe("any mix works", () => {
  test("a spell aimed at a foe can heal its caster and restore their mana, hit or miss", async () => {
    const mix = spell([blast(), effectOf("heal", { who: "user" }), effectOf("mana", { who: "user", formula: "1" })]);
    const arena = fight({ a: caster(mix), m: monster() });
    expect((await arena.use("a", "spell", "m", [15, 4, 3])).rows).toEqual([
      "m Row.Hit 4",
      "a Row.Healed 3",
      "a Row.ManaGained 1",
    ]);
    expect((await arena.use("a", "spell", "m", [1, 4, 2])).rows).toEqual([
      "m Row.Miss",
      "a Row.Healed 2",
      "a Row.ManaGained 1",
    ]);
  });

  test("a spell aimed at an ally can hurt them too, if it gets past their magic defense", async () => {
    const frenzy = spell([blast(), effectOf("modifiers")], { target: "ally" });
    const arena = fight({ a: caster(frenzy), b: hero("thief") });
    expect((await arena.use("a", "spell", "b", [15, 4, 1])).rows).toEqual(["b Row.Hit 4", "b spell"]);
  });

  test("damage for the undead takes nothing away from a spell's conditions", async () => {
    const glare = spell([blast({ affects: "undead" }), effectOf("condition", { condition: "blinded" })], {
      target: "foes",
    });
    const arena = fight({ a: caster(glare), x: monster(), y: monster({ tags: ["undead"] }) });
    expect((await arena.use("a", "spell", [], [15, 4])).rows).toEqual([
      "x Condition.blinded",
      "y Row.Hit 4",
      "y Condition.blinded",
    ]);
  });

  test("two kinds of damage are one blow, each meets its own defenses, and INT counts once", async () => {
    const storm = spell([blast(), blast({ damageType: "ice" })]);
    const arena = fight({ a: caster(storm, { abilities: { int: 2 } }), m: monster({ defenses: { weak: ["ice"] } }) });
    expect((await arena.use("a", "spell", "m", [15, 3, 4])).rows).toEqual([`m Row.Hit ${3 + 2 + 4 * 2}`]);
  });

  test("effects reach a whole side, and nobody resists one casting twice", async () => {
    const roar = spell([
      blast(),
      effectOf("condition", { who: "foes", condition: "afraid" }),
      effectOf("modifiers", { who: "allies" }),
    ]);
    const arena = fight({ a: caster(roar), b: hero("thief"), x: monster(), y: monster({ magicDefense: 30 }) });
    const { rows, rolls } = await arena.use("a", "spell", "x", [15, 2]);
    expect(rows).toEqual(["x Row.Hit 2", "x Condition.afraid", "y Row.Miss", "a spell", "b spell"]);
    expect(rolls).toHaveLength(2);
  });

  test("with no target, what falls on the caster waits for Apply and happens once", async () => {
    const arena = new Arena({ a: caster(spell([blast(), effectOf("heal", { who: "user" })])), m: monster() });
    const { rows, unaimed } = await arena.use("a", "spell", [], [15, 4]);
    await arena.play({ action: "land", actor: "a", item: unaimed.item, options: { targets: ["m"] } }, [15, 4, 3]);
    expect([rows, arena.hp("a"), arena.hp("m")]).toEqual([[], 4, 16]);
  });

  test("effects of different lengths end apart, and casting again renews them without stacking", async () => {
    const ac = (value, rounds) => effectOf("modifiers", { modifiers: [{ stat: "ac", value, perLevel: 0 }], rounds });
    const arena = fight({ a: caster(spell([ac(1, 3), ac(2, 1)], { target: "self" })), m: monster() });
    const armour = () => sum(armourTerms(arena.actors.a)) - arena.actors.a.ac;
    await arena.use("a", "spell", []);
    await arena.use("a", "spell", []);
    expect(armour()).toBe(3);
    await arena.endRound();
    await arena.endRound();
    expect(armour()).toBe(1);
  });
});

describe("drain", () => {
  const drain = effectOf("drain", { formula: "1d4" });

  test.each([
    ["what it takes", {}, 3],
    ["only what the target had", { hp: 2 }, 2],
    ["what gets past a resistance", { defenses: { resist: ["shadow"] } }, 1],
    ["nothing from the immune", { defenses: { immune: ["shadow"] } }, 0],
  ])("a draining sword heals %s", async (_what, more, gained) => {
    const arena = fight({ a: wielder(sword([drain])), m: monster(more) });
    await arena.use("a", "sword", "m", [15, 5, 3]);
    expect(arena.hp("a")).toBe(1 + gained);
  });

  test("a miss drains nothing", async () => {
    const arena = fight({ a: wielder(sword([drain])), m: monster() });
    await arena.use("a", "sword", "m", [6]);
    expect([arena.hp("a"), arena.hp("m")]).toEqual([1, 20]);
  });
});

describe("each round", () => {
  const poison = (more) => effectOf("damageEachRound", { formula: "1d4+@level", rounds: 2, ...more });

  test("a poison cloud hurts at the end of exactly its number of rounds, at its caster's level", async () => {
    const arena = fight({ a: caster(spell([poison()], { target: "foes" }), { level: 2 }), x: monster(), y: monster() });
    await arena.use("a", "spell", [], [15]);
    expect((await arena.endRound([1, 3])).rows).toEqual(["x spell 3", "y spell 5"]);
    await arena.endRound([1, 1]);
    await arena.endRound();
    expect([arena.hp("x"), arena.hp("y"), arena.actors.x.effects]).toEqual([14, 12, []]);
  });

  test("one that counts as poison is ended by an antidote, and never takes hold of the immune", async () => {
    const venom = sword([poison({ condition: "poisoned" })]);
    const arena = fight({
      m: monster({ items: [venom] }),
      a: hero("thief", { items: ["antidote"] }),
      golem: monster({ defenses: { conditions: ["poisoned"] } }),
    });
    await arena.use("m", "sword", "a", [19, 1]);
    expect((await arena.use("m", "sword", "golem", [19, 1])).rows).toEqual(["golem Row.Hit 1", "golem Row.Immune"]);
    await arena.use("a", "antidote", "a");
    expect((await arena.endRound()).rows).toEqual([]);
  });

  test("healing wakes someone who has fallen", async () => {
    const fallen = hero("thief", { hp: { value: 0, max: 9 }, effects: [effect("unconscious")] });
    const arena = fight({ a: caster(spell([effectOf("healEachRound")], { target: "ally" })), b: fallen, m: monster() });
    await arena.use("a", "spell", "b");
    await arena.endRound([3]);
    expect([arena.hp("b"), arena.conditions("b")]).toEqual([3, []]);
  });

  test("outside a fight every round passes at once", async () => {
    const arena = new Arena({ a: caster(spell([effectOf("healEachRound", { rounds: 3 })], { target: "self" })) });
    await arena.use("a", "spell", [], [1, 2, 3]);
    expect([arena.hp("a"), arena.actors.a.effects]).toEqual([7, []]);
  });

  test("a sustained one goes on until it is dropped", async () => {
    const arena = fight({ a: caster(spell([poison({ rounds: 1 })], { sustain: true })), m: monster() });
    await arena.use("a", "spell", "m", [15]);
    for (let round = 0; round < 3; round++) await arena.endRound([1]);
    expect(arena.hp("m")).toBe(14);
  });
});

describe("chances and saves", () => {
  test.each([
    [2, ["asleep"]],
    [3, []],
  ])("a 2 in 6 chance on a roll of %i", async (face, conditions) => {
    const arena = fight({
      a: wielder(sword([effectOf("condition", { condition: "asleep", chance: 2 })])),
      m: monster(),
    });
    await arena.use("a", "sword", "m", [15, 1, face]);
    expect(arena.conditions("m")).toEqual(conditions);
  });

  test.each([
    [1, ["m Row.Hit 6", "m Condition.prone"]],
    [20, ["m Row.Half 3"]],
  ])(
    "one save of %i answers every effect that names it, and halves damage that is half on a miss",
    async (face, rows) => {
      const gale = spell([
        blast({ half: true, save: "dex" }),
        effectOf("condition", { condition: "prone", save: "dex" }),
      ]);
      expect((await fight({ a: caster(gale), m: monster() }).use("a", "spell", "m", [15, 6, face])).rows).toEqual(rows);
    },
  );
});

describe("a weapon that casts", () => {
  const casting = (slug) => {
    const { name, img, target, effects, chain, line, sustain } = item(slug);
    return sword([effectOf("cast", { spell: { name, img, target, effects, chain, line, sustain } })]);
  };

  test("casts at whoever it hits, for nothing and without its wielder's INT", async () => {
    const arena = fight({ a: wielder(casting("blaze"), { abilities: { int: 3 } }), m: monster() });
    expect((await arena.use("a", "sword", "m", [15, 1, 15, 2, 3])).rows).toEqual([
      "m Row.Hit 1",
      "a Row.Casts",
      "m Row.Hit 5",
    ]);
  });

  test("an area spares its wielder's side, and a helpful spell falls on the wielder even after a kill", async () => {
    const inferno = fight({ a: wielder(casting("inferno")), m: monster() });
    await inferno.use("a", "sword", "m", [15, 1, 15, 1, 1, 1]);
    const cure = fight({ a: wielder(casting("cure")), m: monster({ hp: 1 }) });
    await cure.use("a", "sword", "m", [15, 1, 4]);
    expect([inferno.hp("a"), inferno.hp("m"), cure.hp("a")]).toEqual([1, 16, 5]);
  });
});

describe("conditions of the GM's own, and immunity", () => {
  const cursed = effectOf("namedCondition", {
    name: "Cursed",
    img: "hex.svg",
    modifiers: [{ stat: "ac", value: -3, perLevel: 0 }],
  });

  test("a named condition has its own name, icon and modifiers, and a cure can end it by name", async () => {
    const remedy = homebrew("consumable", "remedy", { effects: [effectOf("cure", { named: " cursed " })] });
    const arena = fight({ a: hero(null, { items: [remedy] }), m: monster({ items: [sword([cursed])] }) });
    await arena.use("m", "sword", "a", [19, 1]);
    expect([arena.actors.a.effects, sum(armourTerms(arena.actors.a))]).toMatchObject([
      [{ name: "Cursed", img: "hex.svg" }],
      7,
    ]);
    await arena.use("a", "remedy", "a");
    expect(arena.actors.a.effects).toEqual([]);
  });

  test("immunity ends a condition and keeps it off while it lasts, but lets a spell's modifiers through", async () => {
    const bold = spell([effectOf("immunity", { conditions: ["charmed"], rounds: 1 })], { target: "self" });
    const arena = fight({ a: caster(bold, { effects: [effect("charmed")] }), m: monster({ items: [item("calm")] }) });
    await arena.use("a", "spell", []);
    await arena.use("m", "calm", [], [20, 1]);
    expect([arena.conditions("a"), arena.actors.a.effects.flatMap(({ modifiers }) => modifiers).length]).toEqual([
      [],
      1,
    ]);
    await arena.endRound();
    await arena.endRound();
    await arena.use("m", "calm", [], [20, 1]);
    expect(arena.conditions("a")).toEqual(["charmed"]);
  });
});

test("whatever effects an item lists, using it is played or refused, and leaves every pool in range", async () => {
  const anyEffect = (type) =>
    fc
      .record({
        type: fc.constantFrom(...[...KINDS.values()].filter((kind) => suits(kind, type)).map((kind) => kind.type)),
        who: fc.constantFrom("target", "target", "user", "allies", "foes"),
        affects: fc.constantFrom("", "", "living", "undead"),
        chance: fc.constantFrom(6, 6, 3),
        save: fc.constantFrom("", "", "con"),
      })
      .map(({ type: kind, ...reach }) => effectOf(kind, reach));
  const items = fc.constantFrom("crystal", "consumable", "weapon").chain((type) =>
    fc
      .record({
        effects: fc.array(anyEffect(type), { minLength: 1, maxLength: 5 }),
        ...(type !== "weapon" && {
          target: fc.constantFrom(...SPELL_TARGETS),
          sustain: fc.boolean(),
          chain: fc.boolean(),
        }),
      })
      .map((system) => homebrew(type, "thing", system)),
  );
  let played = 0;
  await fc.assert(
    fc.asyncProperty(items, fc.constantFrom("a", "b", "x", "y"), fc.nat(), async (thing, target, seed) => {
      const actors = {
        a: mage("black-mage", [], { items: [thing] }),
        b: hero("thief"),
        x: monster(),
        y: monster({ tags: ["undead"], hp: 4 }),
      };
      const arena = fight(actors, { seed });
      played += Number(!(await arena.use("a", "thing", target)).refused);
      await arena.endRound();
      for (const { hp, mana } of Object.keys(actors).map((id) => arena.actors[id]))
        expect([hp, mana].every(({ value, max }) => Number.isInteger(value) && value >= 0 && value <= max)).toBe(true);
    }),
  );
  expect(played).toBeGreaterThan(150);
});
