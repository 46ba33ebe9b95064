import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assign, ARRAYS, faultAt, randomBlueprint, STEPS } from "../../../../src/rules/creation/blueprint.ts";
import { attitudeFor } from "../../../../src/rules/party/group-rolls.ts";
import { ABILITIES } from "../../../../src/rules/vocabulary.ts";
import { Arena, effect, fight, hero, mage, monster, retainer, seededDie } from "../../support/arena.js";
import { item, slugsOf } from "../../support/content.js";
import { grant, town } from "../../support/town.js";

const party = (arena, action, order, dice) => arena.play({ action, actor: "party", ...order }, dice);

describe("time", () => {
  test("a torch lasts six dungeon turns, and then the next is lit", async () => {
    const arena = new Arena({ a: hero("thief", { items: [item("torch", { quantity: 2 })] }) });
    const rows = [];
    for (let turn = 0; turn < 13; turn++) rows.push((await party(arena, "dungeonTurn")).rows.join());
    expect(rows.flatMap((row, turn) => (row ? [`${turn} ${row}`] : []))).toEqual([
      "0 party Row.LightsTorch",
      "6 party Row.LightsTorch",
      "12 party Row.Darkness",
    ]);
    expect(arena.actors.party).toMatchObject({ clock: 130, place: "exploring" });
  });

  test("a dungeon turn wakes the unconscious with 1 HP, ends temporary mana, and leaves the dead beyond revival", async () => {
    const down = (condition) => hero("thief", { hp: { value: 0, max: 5 }, effects: [effect(condition)] });
    const arena = new Arena({
      a: down("unconscious"),
      b: down("dead"),
      c: hero("black-mage", { mana: { temp: 2 }, effects: [effect("lit")], items: ["torch"] }),
    });
    await party(arena, "dungeonTurn");
    expect([
      arena.hp("a"),
      arena.conditions("a"),
      arena.actors.b.fight.longDead,
      arena.actors.c.mana.temp,
      arena.items("c", "torch").length,
    ]).toEqual([1, [], true, 0, 1]);
  });

  test("sleep outside town takes a ration each: no ration, no healing", async () => {
    const tired = (items) => hero("red-mage", { hp: { value: 1, max: 9 }, mana: { value: 0 }, items });
    const arena = new Arena(
      { a: tired([]), b: tired([item("ration", { quantity: 2 })]), c: tired([]) },
      { place: "exploring" },
    );
    await party(arena, "camp", {}, [3, 4]);
    expect([..."abc"].map((id) => [arena.hp(id), arena.mana(id)])).toEqual([
      [5, 2],
      [4, 2],
      [1, 2],
    ]);
  });

  test("each encounter check is 1 in 6", async () => {
    const arena = new Arena({}, { seed: 3 });
    expect((await party(arena, "encounter", { checks: 3 }, [2, 6, 3])).rows).toEqual(["party Row.AllQuiet"]);
    expect((await party(arena, "encounter", { checks: 3 }, [1, 6, 1])).met).toHaveLength(2);
  });

  test("a town turn restores HP, mana and a nexus's dice, but not the dead", async () => {
    const arena = new Arena({
      a: mage("black-mage", [item("hrim", { lost: 7 })], { hp: { value: 1, max: 9 }, mana: { value: 0 } }),
      b: hero("thief", { hp: { value: 0, max: 5 }, effects: [effect("dead")] }),
    });
    expect((await party(arena, "townTurn")).final).toBe(true);
    expect([arena.hp("a"), arena.mana("a"), arena.items("a", "hrim")[0].lost, arena.hp("b")]).toEqual([9, 3, 0, 0]);
  });

  test("a session rerolls HP for the living, retainers too, and leaves mana; mid-fight it doesn't", async () => {
    const actors = {
      a: hero("red-mage", {
        abilities: { con: 1 },
        hp: { value: 0, max: 9 },
        mana: { value: 1 },
        effects: [effect("unconscious")],
      }),
      r: retainer("a"),
      d: hero("thief", { effects: [effect("dead")] }),
    };
    const arena = new Arena(actors);
    await party(arena, "startSession", {}, [4, 6]);
    expect([arena.actors.a.hp, arena.conditions("a"), arena.mana("a"), arena.hp("r")]).toEqual([
      { value: 5, max: 5 },
      [],
      1,
      6,
    ]);
    expect((await party(fight(actors), "startSession")).rolls).toEqual([]);
  });

  test("reactions follow 2d6 + CHA", async () => {
    expect([2, 3, 5, 6, 8, 9, 11, 12, 15].map(attitudeFor)).toEqual([
      "attacks",
      "hostile",
      "hostile",
      "wary",
      "wary",
      "open",
      "open",
      "friendly",
      "friendly",
    ]);
    const arena = new Arena({ a: hero("thief", { abilities: { cha: 3 } }), m: monster() });
    await party(arena, "reaction", { speaker: "a", targets: ["m"] }, [3, 3]);
    expect(arena.actors.m.attitude).toBe("open");
  });
});

describe("retainers", () => {
  test("a character has 1 + CHA at loyalty 1 + CHA, pays on hiring, and the GM runs any more", async () => {
    const arena = new Arena({
      a: hero("thief", { abilities: { cha: 1 }, gold: 3 }),
      b: hero("thief"),
      ...Object.fromEntries([..."wxyz"].map((id) => [id, retainer("")])),
    });
    const refusals = [];
    for (const to of "wxyzw") refusals.push((await arena.play({ action: "hire", actor: "a", to })).refused);
    expect([..."wxy"].map((id) => arena.actors[id].loyalty)).toEqual([2, 2, null]);
    expect(refusals.slice(3)).toEqual(["Refuse.NoGold", "Refuse.Employed"]);
  });

  test("a town's recruit becomes a level 0 retainer with 1d6 HP, once", async () => {
    const arena = new Arena({
      a: hero("thief", { gold: 9 }),
      town: town({
        recruits: [
          { id: "r", name: "Pim", class: "", img: "" },
          { id: "s", name: "Odo", class: "warrior", img: "" },
        ],
      }),
    });
    const hire = (recruit, dice) => arena.play({ action: "recruit", actor: "a", to: "town", recruit }, dice);
    await hire("r", [6]);
    await hire("s", [10]);
    expect(Object.values(arena.actors).slice(-2)).toMatchObject([
      { level: 0, ac: 10, hp: { max: 6 }, upkeep: 1, loyalty: 1 },
      { level: 1, ac: 16, hp: { max: 10 }, upkeep: 5, loyalty: null },
    ]);
    expect([arena.actors.a.gold, (await hire("r")).refused]).toEqual([3, "Refuse.RecruitGone"]);
  });

  test("a dangerous order is obeyed on loyalty in 6", async () => {
    const arena = new Arena({ a: hero("thief"), r: retainer("a") });
    expect([
      (await arena.play({ action: "loyalty", actor: "r" }, [2])).rows,
      (await arena.play({ action: "loyalty", actor: "r" }, [3])).rows,
    ]).toEqual([["r Row.Obeys"], ["r Row.Refuses"]]);
  });

  test("unpaid, they leave on a failed check, and lose 1 loyalty on a pass, leaving at 0", async () => {
    const arena = new Arena({
      a: hero("thief", { gold: 1 }),
      paid: retainer("a"),
      stays: retainer("a"),
      goes: retainer("a"),
      last: retainer("a", { loyalty: 1 }),
    });
    await party(arena, "townTurn", {}, [2, 3, 1]);
    expect(
      ["paid", "stays", "goes", "last"].map((id) => [
        arena.actors[id].employer,
        arena.actors[id].loyalty,
        arena.actors[id].gold,
      ]),
    ).toEqual([
      ["a", 2, 1],
      ["a", 1, 0],
      ["", null, 0],
      ["", null, 0],
    ]);
  });

  test("success adds 1 loyalty up to 5, and those far behind gain a level a session", async () => {
    const arena = new Arena({
      a: hero("warrior", { level: 3 }),
      r: retainer("a", { loyalty: 4 }),
      six: retainer("a", { className: "thief", level: 3, loyalty: 6 }),
    });
    const levels = [];
    for (const dice of [[7], [2], []]) {
      await party(arena, "endSession", { success: true }, dice);
      levels.push(arena.actors.r.level);
    }
    expect([levels, arena.actors.r.loyalty, arena.hp("r"), arena.actors.six.loyalty, arena.actors.six.level]).toEqual([
      [1, 2, 2],
      5,
      9,
      6,
      3,
    ]);
  });

  test("promotion needs a dead employer, and hands over the others as if newly hired", async () => {
    const arena = new Arena({
      a: hero("thief"),
      r: retainer("a"),
      x: retainer("a", { loyalty: 5 }),
      y: retainer("a"),
      z: retainer("a"),
    });
    const order = {
      action: "promote",
      actor: "r",
      abilities: assign(ARRAYS.focused, ["str", "con", "cha"]),
      grant: grant("warrior"),
      feature: item("counterattack"),
      kit: [],
    };
    expect((await arena.play(order)).refused).toBe("Refuse.EmployerLives");
    arena.actors.a.effects.push(effect("dead"));
    await arena.play(order, [8]);
    expect(arena.actors.r).toMatchObject({
      type: "character",
      level: 1,
      loyalty: null,
      upkeep: 0,
      employer: "",
      hp: { max: 10 },
      abilities: { str: 3 },
    });
    expect([..."xyz"].map((id) => [arena.actors[id].employer, arena.actors[id].loyalty])).toEqual([
      ["r", 2],
      ["r", 2],
      ["r", null],
    ]);
  });
});

describe("advancement", () => {
  test("level 2 comes at 2,000 XP with one more hit die and its mana, and brings retainers a class", async () => {
    const arena = new Arena({ a: hero("black-mage", { xp: 1999, mana: { value: 1 } }), r: retainer("a") });
    const levelUp = (dice) => arena.play({ action: "levelUp", actor: "a" }, dice);
    expect((await levelUp()).refused).toBe("Refuse.NoXP");
    await party(arena, "awardXP", { amount: 1 });
    const card = await levelUp([4, 5]);
    expect(arena.actors.a).toMatchObject({ level: 2, hp: { value: 14, max: 14 }, mana: { value: 4, max: 6 } });
    expect([
      arena.actors.r.level,
      arena.actors.r.upkeep,
      arena.items("r", "black-magic").length,
      (await arena.commit(card)).refused,
    ]).toEqual([1, 5, 1, "Refuse.Duplicate"]);
    expect(
      (await new Arena({ a: hero("thief", { level: 3, xp: 1e6 }) }).play({ action: "levelUp", actor: "a" })).refused,
    ).toBe("Refuse.TopLevel");
  });

  test("locked classes wait for the GM, and an upgrade for level 3 in its base", async () => {
    const arena = new Arena({
      a: hero("warrior", { level: 3 }),
      b: hero("warrior", { level: 2 }),
      c: hero("thief", { level: 3 }),
    });
    const take = async (actor) => (await arena.play({ action: "takeClass", actor, ...grant("paladin") })).refused;
    expect(await take("a")).toBe("Refuse.Locked");
    arena.actors.party.unlocked = ["paladin"];
    expect([await take("a"), await take("b"), await take("c")]).toEqual([
      undefined,
      "Refuse.Upgrade",
      "Refuse.Upgrade",
    ]);
    expect([arena.actors.a.level, arena.actors.a.mana.max >= 2, arena.items("a", "cleave").length]).toEqual([
      3,
      true,
      1,
    ]);
  });

  test("each of the six classes has an upgrade with its numbers and more features", () => {
    const upgrades = slugsOf("class")
      .map((slug) => item(slug))
      .filter(({ upgradeOf }) => upgradeOf);
    expect(new Set(upgrades.map(({ upgradeOf }) => upgradeOf)).size).toBe(6);
    for (const upgrade of upgrades) {
      const { hitDie, ac, features } = item(upgrade.upgradeOf);
      expect(upgrade).toMatchObject({ hitDie, ac, locked: true, features: expect.arrayContaining(features) });
      expect(upgrade.features.length - features.length).toSatisfy((added) => added === 1 || added === 2);
    }
  });

  test("a dragoon leaps from range, even at fliers", async () => {
    const arena = fight({ a: hero("dragoon", { level: 2, items: ["cudgel"] }), m: monster({ tags: ["flying"] }) });
    expect((await arena.use("a", "cudgel", "m", [15, 1, 1, 1])).rolls[1].formula).toBe("1d6+2d6");
    expect((await arena.use("a", "cudgel", "m", [15, 1])).rolls[1].formula).toBe("1d6");
  });

  test("a summoner pays upkeep in even rounds, and an engineer sets crystals anywhere", async () => {
    const arena = fight(
      { a: mage("summoner", ["hrim"], { level: 2 }), e: hero("mana-engineer", { items: ["wand", "blaze"] }) },
      { seed: 1, place: "exploring" },
    );
    await arena.use("a", "hrim", []);
    expect([(await arena.endRound()).rows, (await arena.endRound()).rows]).toEqual([[], ["a Row.Upkeep 1"]]);
    expect((await arena.play({ action: "socket", actor: "e", item: "blaze", holder: "wand" })).refused).toBeUndefined();
  });
});

test("a victory banks coins, goods and XP, and the purse splits to the silver", async () => {
  const beaten = (condition, more) =>
    monster({ level: 2, loot: { coins: "2d6", table: "", chance: 0 }, effects: [effect(condition)], ...more });
  const arena = fight({
    a: hero("thief"),
    b: hero("thief"),
    c: hero("thief"),
    x: beaten("dead", { items: ["knife", "blaze"] }),
    y: beaten("fled"),
  });
  const { offers } = await party(arena, "victory", { claims: arena.claims("x", "y") }, [4, 6]);
  expect(arena.actors.party).toMatchObject({ gold: 10, xp: 410, items: [{ identifier: "knife" }] });
  await arena.take(offers[0]);
  expect([arena.actors.a.gold, arena.actors.party.gold]).toEqual([3.3, 0.1]);
});

test("a random character is always legal", () => {
  const all = (type, fits) =>
    slugsOf(type)
      .map((slug) => item(slug))
      .filter(fits);
  const options = {
    classes: slugsOf("class")
      .map(grant)
      .filter((option) => !option.class.upgradeOf),
    features: all("feature", ({ extra }) => extra),
    weapons: all("weapon", ({ rarity }) => rarity === "common"),
    crystals: all("crystal", ({ mana }) => mana === 1),
    kit: all("gear", ({ rarity }) => rarity === "common"),
  };
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const blueprint = randomBlueprint(options, "Pim", seededDie(seed));
      expect(STEPS.map((step) => faultAt(step, blueprint)).filter(Boolean)).toEqual([]);
      expect(Object.keys(blueprint.abilities)).toEqual(ABILITIES);
    }),
  );
});
