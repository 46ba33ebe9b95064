import { describe, expect, test } from "vitest";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, fight, hero, mage, monster } from "../support/arena.js";
import { homebrew, item, slugsOf, under } from "../support/content.js";

describe("signature weapons", async () => {
  const rules = await rulesWith(["signatureWeapons"]);
  const duel = (a) => fight({ a, m: monster({ hp: 99 }) }, { rules });

  test("a warrior has advantage with swords only, and the kept die is the natural roll", async () => {
    expect(
      (await duel(hero("warrior", { items: ["wooden-sword"] })).use("a", "wooden-sword", "m", [2, 15, 1])).rows,
    ).toEqual(["m Row.Hit 1"]);
    expect((await duel(hero("warrior", { items: ["knife"] })).use("a", "knife", "m", [2])).rows).toEqual([
      "m Row.Miss",
    ]);
    expect(
      (
        await duel(hero("thief", { ...under("signatureWeapons", { signature: "axe" }), items: ["wood-axe"] })).use(
          "a",
          "wood-axe",
          "m",
          [1, 2],
        )
      ).rows,
    ).toEqual(["m Row.Miss"]);
  });

  test("others choose or roll 1d7, and can't take the sword; only a wushi may take unarmed", async () => {
    const arena = new Arena({ a: hero("thief"), w: hero("wushi") }, { rules });
    const rolled = [];
    for (let face = 1; face <= 7; face++) {
      await arena.optional("chooseSignature", "a", {}, [face]);
      rolled.push(arena.actors.a.variants.signatureWeapons.signature);
    }
    expect(rolled).toEqual(["axe", "bow", "crossbow", "dagger", "mace", "spear", "war-hammer"]);
    for (const family of ["Sword", "unarmed"])
      expect((await arena.optional("chooseSignature", "a", { family })).refused).toBe("Refuse.Signature");
    expect((await arena.optional("chooseSignature", "w", { family: "unarmed" })).refused).toBeUndefined();
  });

  test("unarmed advantage is for the first strike, and intercept gets none", async () => {
    expect(
      (
        await duel(hero("wushi", { ...under("signatureWeapons", { signature: "unarmed" }) })).use(
          "a",
          "unarmed",
          "m",
          [6, 6, 6],
        )
      ).rolls.map(({ advantage }) => advantage),
    ).toEqual([true, false]);
    const arena = fight({ w: hero("warrior", { items: ["wooden-sword"] }), b: hero("thief"), m: monster() }, { rules });
    await arena.play({ action: "guard", actor: "w", ally: "b" });
    expect((await arena.use("m", "bite", "b", [8, 1])).rows).toEqual(["w Row.TooSlow", "b Row.Miss"]);
  });

  test("the common weapons have their families", () => {
    const weapons = [
      "wood-axe",
      "hunting-bow",
      "crossbow",
      "knife",
      "cudgel",
      "bamboo-pole",
      "smiths-hammer",
      "wooden-sword",
    ];
    expect(weapons.map((slug) => item(slug).variants.signatureWeapons.family)).toEqual([
      "axe",
      "bow",
      "crossbow",
      "dagger",
      "mace",
      "spear",
      "war-hammer",
      "sword",
    ]);
  });
});

describe("homunculiths", async () => {
  const rules = await rulesWith(["homunculiths"]);
  const points = { ...under("homunculiths", { magicPoints: 6 }), mana: { value: 6, max: 6 } };
  const spearman = (more) =>
    hero("warrior", {
      ...points,
      items: [homebrew("weapon", "spear", { plus: 2 }), "wood-axe", item("blaze", { holder: "spear", ...more })],
    });
  const duel = (a) => fight({ a, m: monster({ hp: 99 }) }, { rules });

  test("a spear +2 has two sockets and no bonus", async () => {
    const arena = duel(spearman());
    expect(rules.magic.slots(arena.items("a", "spear")[0])).toBe(2);
    expect((await arena.use("a", "spear", "m", [9, 1])).rolls.map(({ total }) => total)).toEqual([10, 1]);
  });

  test("Blaze is 2d4 from a warrior's held weapon and 2d8 from a black mage, at the stone's own cost", async () => {
    const arena = duel(spearman({ ...under("homunculiths", { rolledCost: 4 }) }));
    expect([(await arena.use("a", "blaze", "m", [15, 1, 1])).rolls[1].formula, arena.mana("a")]).toEqual(["2d4", 2]);
    await arena.play({ action: "ready", actor: "a", item: "wood-axe" });
    expect((await arena.use("a", "blaze", "m")).refused).toBe("Refuse.NotHeld");
    expect(
      (await duel(mage("black-mage", ["blaze"], points)).use("a", "blaze", "m", [15, 1, 1])).rolls[1].formula,
    ).toBe("2d8");
  });

  test("a loose stone can't be cast, and only mages use paraphernalia, up to their level", async () => {
    expect((await duel(hero("black-mage", { ...points, items: ["blaze"] })).use("a", "blaze", "m")).refused).toBe(
      "Refuse.LooseStone",
    );
    expect((await duel(mage("thief", ["blaze"], points)).use("a", "blaze", "m")).refused).toBe(
      "Refuse.NoParaphernalia",
    );
    const arena = new Arena(
      { a: mage("white-mage", ["blaze"], { ...points, items: ["cure"] }), m: monster() },
      { rules },
    );
    expect((await arena.use("a", "blaze", "m", [15, 1, 1])).refused).toBeUndefined();
    expect((await arena.play({ action: "socket", actor: "a", item: "cure", holder: "wand" })).refused).toBe(
      "Refuse.NoParaphernalia",
    );
  });

  test("warrior 3 rolls 3d4 magic points with HP; what was spent stays spent, and sleep gives none back", async () => {
    const arena = new Arena(
      {
        a: hero("warrior", {
          level: 3,
          abilities: { int: 3 },
          ...under("homunculiths", { magicPoints: 6 }),
          mana: { value: 4, max: 6 },
        }),
      },
      { rules },
    );
    expect((await arena.play({ action: "rollHitPoints", actor: "a" }, [5, 5, 5, 4, 4, 2])).rolls[1].formula).toBe(
      "3d4",
    );
    await arena.play({ action: "rest", actor: "a" }, [1]);
    expect(arena.actors.a.mana).toMatchObject({ value: 8, max: 10 });
    expect(
      ["thief", "red-mage", "wushi", "white-mage"].map((name) => item(name).variants.homunculiths.magicDie),
    ).toEqual([6, 6, 6, 8]);
  });

  test("points that were spent stay spent through a lower maximum and a higher one", async () => {
    const spent = { ...under("homunculiths", { magicPoints: 4 }), mana: { value: 0, max: 4 } };
    const arena = new Arena({ a: hero("warrior", spent) }, { rules });
    for (const face of [1, 4]) await arena.play({ action: "rollHitPoints", actor: "a" }, [5, face]);
    expect(arena.actors.a.mana).toMatchObject({ value: 0, max: 4 });
  });

  test("working in a slot takes the town turn", async () => {
    const arena = new Arena({ a: hero("black-mage", { level: 3 }) }, { rules });
    const work = () => arena.optional("workSlot", "a", { focus: item("paraphernalia", { name: "Hat clip" }) });
    await work();
    expect([arena.items("a", "paraphernalia")[0].name, (await work()).refused]).toEqual(["Hat clip", "Refuse.Busy"]);
  });

  test("the short list has its 24 names", () => {
    const names = slugsOf("crystal").filter((slug) => slug === "cure" || item(slug).ruleSet === "homunculiths");
    expect(names.sort().join(" ")).toBe(
      "bolt call calm cure fade fear find foil gaze glow heal hide know link load mend mute null pass rise ruin send stun ward",
    );
  });
});
