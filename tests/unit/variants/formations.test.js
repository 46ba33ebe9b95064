import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Draft } from "../../../src/rules/engine/draft.ts";
import { distanceOf, formationOf, slotsOn } from "../../../src/variants/formations/layout.ts";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, effect, fight, hero, mage, monster, natural } from "../support/arena.js";
import { under } from "../support/content.js";

const rules = await rulesWith(["formations"]);
const field = (actors, options) => fight(actors, { rules, ...options });
const WEAPONS = {
  bite: {},
  pike: { properties: ["natural", "reach"] },
  tail: { properties: ["natural", "reach"], ...under("formations", { extend: 1 }) },
  spit: { properties: ["natural", "ranged"] },
  beam: { sweep: "line" },
  roar: { sweep: "group" },
};
const arms = () => Object.entries(WEAPONS).map(([name, system]) => natural(name, system));

/** Slots 0 to 2 are the front row, 3 to 5 the middle and 6 to 8 the rear. 9 starts the next formation. */
const foe = (slot, more) => monster({ ...under("formations", { slot }), items: arms(), ...more });
const ally = (slot, more) => hero(null, { ...under("formations", { slot }), items: arms(), ...more });
const crowd = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`h${index}`, ally(null)]));
const draftOf = (arena) => new Draft(arena.world, {});
const slots = (arena) => Object.fromEntries(slotsOn(draftOf(arena)));
const distances = (arena, ...ids) => ids.map((id) => distanceOf(arena.actors[id]));
const spent = (arena, id) => arena.actors[id].fight.usedThisRound;

/** Rolls a 6, which misses and provokes nothing. Gives the refusal, or "reaches". */
const tries = async (arena, who, weapon, target) => (await arena.use(who, weapon, target, [6])).refused ?? "reaches";

describe("rows", () => {
  test("a row holds three and a formation six, and the seventh starts another", () => {
    expect(slots(field(crowd(7)))).toEqual({ h0: 1, h1: 0, h2: 2, h3: 4, h4: 3, h5: 5, h6: 10 });
  });

  test("a full formation turns a newcomer away, but its own members still move", async () => {
    const arena = field(crowd(7));
    expect((await arena.optional("arrange", "h6", { slot: 7 })).refused).toBe("Refuse.FormationFull");
    await arena.optional("arrange", "h0", { slot: 7 });
    expect(slots(arena)).toMatchObject({ h0: 7, h6: 10 });
  });

  test("changing place takes the move, and moving onto an ally swaps the two", async () => {
    const arena = field({ a: ally(1), b: ally(4), c: ally(0), m: foe(1) });
    await arena.optional("arrange", "b", { slot: 1 });
    expect(slots(arena)).toEqual({ a: 4, b: 1, c: 0, m: 1 });
    expect([spent(arena, "a"), spent(arena, "b")]).toEqual([[], ["move"]]);
    expect([await tries(arena, "m", "bite", "a"), await tries(arena, "m", "bite", "b")]).toEqual([
      "Refuse.Covered",
      "reaches",
    ]);
  });

  test("a place taken outside a fight is kept, and one taken in a fight ends with it", async () => {
    const camp = new Arena({ a: ally(null) }, { rules });
    await camp.optional("arrange", "a", { slot: 8 });
    const arena = field({ a: camp.actors.a });
    await arena.optional("arrange", "a", { slot: 0 });
    expect(slots(arena)).toEqual({ a: 0 });
    await arena.endFight();
    expect(slots(arena)).toEqual({ a: 8 });
  });

  test.each([-1, 1.5, NaN, 9999])("there is no slot %s", async (slot) => {
    expect((await field({ a: ally(1) }).optional("arrange", "a", { slot })).refused).toBe("Refuse.NoFormation");
  });

  test("no rearranging puts two allies in a slot, or more than six in a formation", async () => {
    const people = crowd(9);
    await fc.assert(
      fc.asyncProperty(
        fc.boolean(),
        fc.array(fc.tuple(fc.nat(8), fc.nat(17)), { maxLength: 12 }),
        async (fighting, moves) => {
          const arena = field(people, { round: Number(fighting) });
          for (const [who, slot] of moves) {
            const { refused } = await arena.optional("arrange", `h${who}`, { slot });
            const places = slots(arena);
            if (refused) expect(refused).toBe("Refuse.FormationFull");
            else expect(places[`h${who}`]).toBe(slot);
            const taken = Object.values(places);
            expect(new Set(taken).size).toBe(9);
            for (const formation of [0, 1])
              expect(taken.filter((place) => Math.floor(place / 9) === formation).length).toBeLessThanOrEqual(6);
          }
        },
      ),
      { numRuns: 30 },
    );
  });
});

describe("cover", () => {
  const column = (front) => ({ x: foe(1, front), y: foe(4), z: foe(7) });

  test.each([
    ["bite", ["reaches", "Refuse.Covered", "Refuse.Covered"]],
    ["pike", ["reaches", "reaches", "Refuse.Covered"]],
    ["tail", ["reaches", "reaches", "reaches"]],
    ["spit", ["reaches", "reaches", "reaches"]],
  ])("a %s at each row, and from each row", async (weapon, expected) => {
    const [at, from] = [[], []];
    for (const id of ["x", "y", "z"]) {
      at.push(await tries(field({ a: ally(1), ...column() }), "a", weapon, id));
      from.push(await tries(field({ a: ally(1), ...column() }), id, weapon, "a"));
    }
    expect(at).toEqual(expected);
    expect(from).toEqual(expected.map((result) => result.replace("Covered", "Behind")));
  });

  test("the two counts are held against the reach apart, not added", async () => {
    expect(await tries(field({ a: ally(1), b: ally(4), ...column() }), "b", "pike", "y")).toBe("reaches");
  });

  test("only those standing in the same column of the same formation give cover", async () => {
    for (const x of [foe(0), foe(10), foe(1, { effects: [effect("dead")] })])
      expect(await tries(field({ a: ally(1), x, z: foe(7) }), "a", "bite", "z")).toBe("reaches");
    expect(await tries(field({ a: ally(1), x: foe(1), z: foe(7) }), "a", "bite", "z")).toBe("Refuse.Covered");
  });

  test("spells ignore rows", async () => {
    const arena = field(
      { a: ally(1), b: mage("black-mage", ["blaze"], under("formations", { slot: 7 })), ...column() },
      { seed: 1 },
    );
    expect((await arena.use("b", "blaze", "z", [15])).rows[0]).toMatch(/^z Row.Hit/);
  });

  test("an attack with reach has one target", async () => {
    const arena = field({ a: ally(1), ...column() });
    expect((await arena.use("a", "pike", ["x", "y"])).refused).toBe("Refuse.OneTarget");
    expect((await arena.use("a", "pike", "y", [15, 3])).rows).toEqual(["y Row.Hit 3"]);
  });

  test("the confused neither give nor get cover", async () => {
    const confused = { effects: [effect("confused")] };
    expect(await tries(field({ a: ally(1), ...column(confused) }), "a", "bite", "y")).toBe("reaches");
    expect(await tries(field({ a: ally(1), x: foe(1), y: foe(4, confused) }), "a", "bite", "y")).toBe("reaches");
  });
});

describe("lines and groups", () => {
  const host = (a = ally(1)) =>
    field({ a, w: foe(0), x: foe(1), y: foe(7), z: foe(10), f: foe(4, { tags: ["flying"] }) });

  test("a line attack hits a column", async () => {
    expect((await host().use("a", "beam", "x", [15, 1, 15, 2])).rows).toEqual(["x Row.Hit 1", "y Row.Hit 2"]);
  });

  test("a group attack hits one whole formation", async () => {
    expect((await host().use("a", "roar", "x", [15, 1, 15, 2, 15, 3])).rows).toEqual([
      "x Row.Hit 1",
      "w Row.Hit 2",
      "y Row.Hit 3",
    ]);
  });

  test("an area spell catches the formation that it is aimed at", () => {
    const draft = draftOf(host());
    const caught = (aim) =>
      rules.field.area(draft, draft.creature("a"), draft.creature(aim), "group").map(({ id }) => id);
    expect(["y", "z", "f"].map(caught)).toEqual([["w", "x", "y"], ["z"], ["f"]]);
  });
});

describe("fliers", () => {
  const sky = () => field({ a: ally(1), f: foe(1, { tags: ["flying"] }), y: foe(4) });

  test("they make their own formation, and cover nobody on the ground", async () => {
    expect(await tries(sky(), "a", "bite", "y")).toBe("reaches");
  });

  test("those who only float stay in the ground formation", async () => {
    const arena = field({ a: ally(1), f: foe(1, { tags: ["floating"] }), y: foe(4) });
    expect([await tries(arena, "a", "bite", "f"), await tries(arena, "a", "bite", "y")]).toEqual([
      "reaches",
      "Refuse.Covered",
    ]);
  });

  test("melee from the ground needs reach 2", async () => {
    const results = [];
    for (const weapon of ["bite", "pike", "spit"]) results.push(await tries(sky(), "a", weapon, "f"));
    expect(results).toEqual(["Refuse.Aloft", "reaches", "reaches"]);
  });

  test("one that strikes the ground can be hit until its next turn", async () => {
    const arena = sky();
    expect(await tries(arena, "f", "bite", "a")).toBe("reaches");
    await arena.endRound();
    expect(await tries(arena, "a", "bite", "f")).toBe("reaches");
    await arena.tick({ moment: "turnStart", who: "f" });
    expect(await tries(arena, "a", "bite", "f")).toBe("Refuse.Aloft");
  });

  test("one that shoots stays out of reach", async () => {
    const arena = sky();
    await tries(arena, "f", "spit", "a");
    expect(await tries(arena, "a", "bite", "f")).toBe("Refuse.Aloft");
  });
});

test("surprise from the rear swaps the front and rear rows, and the surprised can move back on their turns", async () => {
  const arena = field({ a: ally(1), x: foe(0), y: foe(4), z: foe(8) });
  const { offers } = await arena.play({ action: "surprise", actor: "party", side: "foe" }, [2]);
  expect(slots(arena)).toEqual({ a: 1, x: 0, y: 4, z: 8 });
  await arena.take(offers[0]);
  expect(slots(arena)).toEqual({ a: 1, x: 6, y: 4, z: 2 });
  expect((await arena.optional("arrange", "x", { slot: 0 })).refused).toBe("Refuse.Unable");
  await arena.endRound();
  await arena.optional("arrange", "x", { slot: 0 });
  expect(slots(arena).x).toBe(0);
});

describe("one reaction a round", () => {
  test("an intercept uses up the riposte until the next round", async () => {
    const arena = field({ w: hero("warrior", { items: ["wooden-sword"] }), b: ally(0), m: monster() });
    await arena.play({ action: "guard", actor: "w", ally: "b" });
    expect((await arena.use("m", "bite", "b", [6, 1])).rows).toEqual(["w Row.TooSlow", "b Row.Miss"]);
    expect((await arena.use("m", "bite", "w", [5])).rows).toEqual(["w Row.Miss"]);
    await arena.endRound();
    expect((await arena.use("m", "bite", "w", [5, 3])).rows).toEqual(["w Row.Miss", "m Row.Riposte 3"]);
    expect((await arena.use("m", "bite", "b", [6])).rows).toEqual(["b Row.Miss"]);
  });

  test("a parry uses up the intercept", async () => {
    const arena = field({ w: hero("warrior", { items: ["quarterstaff"] }), b: ally(0), m: monster() });
    await arena.play({ action: "guard", actor: "w", ally: "b" });
    expect((await arena.use("m", "bite", "w", [19, 19])).rows).toEqual(["w Row.Parried"]);
    expect((await arena.use("m", "bite", "b", [6])).rows).toEqual(["b Row.Miss"]);
  });

  test("interrupts share it", () => {
    expect(rules.reactionSlot("interrupt")).toBe(rules.reactionSlot("intercept"));
  });

  test("counterattacks stay free", async () => {
    const arena = field({ a: hero("red-mage", { items: ["quarterstaff", "counterattack"] }), m: monster() });
    expect((await arena.use("m", "bite", "a", [19, 19])).rows).toEqual(["a Row.Parried"]);
    for (const face of [1, 5])
      expect((await arena.use("m", "bite", "a", [face, 2])).rows).toEqual(["a Row.Miss", "m Row.Countered 2"]);
  });
});

describe("distance", async () => {
  const withRoles = await rulesWith(["formations", "teamwork"]);

  test("formations start at short; melee needs short, and missiles medium", async () => {
    const arena = field({ a: ally(1), m: foe(1) });
    const results = [];
    for (let step = 0; step < 3; step++) {
      results.push([
        ...distances(arena, "m"),
        await tries(arena, "a", "bite", "m"),
        await tries(arena, "a", "spit", "m"),
      ]);
      await arena.optional("march", "m", { by: 1 });
      await arena.endRound();
    }
    expect(results).toEqual([
      [0, "reaches", "reaches"],
      [1, "Refuse.TooFar", "reaches"],
      [2, "Refuse.TooFar", "Refuse.TooFar"],
    ]);
  });

  test("nothing is nearer than short or further than long", async () => {
    for (const by of [-1, 3])
      expect((await field({ a: ally(1) }).optional("march", "a", { by })).refused).toBe("Refuse.NoFurther");
  });

  test.each([
    ["a walk is one distance", {}, 1, ["move"]],
    ["a run is two, and takes the action", {}, 2, ["move", "action"]],
    ["a mount walks two", { mounted: true }, 2, ["move"]],
    ["a scout walks two", { ...under("teamwork", { role: "scout" }) }, 2, ["move"]],
  ])("%s", async (_name, more, by, uses) => {
    const arena = field({ a: ally(1, more) }, { rules: withRoles });
    await arena.optional("march", "a", { by });
    expect([distances(arena, "a"), spent(arena, "a")]).toEqual([[by], uses]);
  });

  test("a formation moves together, leaving out whoever can't", async () => {
    const arena = field({ a: ally(4), b: ally(0), c: ally(1, { effects: [effect("asleep")] }), d: ally(10) });
    await arena.optional("march", "a", { by: 1 });
    expect(distances(arena, "a", "b", "c", "d")).toEqual([1, 1, 0, 0]);
    const draft = draftOf(arena);
    expect(["a", "b", "c"].map((id) => formationOf(draft, draft.creature(id)))).toEqual(["party0", "party0", "c"]);
  });

  test("whoever goes off alone gives no cover until they come back", async () => {
    const arena = field({ a: ally(1), b: ally(4), m: foe(1) });
    await arena.optional("march", "a", { by: 1, alone: true });
    expect([distances(arena, "a", "b"), await tries(arena, "m", "bite", "b")]).toEqual([[1, 0], "reaches"]);
    await arena.optional("march", "a", { by: -1, alone: true });
    expect(await tries(arena, "m", "bite", "b")).toBe("Refuse.Covered");
  });

  test("taking a place from afar doesn't rejoin the formation", async () => {
    const arena = field({ a: ally(0), b: ally(4), m: foe(1) });
    await arena.optional("march", "a", { by: 1, alone: true });
    await arena.optional("arrange", "a", { slot: 1 });
    expect(await tries(arena, "m", "bite", "b")).toBe("reaches");
  });

  test("standing near another formation doesn't rejoin one's own", async () => {
    const arena = field({ a: ally(1), b: ally(4), d: ally(10), m: foe(1) });
    await arena.optional("march", "d", { by: 1 });
    await arena.optional("march", "a", { by: 1, alone: true });
    expect(await tries(arena, "m", "bite", "b")).toBe("reaches");
  });

  test("a straggler who catches up is back in the formation", async () => {
    const arena = field({ a: ally(1), b: ally(4), m: foe(1) });
    await arena.optional("march", "b", { by: 1, alone: true });
    await arena.optional("march", "b", { by: -1 });
    expect(await tries(arena, "m", "bite", "b")).toBe("Refuse.Covered");
  });
});

describe("places", () => {
  test("nobody shifts when a corpse is deleted or a monster joins", async () => {
    const arena = field({ a: ally(null), m: foe(null), n: foe(null), o: foe(null) });
    await arena.tick({ moment: "fightStart" });
    const { m, ...others } = slots(arena);
    arena.actors.added = { ...foe(null), id: "added", name: "Added" };
    arena.world.combat.fighters = ["a", "added", "n", "o"];
    expect(slots(arena)).toEqual({ ...others, added: m });
  });

  test("a flier leaves no hole in the front row", () => {
    const walkers = { n: foe(null), o: foe(null), p: foe(null) };
    const { n, o, p } = slots(field({ a: ally(null), m: foe(null, { tags: ["flying"] }), ...walkers }));
    expect([n, o, p].sort()).toEqual([0, 1, 2]);
  });
});
