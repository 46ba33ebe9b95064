import { expect, test } from "vitest";
import { Arena, fight, hero, monster, natural, withFight } from "../../support/arena.js";
import { homebrew, effectOf } from "../../support/content.js";

const armed = (...items) => fight({ a: hero("red-mage", { items }), m: monster({ hp: 99 }) });
const ready = (arena, item) => arena.play({ action: "ready", actor: "a", item });

test("unbalanced-1 drops AC by 2 until the wielder's next turn", async () => {
  const arena = armed("wood-axe");
  await arena.use("a", "wood-axe", "m", [1]);
  expect((await arena.use("m", "bite", "a", [11, 1])).rows).toEqual(["a Row.Hit 1"]);
  await arena.endRound();
  await arena.tick({ moment: "turnStart", who: "a" });
  expect((await arena.use("m", "bite", "a", [11])).rows).toEqual(["a Row.Miss"]);
});

test("unreliable-1 misses whatever the total, and jams until readied or the fight ends", async () => {
  const arena = armed("scythe");
  const jam = () => arena.use("a", "scythe", "m", [1], { modifier: 20 });
  expect((await jam()).rows).toEqual(["a Row.Jams", "m Row.Miss"]);
  expect((await arena.use("a", "scythe", "m")).refused).toBe("Refuse.Jammed");
  await ready(arena, "scythe");
  await jam();
  await arena.endFight();
  expect(arena.items("a", "scythe")[0].jammed).toBe(false);
});

test("riposte works once a round, while the weapon is held", async () => {
  const arena = armed("wooden-sword", "wood-axe");
  expect((await arena.use("m", "bite", "a", [5, 3])).rows).toEqual(["a Row.Miss", "m Row.Riposte 3"]);
  expect((await arena.use("m", "bite", "a", [5])).rows).toEqual(["a Row.Miss"]);
  await arena.endRound();
  await ready(arena, "wood-axe");
  expect((await arena.use("m", "bite", "a", [5])).rows).toEqual(["a Row.Miss"]);
});

test("one miss triggers a counterattack or a riposte, not both", async () => {
  expect((await armed("wooden-sword", "counterattack").use("m", "bite", "a", [1, 3])).rows).toEqual([
    "a Row.Miss",
    "m Row.Countered 3",
  ]);
});

test("parry is a DEX save on the first melee hit of a fight, unless switched off", async () => {
  const arena = armed("quarterstaff");
  expect((await arena.use("m", "bite", "a", [19, 14])).rows).toEqual(["a Row.Parried"]);
  await arena.endRound();
  expect((await arena.use("m", "bite", "a", [19, 2])).rows).toEqual(["a Row.Hit 2"]);
  const off = fight({ a: withFight(hero("red-mage", { items: ["quarterstaff"] }), { parries: false }), m: monster() });
  expect((await off.use("m", "bite", "a", [19, 2])).rows).toEqual(["a Row.Hit 2"]);
});

test("in a fight another weapon takes the action to ready, unless it is quickdraw", async () => {
  const arena = armed("knife", "hunting-bow", "wooden-sword");
  expect((await arena.use("a", "hunting-bow", "m")).refused).toBe("Refuse.NotReady");
  await ready(arena, "hunting-bow");
  expect(arena.actors.a.fight).toMatchObject({ held: ["hunting-bow"], usedThisRound: ["action"] });
  expect((await arena.use("a", "wooden-sword", "m", [2])).rows).toEqual(["m Row.Miss"]);
  await ready(arena, "knife");
  expect(arena.actors.a.fight.held).toEqual(["wooden-sword", "knife"]);
});

test("outside a fight, attacking readies the weapon, and it is still held when one starts", async () => {
  const arena = new Arena({ a: hero("thief", { items: ["knife", "sling"] }), m: monster() });
  await arena.use("a", "sling", "m", [2]);
  arena.world.combat = { id: "fight", round: 1, fighters: ["a", "m"] };
  expect((await arena.use("a", "knife", "m")).refused).toBe("Refuse.NotReady");
});

test("a thrown knife is gone until it is fetched", async () => {
  const arena = armed("knife");
  await arena.use("a", "knife", "m", [2], { thrown: true });
  expect([(await arena.use("a", "knife", "m")).refused, arena.actors.a.fight.position]).toEqual([
    "Refuse.Thrown",
    "range",
  ]);
});

test("a sling rolls d4 with improvised ammunition", async () => {
  expect((await armed("sling").use("a", "sling", "m", [15, 4], { improvised: true })).rolls[1].formula).toBe("1d4");
});

test("Echo of Fitzwalter rises by 1 with each damaging hit, up to +6, and resets after the fight", async () => {
  const arena = fight({
    a: hero("thief", { items: ["echo-of-fitzwalter"] }),
    m: monster({ hp: 99, defenses: { immune: ["nonMagical"] } }),
  });
  const shoot = async () => (await arena.use("a", "echo-of-fitzwalter", "m", [9, 1])).rolls[1].total;
  const totals = [];
  for (let shot = 0; shot < 8; shot++) totals.push(await shoot());
  expect(totals).toEqual([1, 2, 3, 4, 5, 6, 7, 7]);
  await arena.endFight();
  expect(await shoot()).toBe(1);
});

test("a plus adds to attack and damage, and is magical", async () => {
  const arena = fight({
    a: hero("thief", { items: [homebrew("weapon", "spear", { plus: 2 })] }),
    m: monster({ defenses: { immune: ["nonMagical"] } }),
  });
  expect((await arena.use("a", "spear", "m", [8, 1])).rows).toEqual(["m Row.Hit 3"]);
});

test("a rider adds its own damage type, and a condition unless the save passes", async () => {
  const sting = natural("sting", {
    effects: [
      effectOf("damage", { formula: "1d4", damageType: "acid" }),
      effectOf("condition", { condition: "poisoned", save: "con", rounds: 1 }),
    ],
  });
  const arena = fight({ a: hero("thief", { hp: 30 }), m: monster({ items: [sting] }) });
  expect((await arena.use("m", "sting", "a", [15, 1, 2, 14])).rows).toEqual(["a Row.Hit 3"]);
  expect((await arena.use("m", "sting", "a", [15, 1, 2, 13])).rows).toEqual(["a Row.Hit 3", "a Condition.poisoned"]);
  await arena.endRound();
  expect((await arena.play({ action: "check", actor: "a", kind: "check", ability: "int" }, [10])).rolls[0].total).toBe(
    9,
  );
  await arena.endRound();
  expect(arena.conditions("a")).toEqual([]);
});
