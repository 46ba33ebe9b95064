import { describe, expect, test } from "vitest";
import { WIND_UP } from "../../../../src/rules/bosses/wind-up.ts";
import { looseEnds } from "../../../../src/rules/creatures/tidy.ts";
import { Arena, effect, engaged, fight, hero, mage, monster } from "../../support/arena.js";
import { effectOf, homebrew, item, slugAt } from "../../support/content.js";

const three = { level: 3, hp: 20 };
const bite = (arena, target, dice) => arena.use("foe", "bite", target, dice);
const hasActed = (arena, id) => arena.actors[id].fight.usedThisRound.includes("action");

test("no upgrade brings a bigger number", () => {
  for (const slug of ["paladin", "black-wizard", "dawn-warden", "scarlet-virtuoso", "dusk-prowler", "summit-master"]) {
    const upgrade = item(slug);
    const base = item(upgrade.upgradeOf);
    const added = upgrade.features.filter((uuid) => !base.features.includes(uuid)).map((uuid) => item(slugAt(uuid)));
    expect(added, slug).toHaveLength(2);
    expect(added.flatMap(({ modifiers = [] }) => modifiers.filter(({ stat }) => stat !== "sustained"))).toEqual([]);
    expect([upgrade.hitDie, upgrade.ac, upgrade.manaPerLevel]).toEqual([base.hitDie, base.ac, base.manaPerLevel]);
  }
});

describe("Stand Between", () => {
  const start = () => fight({ a: hero("paladin", three), b: hero("black-mage"), foe: monster() });

  test("takes every attack on one ally with no roll, through the next round, and no action", async () => {
    const arena = start();
    await arena.use("a", "stand-between", "b");
    expect(hasActed(arena, "a")).toBe(false);
    await bite(arena, "b", [19, 3]);
    await bite(arena, "b", [12]);
    await arena.endRound();
    await bite(arena, "b", [19, 2]);
    expect([arena.hp("a"), arena.hp("b")]).toEqual([15, 10]);
    await arena.endRound();
    await bite(arena, "b", [12, 4]);
    expect([arena.hp("a"), arena.hp("b")]).toEqual([15, 6]);
  });

  test("works once a fight, only in one, not on oneself, and not once the paladin is asleep", async () => {
    const arena = start();
    expect((await arena.use("a", "stand-between", "a")).refused).toBe("Refuse.GuardSelf");
    await arena.use("a", "stand-between", "b");
    expect((await arena.use("a", "stand-between", "b")).refused).toBe("Refuse.NoUses.fight");
    arena.actors.a.effects.push(effect("asleep"));
    await bite(arena, "b", [12, 4]);
    expect(arena.hp("b")).toBe(6);
    arena.actors.a.effects = [];
    await arena.endFight();
    expect((await arena.use("a", "stand-between", "b")).refused).toBe("Refuse.NoCombat");
  });
});

describe("the Black Wizard", () => {
  const start = (more) =>
    fight({
      a: mage("black-wizard", ["blaze", "slow"], { ...three, ...more }),
      foe: monster({ hp: 50, defenses: { weak: ["ice"], immune: ["shadow"] } }),
    });

  test("casts two spells in one action, and pays for both", async () => {
    const arena = start();
    await arena.use("a", "twin-cast", []);
    await arena.use("a", "blaze", "foe", [15, 3, 3]);
    expect(hasActed(arena, "a")).toBe(false);
    await arena.use("a", "blaze", "foe", [15, 2, 2]);
    expect([hasActed(arena, "a"), arena.hp("foe"), arena.mana("a")]).toEqual([true, 40, 7]);
  });

  test("changes the next elemental spell's element for 1 more mana, and leaves other spells alone", async () => {
    const arena = start();
    await arena.use("a", "transmute", [], [], { element: "ice" });
    await arena.use("a", "slow", "foe", [1]);
    expect(arena.mana("a")).toBe(8);
    await arena.use("a", "blaze", "foe", [15, 3, 3]);
    expect([arena.hp("foe"), arena.mana("a")]).toEqual([38, 6]);
    await arena.use("a", "blaze", "foe", [15, 3, 3]);
    expect([arena.hp("foe"), arena.mana("a")]).toEqual([32, 5]);
  });

  test("is refused a changed spell that they can't pay for, and loses nothing", async () => {
    const arena = start({ mana: { value: 1 } });
    await arena.use("a", "transmute", [], [], { element: "ice" });
    expect((await arena.use("a", "blaze", "foe")).refused).toBe("Refuse.NoMana");
    expect(arena.mana("a")).toBe(1);
  });

  test("casts twice under the tactics too", async () => {
    const arena = fight({ a: mage("black-wizard", ["blaze"], three), foe: monster({ hp: 90 }) }, { seed: 1 });
    await arena.play({ action: "auto", actor: "a" });
    expect([arena.mana("a"), hasActed(arena, "a")]).toEqual([7, true]);
  });
});

describe("the Dawn Warden", () => {
  const hurt = { hp: { value: 1, max: 10 } };
  const start = () =>
    fight({ a: mage("dawn-warden", ["cure"], { level: 3, ...hurt }), b: hero("thief", hurt), foe: monster() });

  test("gives one Cure to every ally, for one spell's mana", async () => {
    const arena = start();
    await arena.use("a", "wide-mercy", []);
    await arena.use("a", "cure", "b", [4, 5]);
    expect([arena.hp("a"), arena.hp("b"), arena.mana("a")]).toEqual([5, 6, 8]);
    await arena.use("a", "cure", "b", [1]);
    expect([arena.hp("a"), arena.hp("b")]).toEqual([5, 7]);
  });

  test("keeps one ally a day from dying, and doesn't waste that on one who only faints", async () => {
    const arena = start();
    const deal = (save) => bite(arena, "b", [19, 6, save]);
    await deal(20);
    expect([arena.conditions("b"), arena.items("a", "not-yet")[0].usesSpent]).toEqual([["unconscious"], 0]);
    await deal(1);
    expect([arena.hp("b"), arena.conditions("b")]).toEqual([1, []]);
    await deal(1);
    expect(arena.conditions("b")).toEqual(["dead"]);
    await arena.endFight();
    await arena.play({ action: "rest", actor: "a" }, [1]);
    expect(arena.items("a", "not-yet")[0].usesSpent).toBe(0);
  });

  test("can't give Not Yet as a command", async () => {
    expect((await start().use("a", "not-yet", "b")).refused).toBe("Refuse.Passive");
  });
});

describe("the Scarlet Virtuoso", () => {
  const start = (more) =>
    fight({
      a: mage("scarlet-virtuoso", ["blaze", "fly", "barrier", "courage"], {
        ...three,
        items: ["wooden-sword"],
        ...more,
      }),
      foe: monster({ hp: 50 }),
    });
  const keptUp = (arena) => arena.actors.a.effects.filter(({ sustains }) => sustains).map(({ name }) => name);

  test("sustains two spells, of which a third ends the older, and either can be ended alone", async () => {
    const arena = start();
    await arena.use("a", "fly", "a");
    const { draft } = await arena.use("a", "barrier", "a");
    expect(keptUp(arena)).toEqual(["Fly", "Barrier"]);
    expect(looseEnds(draft, draft.creature("a"), () => true)).toEqual([]);
    await arena.use("a", "courage", []);
    expect([keptUp(arena), arena.conditions("a")]).toEqual([["Barrier", "Courage"], []]);
    const { id } = arena.actors.a.effects.find(({ sustains, name }) => sustains && name === "Courage");
    await arena.play({ action: "endEffect", actor: "a", effect: id });
    expect(keptUp(arena)).toEqual(["Barrier"]);
  });

  test("casts a set spell with their next hit, for its mana", async () => {
    const arena = start();
    await arena.use("a", "spell-on-the-blade", []);
    await arena.use("a", "wooden-sword", "foe", [2]);
    expect(arena.mana("a")).toBe(6);
    await arena.use("a", "wooden-sword", "foe", [15, 4, 15, 3, 3]);
    expect([arena.hp("foe"), arena.mana("a")]).toEqual([40, 5]);
    await arena.use("a", "wooden-sword", "foe", [15, 4]);
    expect(arena.hp("foe")).toBe(36);
  });

  test("only hits if the spell can't be paid for, and needs a harmful spell to begin with", async () => {
    const arena = start({ mana: { value: 0 } });
    await arena.use("a", "spell-on-the-blade", []);
    await arena.use("a", "wooden-sword", "foe", [15, 4]);
    expect(arena.hp("foe")).toBe(46);
    const bare = fight({ a: mage("scarlet-virtuoso", ["cure"], three), foe: monster() });
    expect((await bare.use("a", "spell-on-the-blade", [])).refused).toBe("Refuse.NoSpellForBlade");
  });
});

test("the Dusk Prowler vanishes from the melee, and a hit from surprise steals, once from each foe", async () => {
  const arena = fight({
    a: engaged(hero("dusk-prowler", { ...three, items: ["knife"] })),
    foe: engaged(monster({ hp: 50, gold: 12 })),
  });
  await arena.use("a", "knife", "foe", [15, 1]);
  expect(arena.actors.a.gold).toBe(0);
  await arena.use("a", "vanish", []);
  expect(arena.actors.a.fight.position).toBe("concealed");
  await arena.use("a", "knife", "foe", [15, 1, 1, 1, 1]);
  expect([arena.hp("foe"), arena.actors.a.gold]).toEqual([45, 12]);
  await arena.use("a", "knife", "foe", [15, 1, 1, 1, 1], { surprise: true });
  expect([arena.hp("foe"), arena.actors.a.gold]).toEqual([41, 12]);
});

describe("the Summit Master", () => {
  const start = () => fight({ a: hero("summit-master", three), foe: monster(), b: monster(), c: monster() });

  test("shares four strikes among the foes that are named", async () => {
    const arena = start();
    await arena.use("a", "rockslide", ["foe", "b", "c"], [15, 1, 15, 2, 15, 3, 15, 4]);
    expect(["foe", "b", "c"].map((id) => arena.hp(id))).toEqual([17, 17, 16]);
  });

  test("throws whoever they counterattack", async () => {
    const arena = start();
    await bite(arena, "a", [6]);
    expect(arena.conditions("foe")).toEqual([]);
    await bite(arena, "a", [5, 3]);
    expect([arena.hp("foe"), arena.conditions("foe")]).toEqual([17, ["prone"]]);
  });
});

test("a GM's own power works on a monster, and the new kinds of effect on a weapon", async () => {
  const roar = homebrew("technique", "roar", {
    spirit: 0,
    target: "foes",
    effects: [effectOf("condition", { condition: "prone" })],
  });
  const sap = homebrew("weapon", "sap", { effects: [effectOf("spoil")] });
  const winding = { id: "w", name: WIND_UP, tag: WIND_UP, conditions: [], modifiers: [] };
  const arena = fight({
    a: hero("warrior", { items: [sap] }),
    foe: monster({ items: [roar], effects: [winding] }),
  });
  await arena.use("a", "sap", "foe", [15, 1]);
  expect([arena.actors.foe.fight.spoiled, arena.actors.foe.effects]).toEqual([true, []]);
  await arena.use("foe", "roar", []);
  expect(arena.conditions("a")).toEqual(["prone"]);
});

test("a hero who has an older upgrade may exchange it, even where its class is still locked", async () => {
  const older = hero("warrior", { ...three, items: [item("unshaken", { grantedBy: "paladin" }), "wooden-sword"] });
  older.items[0] = item("paladin", { make: 1 });
  const arena = new Arena({ a: older });
  const paladin = item("paladin");
  await arena.play({
    action: "takeClass",
    actor: "a",
    class: paladin,
    features: paladin.features.map((uuid) => item(slugAt(uuid))),
  });
  const has = (slug) => arena.items("a", slug).length;
  expect(["unshaken", "stand-between", "wooden-sword"].map(has)).toEqual([0, 1, 1]);
});
