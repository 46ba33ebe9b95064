import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { moraleStage } from "../../../../src/rules/combat/sides.ts";
import { dueTicks, UNSTARTED } from "../../../../src/rules/combat/turn-clock.ts";
import { effect, engaged, fight, hero, mage, monster, natural, withFight } from "../../support/arena.js";

const positions = (arena, ...ids) => ids.map((id) => arena.actors[id].fight.position);

describe("positions", () => {
  test.each([
    ["cudgel", "melee"],
    ["bamboo-pole", "range"],
    ["sling", "range"],
  ])("an attack with a %s leaves both at %s", async (weapon, position) => {
    const arena = fight({ a: hero("thief", { items: [weapon] }), m: monster() });
    await arena.use("a", weapon, "m", [2]);
    expect(positions(arena, "a", "m")).toEqual([position, position]);
  });

  test("stealth conceals, but not in the melee, and nothing reaches the concealed", async () => {
    const arena = fight({
      a: hero("thief"),
      b: engaged(hero("thief")),
      m: monster({ items: [natural("bite"), "blaze"] }),
    });
    await arena.play({ action: "skill", actor: "a", skill: "stealth" }, [3]);
    for (const means of ["bite", "blaze"]) expect((await arena.use("m", means, "a")).refused).toBe("Refuse.Concealed");
    expect((await arena.play({ action: "skill", actor: "b", skill: "stealth" })).refused).toBe("Refuse.InMelee");
  });

  test("a flier is out of the melee unless it attacks", async () => {
    const arena = fight({ a: hero("thief"), m: monster({ tags: ["flying"] }) });
    expect((await arena.use("a", "unarmed", "m")).refused).toBe("Refuse.Aloft");
    await arena.use("m", "bite", "a", [6]);
    expect((await arena.use("a", "unarmed", "m", [2])).rows).toEqual(["m Row.Miss"]);
  });

  test("fleeing succeeds from range, and from the melee on a DEX save", async () => {
    const arena = fight({ a: hero("thief"), b: engaged(hero("thief")) });
    await arena.play({ action: "flee", actor: "a" });
    expect((await arena.play({ action: "flee", actor: "b" }, [13])).rows).toEqual(["b Row.Cornered"]);
    await arena.play({ action: "flee", actor: "b" }, [14]);
    expect([arena.conditions("a"), arena.conditions("b")]).toEqual([["fled"], ["fled"]]);
  });
});

describe("conditions", () => {
  const suffering = (condition, more) =>
    fight({
      a: mage("red-mage", ["blaze"], { effects: [effect(condition)], ...more }),
      b: hero("thief"),
      m: monster(),
    });

  test.each([
    ["prone", 6],
    ["blinded", 4],
    ["poisoned", 6],
    ["chilled", 7],
  ])("%s turns a natural 8 into %i", async (condition, total) => {
    expect((await suffering(condition).use("a", "unarmed", "m", [8])).rolls[0].total).toBe(total);
  });

  test("prone lasts until a move is spent", async () => {
    const arena = suffering("prone");
    expect((await arena.use("m", "bite", "a", [11, 1])).rows).toEqual(["a Row.Hit 1"]);
    await arena.play({ action: "move", actor: "a", to: "range" });
    expect([arena.conditions("a"), arena.actors.a.fight.usedThisRound]).toEqual([[], ["move"]]);
  });

  test.each([
    ["silenced", "blaze"],
    ["afraid", "unarmed"],
    ["asleep", "unarmed"],
    ["surprised", "unarmed"],
    ["slowed", "unarmed"],
  ])("%s stops %s in round 1", async (condition, means) => {
    expect(await suffering(condition).use("a", means, "m")).toEqual({ refused: "Refuse.Unable", rolls: [] });
  });

  test("the confused pick a target at random", async () => {
    expect((await suffering("confused").use("a", "unarmed", "m", [1, 6])).rows).toEqual([
      "a Condition.confused",
      "b Row.Miss",
    ]);
  });

  test("bleeding deals 1 a round, and damage wakes a sleeper", async () => {
    const arena = fight({ a: hero("thief", { effects: [effect("bleeding"), effect("asleep")] }) });
    await arena.endRound();
    expect([arena.hp("a"), arena.conditions("a")]).toEqual([9, ["bleeding"]]);
  });
});

test("a side is surprised on 2 in 6, for round 1", async () => {
  const arena = fight({ a: hero("thief"), m: monster() });
  const ask = (face) => arena.play({ action: "surprise", actor: "party", side: "foe" }, [face]);
  expect((await ask(3)).rows).toEqual([]);
  await ask(2);
  expect((await arena.tick({ moment: "turnStart", who: "m" })).rows).toEqual(["m Row.LosesTurn"]);
  await arena.endRound();
  expect(arena.conditions("m")).toEqual([]);
});

test("the end of a fight clears positions, temporary mana and timed effects, but not lasting ones", async () => {
  const effects = [effect("chilled", { until: "turnEnd" }), effect("afraid", { until: 9 }), effect("poisoned")];
  const arena = fight({
    a: withFight(hero("black-mage", { mana: { temp: 3 }, effects }), { position: "melee", usedThisFight: ["parry"] }),
  });
  await arena.endFight();
  expect(arena.actors.a).toMatchObject({
    mana: { temp: 0 },
    fight: { position: "range", usedThisFight: [] },
    effects: [{ id: "poisoned" }],
  });
});

describe("monsters", () => {
  const beast = () =>
    monster({
      items: [
        natural("claw", { strikes: 2 }),
        natural("bite"),
        natural("spit", { routine: 2, properties: ["natural", "ranged"] }),
      ],
    });

  test("a routine is every attack in it, and moves on when its target drops", async () => {
    const arena = fight({ a: hero("thief", { hp: 2 }), b: hero("thief"), m: beast() });
    const { rows } = await arena.play({ action: "routine", actor: "m", targets: ["a", "b"] }, [6, 15, 2, 15, 3, 20]);
    expect(rows).toEqual(["a Row.Miss", "a Row.Hit 2", "a Row.DeathSave 21", "a Condition.unconscious", "b Row.Hit 3"]);
  });

  test("many attack at once: each picks a foe and a routine that reaches, and the afraid flee", async () => {
    const arena = fight({
      a: hero("thief", { effects: [effect("flying")] }),
      x: beast(),
      y: monster(),
      z: monster({ effects: [effect("afraid")] }),
    });
    const { rows } = await arena.play(
      { action: "assault", actor: "party", attackers: ["x", "y", "z"], targets: [] },
      [15, 4],
    );
    expect(rows).toEqual(["a Row.Hit 4", "y Row.NoTarget", "z Condition.fled"]);
  });

  test("morale is due at the first loss and at half", () => {
    expect([0, 1, 2, 3, 4, 5].map((down) => moraleStage(down, 5))).toEqual([0, 1, 1, 2, 2, 0]);
  });

  test("those whose morale fails may flee or surrender", async () => {
    const arena = fight({ x: monster({ morale: 3 }), y: monster({ morale: 4 }) });
    const { offers, rows } = await arena.play({ action: "sideMorale", actor: "party" }, [4]);
    expect(rows).toEqual(["x Row.Wavers", "y Row.Holds"]);
    await arena.take(offers[1]);
    expect([arena.conditions("x"), arena.conditions("y")]).toEqual([["surrendered"], []]);
  });
});

test("however turns are stepped back and forth, each round ends once and each turn starts once in it", () =>
  fc.assert(
    fc.property(fc.array(fc.constantFrom(1, 1, -1, 3, -3)), (steps) => {
      const order = ["a", "b", "c"];
      const seen = [];
      let [mark, position, furthest] = [UNSTARTED, 0, 1];
      for (const step of [0, ...steps]) {
        position = Math.max(0, position + step);
        const round = 1 + Math.floor(position / 3);
        furthest = Math.max(furthest, round);
        for (let due; (due = dueTicks(mark, round, order, order[position % 3])); mark = due.mark) {
          seen.push(...due.events.map(({ moment, who }) => `${mark.round} ${moment} ${who}`));
        }
      }
      expect(new Set(seen).size).toBe(seen.length);
      expect(seen.filter((event) => event.includes("roundEnd"))).toHaveLength(furthest - 1);
      expect(seen.filter((event) => event.includes("turnEnd")).length).toBeGreaterThanOrEqual(3 * (furthest - 1));
    }),
  ));
