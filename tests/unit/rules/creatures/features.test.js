import { describe, expect, test } from "vitest";
import { mayTakeAsExtra } from "../../../../src/rules/creatures/features.ts";
import { Arena, effect, fight, hero, mage, monster, natural, withFight } from "../../support/arena.js";
import { item, slugsOf } from "../../support/content.js";

test("attack bonus adds level, and deadly fists doesn't stack with it", async () => {
  const total = async (creature, weapon) =>
    (await fight({ a: creature, m: monster() }).use("a", weapon, "m", [2])).rolls[0].total;
  expect(await total(hero("warrior", { level: 3, items: ["cudgel"] }), "cudgel")).toBe(5);
  expect(await total(hero("warrior", { level: 3, items: ["deadly-fists"] }), "unarmed")).toBe(5);
  expect(await total(hero("thief", { level: 3, items: ["deadly-fists"] }), "unarmed")).toBe(5);
  expect(await total(hero("thief", { level: 3, items: ["deadly-fists", "cudgel"] }), "cudgel")).toBe(2);
});

describe("cleave", () => {
  const field = (weapon) =>
    fight({ a: hero("warrior", { items: [weapon] }), x: monster({ hp: 1 }), y: monster({ hp: 1 }), z: monster() });

  test("dropping an enemy in melee offers a free attack, which chains and then expires", async () => {
    const arena = field("cudgel");
    const first = await arena.use("a", "cudgel", "x", [15, 1]);
    expect((await arena.take(first.offers[0], [], { targets: ["x"] })).refused).toBe("Refuse.CleaveTarget");
    const second = await arena.take(first.offers[0], [15, 1], { targets: ["y"] });
    expect((await arena.take(first.offers[0], [], { targets: ["z"] })).refused).toBe("Refuse.Expired");
    await arena.endRound();
    expect((await arena.take(second.offers[0], [], { targets: ["z"] })).refused).toBe("Refuse.Expired");
  });

  test("missiles and ripostes never trigger it", async () => {
    expect((await field("sling").use("a", "sling", "x", [15, 1])).offers).toEqual([]);
    expect(await field("wooden-sword").use("x", "bite", "a", [1, 3])).toMatchObject({
      offers: [],
      rows: expect.arrayContaining(["x Row.Defeated"]),
    });
  });
});

describe("intercept", () => {
  async function guarded() {
    const arena = fight({ w: hero("warrior", { items: ["cudgel"] }), b: hero("black-mage"), m: monster() });
    await arena.play({ action: "guard", actor: "w", ally: "b" });
    return arena;
  }

  test("meeting the enemy's total makes the warrior the target, against the warrior's AC, once a round", async () => {
    const arena = await guarded();
    expect((await arena.use("m", "bite", "b", [12, 12])).rows).toEqual(["w Row.Intercepts", "w Row.Miss"]);
    expect((await arena.use("m", "bite", "b", [12, 2])).rows).toEqual(["b Row.Hit 2"]);
    await arena.endRound();
    expect((await arena.use("m", "bite", "b", [15, 15, 4])).rows).toEqual(["w Row.Intercepts", "w Row.Hit 4"]);
  });

  test("a lower roll leaves the ally as the target, and only those with the feature can guard", async () => {
    const arena = await guarded();
    expect((await arena.use("m", "bite", "b", [12, 11, 3])).rows).toEqual(["w Row.TooSlow", "b Row.Hit 3"]);
    expect((await arena.play({ action: "guard", actor: "b", ally: "w" })).refused).toBe("Refuse.NoTalent");
  });
});

describe("surprise attack", () => {
  const thief = hero("thief", { level: 2, items: ["scythe"] });

  test.each([
    ["when told", thief, monster(), { surprise: true }],
    ["on the surprised", thief, monster({ effects: [effect("surprised")] }), {}],
    ["from hiding", withFight(thief, { position: "concealed" }), monster(), {}],
  ])("adds a capped die per level %s", async (_when, a, m, options) => {
    const arena = fight({ a, m });
    expect((await arena.use("a", "scythe", "m", [15, 1, 2, 3], options)).rolls[1]).toMatchObject({
      formula: "1d6+2d6",
      total: 6,
    });
    expect(arena.actors.a.fight.position).toBe("melee");
  });

  test("goes on one hit, and never on a spell", async () => {
    const arena = fight({
      a: mage("wushi", ["blaze"], { items: ["ambusher", "black-dabbling"] }),
      m: monster({ hp: 50, effects: [effect("surprised")] }),
    });
    expect((await arena.use("a", "unarmed", "m", [15, 1, 1, 15, 1])).rows).toEqual([
      "m Row.SurpriseHit 2",
      "m Row.Hit 1",
    ]);
    expect((await arena.use("a", "blaze", "m", [15, 1, 1])).rows).toEqual(["m Row.Hit 2"]);
  });
});

describe("the wushi", () => {
  const wushi = (more) => hero("wushi", { level: 2, abilities: { str: 2 }, ...more });

  test("level 2 strikes three times, with STR on the first hit only", async () => {
    const { rows } = await fight({ a: wushi(), m: monster() }).use("a", "unarmed", "m", [7, 8, 3, 8, 3]);
    expect(rows).toEqual(["m Row.Miss", "m Row.Hit 5", "m Row.Hit 3"]);
  });

  test("strikes stop when the target drops, and are lethal", async () => {
    expect((await fight({ a: wushi(), m: monster({ hp: 3 }) }).use("a", "unarmed", "m", [15, 1])).rows).toEqual([
      "m Row.Hit 3",
      "m Row.Defeated",
    ]);
  });

  test("strikes rolled before another hit dropped the target are discarded", async () => {
    const arena = fight({ a: wushi(), m: monster() });
    const card = await arena.use("a", "unarmed", "m", [15, 1, 15, 1, 15, 1]);
    arena.actors.m.hp.value = 2;
    expect((await arena.commit(card)).rows).toEqual(["m Row.Hit 3", "m Row.Defeated"]);
  });

  test("a melee miss on a natural 5 or less is countered, with no limit", async () => {
    const arena = fight({
      a: wushi(),
      m: monster({ level: 4, items: [natural("bite"), natural("spit", { properties: ["natural", "ranged"] })] }),
    });
    for (const face of [5, 1])
      expect((await arena.use("m", "bite", "a", [face, 2])).rows).toEqual(["a Row.Miss", "m Row.Countered 4"]);
    expect((await arena.use("m", "bite", "a", [6])).rows).toEqual(["a Row.Miss"]);
    expect((await arena.use("m", "spit", "a", [1])).rows).toEqual(["a Row.Miss"]);
  });

  test("an immune attacker takes nothing from it", async () => {
    const arena = fight({ a: wushi(), m: monster({ defenses: { immune: ["nonMagical"] } }) });
    expect((await arena.use("m", "bite", "a", [1, 4])).rows).toEqual(["a Row.Miss", "m Row.Unharmed 0"]);
  });

  test("features work on monsters too", async () => {
    const arena = fight({ a: hero("thief"), m: monster({ items: [natural("bite"), "counterattack"] }) });
    expect((await arena.use("a", "unarmed", "m", [2, 6])).rows).toEqual(["m Row.Miss", "a Row.Countered 6"]);
  });
});

describe("the extra feature", () => {
  const offered = (className) => slugsOf("feature").filter((slug) => mayTakeAsExtra(hero(className), item(slug)));

  test("nothing that the class already has is offered, and extra mana only to mages", () => {
    expect(offered("warrior")).toEqual(
      expect.arrayContaining(["counterattack", "deadly-fists", "ambusher", "locks-training", "black-dabbling"]),
    );
    for (const [name, missing] of Object.entries({
      warrior: ["cleave", "intercept", "deep-reserves", "pummel"],
      thief: ["ambusher", "climb-training"],
      "red-mage": ["black-dabbling", "white-dabbling"],
    })) {
      expect(offered(name).filter((slug) => missing.includes(slug))).toEqual([]);
    }
    expect(offered("white-mage")).toEqual(expect.arrayContaining(["deep-reserves", "black-dabbling"]));
  });

  test("a non-mage who takes a school gains 2 mana, and a wand with its crystal set", async () => {
    const arena = new Arena({ a: hero("warrior"), m: monster() });
    await arena.play({
      action: "takeFeature",
      actor: "a",
      feature: item("black-dabbling"),
      kit: [item("wand"), item("blaze", { holder: "wand" })],
    });
    await arena.use("a", arena.items("a", "blaze")[0].id, "m", [15, 1, 1]);
    expect(arena.actors.a.mana).toMatchObject({ value: 1, max: 2 });
  });

  test("a mage pays 1 more for the other school", async () => {
    const arena = new Arena({ a: mage("white-mage", ["blaze"], { items: ["black-dabbling"] }), m: monster() });
    await arena.use("a", "blaze", "m", [15, 1, 1]);
    expect(arena.actors.a.mana).toMatchObject({ value: 1, max: 3 });
    expect(hero("red-mage", { items: ["deep-reserves"] }).mana.max).toBe(4);
  });
});
