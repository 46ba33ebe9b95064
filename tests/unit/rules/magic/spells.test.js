import { absorbs } from "../../../../src/rules/effects/traits.ts";
import { describe, expect, test } from "vitest";
import { Arena, effect, engaged, fight, hero, mage, monster, natural } from "../../support/arena.js";
import { item, slugsOf } from "../../support/content.js";

const caster = (crystals, more) =>
  mage("red-mage", crystals, { level: 3, hp: 30, mana: { value: 20, max: 20 }, ...more });
const sustained = (arena, id = "a") => arena.actors[id].effects.find(({ sustains }) => sustains)?.name;
const classic = slugsOf("crystal").filter((slug) => !item(slug).ruleSet && item(slug).mana <= 3);

test("each school has ten 1-mana spells and five each of 2 and 3, at 100 GP per mana", () => {
  for (const school of ["black", "white"]) {
    expect(
      [1, 2, 3].map(
        (mana) =>
          classic.map((slug) => item(slug)).filter((spell) => spell.school === school && spell.mana === mana).length,
      ),
    ).toEqual([10, 5, 5]);
  }
  for (const slug of classic)
    expect(item(slug)).toMatchObject({
      price: item(slug).mana * 100,
      rarity: item(slug).mana === 1 ? "uncommon" : "rare",
    });
});

test.each(slugsOf("crystal").filter((slug) => !absorbs(item(slug))))(
  "%s is paid for, and does what its data says",
  async (slug) => {
    const spell = item(slug);
    const { mana } = spell;
    const own = (type) =>
      spell.effects.filter((one) => one.type === type && (one.affects !== "undead" || spell.target === "foes"));
    const has = (...types) => types.some((type) => own(type).length > 0);
    const revives = own("heal").some((one) => one.revives);
    const offensive = ["foe", "area", "foes"].includes(spell.target);
    const ailments = [
      ...own("cure")
        .flatMap(({ conditions }) => conditions)
        .slice(0, 1),
      ...(revives ? ["dead"] : []),
    ].map((condition) => effect(condition));
    const hurting = { hp: { value: revives ? 0 : 1, max: 500 }, mana: { value: 0, max: 50 }, effects: ailments };
    const self = spell.target === "self";
    const a = caster([slug], {
      level: 1,
      abilities: { int: 1, wis: 1 },
      ...(self && { hp: hurting.hp, effects: ailments }),
    });
    const arena = fight(
      {
        a,
        b: hero("thief", { items: ["knife"], ...hurting }),
        m: monster({
          hp: 500,
          magicDefense: 0,
          tags: spell.effects.flatMap(({ affects }) => affects || []),
          effects: ailments,
        }),
      },
      { seed: 7 },
    );
    const id = offensive ? "m" : self ? "a" : "b";
    const before = structuredClone(arena.actors[id]);
    if (spell.slow) await arena.use("a", slug, id);
    const { refused } = await arena.use("a", slug, id);
    const after = arena.actors[id];

    expect(refused).toBeUndefined();
    if (!(self && has("mana"))) expect(arena.mana("a")).toBe(20 - mana);
    expect(Math.sign(after.hp.value - before.hp.value)).toBe(has("damage") ? -1 : Number(has("heal")));
    expect(arena.conditions(id).sort()).toEqual(
      [...own("condition").map(({ condition }) => condition), ...(has("chill") ? ["chilled"] : [])].sort(),
    );
    expect(after.effects.flatMap(({ modifiers }) => modifiers)).toEqual(
      own("modifiers").flatMap(({ modifiers }) => modifiers),
    );
    expect(after.effects.some(({ enchant, ward, barrier }) => enchant || ward || barrier)).toBe(
      has("enchant", "ward", "barrier"),
    );
    expect(sustained(arena)).toBe(spell.sustain ? item(slug).name : undefined);
    expect(arena.actors.a.mana.temp > 0).toBe(has("leech"));
    if (has("mana") && !self) expect(after.mana.value).toBeGreaterThan(0);
    expect({ ...after, fight: null }).not.toEqual({ ...before, fight: null });
  },
);

describe("sustain", () => {
  const field = () =>
    fight(
      { a: caster(["fly", "shock", "darkness", "invisibility"]), c: caster(["fly"]), b: hero("thief"), m: monster() },
      { seed: 1 },
    );

  test.each([
    ["shock", "m", ["flying"]],
    ["darkness", "m", []],
    ["invisibility", "a", []],
  ])("after Fly, casting %s on %s leaves %o", async (next, target, left) => {
    const arena = field();
    await arena.use("a", "fly", "b");
    await arena.use("a", next, target);
    expect(arena.conditions("b")).toEqual(left);
  });

  test("it ends on falling unconscious, at will and on sleep", async () => {
    for (const ending of [{ action: "damage", amount: 99 }, { action: "endEffect" }, { action: "rest" }]) {
      const arena = field();
      await arena.use("a", "fly", "b");
      await arena.endFight();
      expect(arena.conditions("b")).toEqual(["flying"]);
      await arena.play({ actor: "a", effect: arena.actors.a.effects[0].id, ...ending });
      expect([arena.conditions("b"), sustained(arena)]).toEqual([[], undefined]);
    }
  });

  test("when one of two casters stops, the other's spell stays", async () => {
    const arena = field();
    for (const id of ["a", "c"]) await arena.use(id, "fly", "b");
    await arena.play({ action: "endEffect", actor: "a", effect: arena.actors.a.effects[0].id });
    expect([arena.conditions("b"), sustained(arena, "c")]).toEqual([["flying"], "Fly"]);
  });

  test("Invisibility gives one attack from surprise, and ends", async () => {
    const arena = field();
    await arena.use("a", "invisibility", "b");
    expect((await arena.use("b", "unarmed", "m", [15, 1, 1])).rows[0]).toBe("m Row.SurpriseHit 2");
    expect([arena.conditions("b"), sustained(arena)]).toEqual([[], undefined]);
  });
});

describe("black magic", () => {
  test("Inferno proposes the whole melee, friends too, with one check and one damage roll", async () => {
    const arena = fight({
      a: caster(["inferno"]),
      b: engaged(hero("thief", { hp: 20 })),
      x: engaged(monster()),
      y: engaged(monster({ magicDefense: 14 })),
      z: monster(),
    });
    expect((await arena.use("a", "inferno", [], [10, 3, 3, 3, 1])).rows).toEqual([
      "b Row.Hit 9",
      "x Row.Hit 9",
      "y Row.Half 4",
    ]);
  });

  test("Shock chains through enemies in the melee, each once, until it misses", async () => {
    const arena = fight({
      a: caster(["shock"]),
      b: engaged(hero("thief")),
      ...Object.fromEntries([..."wxyz"].map((id) => [id, engaged(monster())])),
    });
    expect((await arena.use("a", "shock", "x", [7, 4, 7, 6])).rows).toEqual([
      "x Row.Hit 4",
      "w Row.Hit 4",
      "y Row.Half 2",
    ]);
  });

  test("Frost chills for the target's next turn, hit or miss", async () => {
    const arena = fight({ a: caster(["frost"]), m: monster() });
    expect((await arena.use("a", "frost", "m", [1, 8])).rows).toEqual(["m Row.Half 4", "m Condition.chilled"]);
    await arena.tick({ moment: "turnStart", who: "m" });
    expect((await arena.use("m", "bite", "a", [8])).rolls[0].total).toBe(8);
    await arena.tick({ moment: "turnEnd", who: "m" });
    expect(arena.conditions("m")).toEqual([]);
  });

  test("Charm improves the reaction a step, and bursts for 2d6 psychic", async () => {
    const arena = fight({ a: caster(["charm"]), m: monster() });
    expect((await arena.use("a", "charm", "m", [15])).rows).toEqual(["m Condition.charmed", "m Attitude.wary"]);
    expect((await arena.play({ action: "burst", actor: "a" }, [3, 4])).rows).toEqual(["a Row.Ends", "m Row.Hit 7"]);
  });

  test("Ignite adds 1d6 fire to a weapon, and makes it magical", async () => {
    const arena = fight({
      a: caster(["ignite"]),
      b: hero("thief", { items: ["knife"] }),
      m: monster({ defenses: { immune: ["nonMagical"], weak: ["fire"] } }),
    });
    await arena.use("a", "ignite", "b");
    expect((await arena.use("b", "knife", "m", [15, 2, 3])).rows).toEqual(["m Row.Hit 8"]);
    expect((await arena.use("b", "unarmed", "m", [15, 2])).rows).toEqual(["m Row.Unharmed 0"]);
  });

  test("Slow allows even rounds only, and Weakness halves weapon damage", async () => {
    const arena = fight({ a: caster(["slow"]), c: caster(["weakness"]), m: monster() });
    await arena.use("a", "slow", "m", [15]);
    await arena.use("c", "weakness", "m", [15]);
    expect((await arena.use("m", "bite", "a")).refused).toBe("Refuse.Unable");
    await arena.endRound();
    expect((await arena.use("m", "bite", "a", [20, 5])).rows).toEqual(["a Row.Hit 2"]);
  });

  test("Leech gives temporary mana on the first hit on each enemy", async () => {
    const arena = fight({ a: caster(["leech"]), m: monster() });
    expect((await arena.use("a", "leech", "m", [15, 2, 4])).rows).toEqual(["m Row.Hit 2", "a Row.TempMana 4"]);
    expect((await arena.use("a", "leech", "m", [15, 2])).rows).toEqual(["m Row.Hit 2"]);
    expect(arena.actors.a.mana).toMatchObject({ value: 18, temp: 2 });
  });

  test("a focus's benefit goes to spells of its element", async () => {
    const arena = new Arena({
      a: hero("black-mage", {
        items: [
          item("ember-wand", { slots: 2 }),
          ...["blaze", "shock"].map((slug) => item(slug, { holder: "ember-wand" })),
        ],
      }),
      m: monster(),
    });
    expect((await arena.use("a", "blaze", "m", [15, 1, 1])).rows).toEqual(["m Row.Hit 4"]);
    expect((await arena.use("a", "shock", "m", [15, 1])).rows).toEqual(["m Row.Hit 1"]);
  });
});

describe("white magic", () => {
  const warlock = (more) =>
    monster({
      items: [
        "blaze",
        "inferno",
        natural("dart", { properties: ["ranged"] }),
        natural("rock", { properties: ["ranged", "boulder"] }),
      ],
      ...more,
    });

  test("an armed Absorb cancels a one-target elemental spell once a round, for 1 temporary mana", async () => {
    const arena = fight({ a: caster(["absorb"]), b: hero("thief", { hp: 30 }), m: warlock() });
    await arena.use("a", "absorb", []);
    expect((await arena.use("m", "inferno", "b", [15, 1, 1, 1, 1])).rows).toEqual(["b Row.Hit 3"]);
    expect((await arena.use("m", "blaze", "b", [15, 3, 3, 1, 13])).rows).toEqual(["a Row.Absorbs", "a Row.TempMana 1"]);
    expect(await arena.use("m", "blaze", "b", [15, 3, 3, 1])).toMatchObject({ rows: ["b Row.Hit 6"], offers: [] });
    expect(arena.actors.a.mana).toMatchObject({ value: 19, temp: 1 });
  });

  test("unarmed, it is played on the card, until the target next acts", async () => {
    const arena = fight({ a: caster(["absorb"]), b: hero("thief"), m: warlock() });
    const first = await arena.use("m", "blaze", "b", [15, 3, 3, 1]);
    await arena.take(first.offers[0], [13]);
    expect(arena.hp("b")).toBe(10);
    await arena.endRound();
    const second = await arena.use("m", "blaze", "b", [15, 3, 3, 1]);
    await arena.use("b", "unarmed", "m", [6]);
    expect((await arena.take(second.offers[0])).refused).toBe("Refuse.Expired");
  });

  test("Barrier checks against each missile, but not boulders", async () => {
    const arena = fight({ a: caster(["barrier"]), m: warlock() });
    await arena.use("a", "barrier", "a");
    expect((await arena.use("m", "dart", "a", [15, 13])).rows).toEqual(["a Row.Turned"]);
    expect((await arena.use("m", "dart", "a", [15, 12, 1])).rows).toEqual(["a Row.Hit 1"]);
    expect((await arena.use("m", "rock", "a", [15, 1])).rows).toEqual(["a Row.Hit 1"]);
  });

  test("Courage reaches every ally, ends fear and adds 2 to saves against it", async () => {
    const arena = fight({ a: caster(["courage"]), b: hero("thief", { effects: [effect("afraid")] }), m: monster() });
    await arena.use("a", "courage", []);
    const save = async (against) =>
      (await arena.play({ action: "check", actor: "b", kind: "save", ability: "wis", against }, [10])).rolls[0].total;
    expect([arena.conditions("b"), await save(["afraid"]), await save([]), arena.actors.m.effects]).toEqual([
      [],
      13,
      11,
      [],
    ]);
  });

  test.each([
    [0, 5],
    [3, 3],
  ])("Endure with WIS %i leaves %i of 6 fire, and adds 1 to the save", async (wis, damage) => {
    const arena = fight({ a: caster(["endure"], { abilities: { wis } }), b: hero("thief"), m: warlock() });
    await arena.use("a", "endure", "b", [], { element: "fire" });
    const { rows, rolls } = await arena.use("m", "blaze", "b", [15, 3, 3, 1]);
    expect([rows, rolls[2].total]).toEqual([[`b Row.Hit ${damage}`], 3]);
  });

  test("Gust grounds a flier, and Repel frightens only the undead", async () => {
    const arena = fight({
      a: caster(["gust", "repel"]),
      x: monster({ tags: ["flying"] }),
      y: monster({ tags: ["undead"] }),
    });
    await arena.use("a", "gust", "x", [15]);
    expect((await arena.use("a", "unarmed", "x", [8, 1])).rows).toEqual(["x Row.Hit 1"]);
    expect((await arena.use("a", "repel", [], [15])).rows).toEqual(["x Row.Unharmed", "y Condition.afraid"]);
  });

  test("Restore ends the one condition chosen, and is refused when there is none", async () => {
    const arena = fight({
      a: caster(["restore"]),
      b: hero("thief", { effects: [effect("blinded"), effect("poisoned")] }),
    });
    await arena.use("a", "restore", "b", [], { condition: "poisoned" });
    expect([arena.conditions("b"), (await arena.use("a", "restore", "a")).refused]).toEqual([
      ["blinded"],
      "Refuse.NothingToCure",
    ]);
  });

  test("Revive works only on the newly dead", async () => {
    const corpse = hero("thief", { hp: { value: 0, max: 9 }, effects: [effect("dead")] });
    const arena = new Arena({ a: caster(["revive"]), b: { ...corpse, fight: { ...corpse.fight, longDead: true } } });
    expect([(await arena.use("a", "revive", "b")).refused, (await arena.use("a", "revive", "a")).refused]).toEqual([
      "Refuse.LongDead",
      "Refuse.NotDead",
    ]);
  });
});
