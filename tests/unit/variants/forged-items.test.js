import { describe, expect, test } from "vitest";
import { skillTerms } from "../../../src/rules/checks/skills.ts";
import { damageTaken } from "../../../src/rules/combat/damage.ts";
import { isLethal } from "../../../src/rules/combat/weapon-numbers.ts";
import { capacityTerms } from "../../../src/rules/creatures/load.ts";
import { abilityTerm, armourTerms } from "../../../src/rules/creatures/modifiers.ts";
import { sum } from "../../../src/rules/dice/terms.ts";
import { forge } from "../../../src/variants/forge/forge.ts";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, effect, engaged, fight, hero, monster, withFight } from "../support/arena.js";
import { homebrew, item } from "../support/content.js";

const rules = await rulesWith(["armourCounts"]);

function forged(qualities, { id = "it", ...order } = {}) {
  const { type, system } = forge({ ...order, qualities });
  return homebrew(type, id, system);
}
const blade = (qualities, order) => forged({ blade: 1, ...qualities }, order);
const armour = (qualities, order) => forged(qualities, { class: "armour", ...order });
const tool = (qualities, order) => forged(qualities, { class: "equipment", ...order });
const food = (qualities) => forged(qualities, { class: "food" });

/** No class, AC 10, a d12 hit die and 30 HP. */
const bearer = (items, more) => hero(null, { items: [items].flat(), hitDie: 12, hp: 30, ...more });
const duel = (items, more, foe) => fight({ a: bearer(items, more), m: monster({ hp: 99, ...foe }) });
const loaded = (items, more, options = { rules }) => new Arena({ a: bearer(items, more) }, options).world.load("a");
const ac = (...given) => sum(armourTerms(loaded(...given)));

/** The bonus to hit, the damage dice, and the damage dealt. */
async function swing(arena, dice = [15, 4], options) {
  const { rolls, refused } = await arena.use("a", arena.actors.a.items[0].id, "m", dice, options);
  return refused ?? [rolls[0].total - dice[0], rolls[1]?.formula, 99 - arena.hp("m")];
}
const roll = async (arena, ability, kind, against) =>
  (await arena.play({ action: "check", actor: "a", ability, kind, against }, [10])).rolls[0].total;
/** What an item adds to a check or save. */
const help = async (carried, ...asked) =>
  (await roll(new Arena({ a: bearer(carried) }, { rules }), ...asked)) -
  (await roll(new Arena({ a: bearer([]) }), ...asked));

describe("sizes and classes", () => {
  const nimble = { abilities: { str: 1, dex: 3 } };

  test.each([
    ["medium adds STR", {}, {}, [0, "1d6", 5]],
    ["small is light, so DEX may replace STR", {}, { size: "small" }, [0, "1d4", 7]],
    ["large is heavy, at −1", {}, { size: "large" }, [-1, "1d8", 5]],
    ["Balanced counts as light", { balanced: 1 }, { size: "large" }, [0, "1d8", 7]],
    ["ranged adds DEX to hit alone", {}, { class: "ranged" }, [3, "1d6", 4]],
    ["natural ignores size, and adds the better ability", {}, { class: "natural", size: "huge" }, [0, "1d10", 7]],
    ["a ram does too", {}, { class: "siege", type: "ram", size: "huge" }, [0, "1d10", 7]],
  ])("%s", async (_name, qualities, order, result) => {
    expect(await swing(duel(blade(qualities, order), nimble))).toEqual(result);
  });

  test("a light weapon keeps STR if that is better, and the hit die caps the die", async () => {
    expect(await swing(duel(blade({ balanced: 1, weaponDamage: 3 }), { abilities: { str: 2 }, hitDie: 8 }))).toEqual([
      0,
      "1d8",
      6,
    ]);
  });

  test("two sizes up needs Gigantic Weapon, and is then −2", async () => {
    const huge = blade({}, { size: "huge" });
    expect(await swing(duel(huge))).toBe("Refuse.TooHeavy");
    expect(await swing(duel([huge, item("gigantic-weapon")]))).toEqual([-2, "1d10", 4]);
  });

  test.each([
    [{}, false, ["it"]],
    [{ balanced: 1 }, false, ["other", "it"]],
    [{ cavalry: 1 }, false, ["it"]],
    [{ cavalry: 1 }, true, ["other", "it"]],
  ])("the hands that a large weapon takes: %o, mounted %s", async (qualities, mounted, held) => {
    const items = [blade(qualities, { size: "large" }), blade({}, { id: "other" })];
    const arena = fight({ a: withFight(bearer(items, { mounted }), { held: ["other"] }) });
    await arena.play({ action: "ready", actor: "a", item: "it" });
    expect(arena.actors.a.fight.held).toEqual(held);
  });
});

describe("weapon qualities", () => {
  test.each([
    [0, [20, 4], "1d6", 4],
    [2, [18, 4], "1d6", 4],
    [2, [19, 4, 5], "2d6", 9],
  ])("Keen %i with dice %j", async (keen, dice, formula, damage) => {
    expect(await swing(duel(blade({ keen })), dice)).toEqual([0, formula, damage]);
  });

  test("Double strikes twice, each at −2", async () => {
    const arena = duel(blade({ double: 1 }));
    const { rolls } = await arena.use("a", "it", "m", [11, 12, 4]);
    expect([rolls.map(({ total }) => total), arena.hp("m")]).toEqual([[9, 10, 4], 95]);
  });

  test.each([
    [1, true, 8],
    [1, false, 4],
    [0, true, 4],
  ])("Cavalry %i, mounted %s, deals %i", async (cavalry, mounted, damage) => {
    expect((await swing(duel(blade({ cavalry }), { mounted })))[2]).toBe(damage);
  });

  test("Hazard turns a natural 1 into a critical hit on the wielder, with no defence", async () => {
    const defenses = { weak: [], resist: ["physical"], immune: [] };
    const hurt = async (dice) => {
      const arena = fight(
        { a: bearer([blade({ hazard: 1 }), armour({ plated: 1 }, { id: "mail" })], { defenses }), m: monster() },
        { rules },
      );
      await arena.use("a", "it", "m", dice);
      return [arena.hp("a"), arena.hp("m")];
    };
    expect([await hurt([1, 4, 5]), await hurt([2])]).toEqual([
      [21, 20],
      [30, 20],
    ]);
  });

  test("Thrown makes a missile of it", async () => {
    const throwing = (thrown) => swing(duel(blade({ thrown }), { abilities: { dex: 2 } }), [15, 4], { thrown: true });
    expect([await throwing(1), await throwing(0)]).toEqual([[2, "1d6", 4], "Refuse.NotThrowable"]);
  });

  test("a Bomb hits a group and is used up", async () => {
    const arena = fight({
      a: bearer(blade({ bomb: 1 })),
      m: engaged(monster()),
      n: engaged(monster()),
      far: monster(),
    });
    await arena.use("a", "it", "m", [15, 4, 15, 3]);
    expect(["m", "n", "far"].map((id) => arena.hp(id))).toEqual([16, 17, 20]);
    expect(arena.items("a", "it").filter(({ quantity }) => quantity)).toEqual([]);
  });

  test("Team needs that many standing allies", async () => {
    const fire = (c) =>
      swing(fight({ a: bearer(blade({ team: 2 }, { class: "siege" })), b: bearer([]), c, m: monster({ hp: 99 }) }));
    expect(await fire(bearer([]))).toEqual([0, "1d6", 4]);
    expect(await fire(bearer([], { hp: { value: 0, max: 9 }, effects: [effect("unconscious")] }))).toBe(
      "Refuse.NoCrew",
    );
    expect(await fire(monster())).toBe("Refuse.NoCrew");
  });

  test("Hurl gives long range, and Extend more reach", () => {
    expect([0, 1].map((hurl) => blade({ hurl }, { class: "ranged" }).properties.includes("longRange"))).toEqual([
      false,
      true,
    ]);
    expect([blade({ extend: 2 }), item("leather-whip")].map(({ variants }) => variants.formations.extend)).toEqual([
      2, 1,
    ]);
  });

  test.each([
    [{ blade: 1 }, { resist: ["slashing"] }, 2],
    [{ blunt: 1 }, { resist: ["bludgeoning"] }, 2],
    [{ pointed: 1 }, { resist: ["piercing"] }, 2],
    [{ blunt: 1 }, { resist: ["slashing"] }, 4],
    [{ blunt: 1 }, { resist: ["physical"] }, 2],
    [{ blade: 1, pointed: 1 }, { resist: ["slashing"] }, 4],
    [{ blade: 1, pointed: 1 }, { resist: ["slashing", "piercing"] }, 2],
    [{ blade: 1, pointed: 1 }, { weak: ["piercing"] }, 8],
    [{ blade: 1, penetration: 1 }, { resist: ["slashing"] }, 4],
    [{ blade: 1, penetration: 1 }, { resist: ["physical"] }, 4],
    [{ blade: 1, penetration: 1 }, { immune: ["slashing"] }, 0],
  ])("%o against %j turns 4 into %i", async (qualities, defenses, damage) => {
    expect((await swing(duel(forged(qualities), {}, { defenses })))[2]).toBe(damage);
  });

  test("knuckle dusters make unarmed blows lethal", () => {
    expect([[], item("knuckle-dusters")].map((items) => isLethal(loaded(items), item("unarmed")))).toEqual([
      false,
      true,
    ]);
  });
});

describe("tick boxes", () => {
  test.each([
    ["Hook", blade({ hook: 2 }), "str", 2],
    ["Concealable", blade({ concealable: 1 }), "dex", 1],
    ["Talent", tool({ talent: 3 }, { talent: "wisCheck" }), "wis", 3],
  ])("%s helps only its own check, when ticked", async (_name, carried, ability, bonus) => {
    expect([
      await help(carried, ability, "check", ["it"]),
      await help(carried, ability, "check", []),
      await help(carried, ability, "save", ["it"]),
      await help(carried, "cha", "check", ["it"]),
      await help({ ...carried, broken: true }, ability, "check", ["it"]),
    ]).toEqual([bonus, 0, 0, 0, 0]);
  });
});

const skillGain = (carried, skill) => sum(skillTerms(loaded(carried), skill)) - sum(skillTerms(loaded([]), skill));

describe("food and equipment", () => {
  const wounded = { hp: { value: 1, max: 30 } };
  const left = (arena, id = "it") => arena.items("a", id).reduce((count, { quantity }) => count + quantity, 0);
  const pass = (arena, action) => arena.play({ action, actor: "party" });

  test("each meal point is one night's ration", async () => {
    const arena = new Arena({ a: bearer(food({ yummy: 3 }), wounded) }, { place: "exploring", seed: 1 });
    const nights = [];
    for (let night = 0; night < 4; night++) {
      arena.actors.a.hp.value = 1;
      await pass(arena, "camp");
      nights.push([arena.hp("a") > 1, left(arena)]);
    }
    expect(nights).toEqual([
      [true, 1],
      [true, 1],
      [true, 0],
      [false, 0],
    ]);
  });

  test.each([
    [0, 3],
    [2, 17],
  ])("food with Preserved %i spoils after %i days, and then feeds nobody", async (preserved, days) => {
    const arena = new Arena({ a: bearer(food({ yummy: 1, preserved }), wounded) }, { place: "exploring", seed: 1 });
    for (let day = 0; day < days; day++) await pass(arena, "travelTurn");
    expect(arena.items("a", "it")[0].broken).toBe(false);
    await pass(arena, "travelTurn");
    expect(arena.items("a", "it")[0].broken).toBe(true);
    await pass(arena, "camp");
    expect(arena.hp("a")).toBe(1);
  });

  test("ambrosia heals 20 and is used up, unless it has spoiled", async () => {
    const eat = async (broken) => {
      const arena = new Arena({ a: bearer(item("ambrosia", { broken }), wounded) });
      return [(await arena.use("a", "ambrosia", "a")).refused, arena.hp("a"), left(arena, "ambrosia")];
    };
    expect([await eat(false), await eat(true)]).toEqual([
      [undefined, 21, 0],
      ["Refuse.Ruined", 1, 1],
    ]);
  });

  test.each([
    [1, 0],
    [0, 1],
  ])("Cure ends one named condition, and Consumable %i leaves %i", async (consumable, count) => {
    const arena = new Arena({
      a: bearer(tool({ cure: 1, consumable }, { cures: "bleeding" }), {
        effects: [effect("bleeding"), effect("poisoned")],
      }),
    });
    await arena.use("a", "it", "a");
    expect([arena.conditions("a"), left(arena)]).toEqual([["poisoned"], count]);
  });

  test("every 12 of Space carries one more item", () => {
    expect([11, 12, 27].map((space) => sum(capacityTerms(loaded(tool({ space })))))).toEqual([10, 11, 12]);
  });

  test("Rope helps a climb, and a skill's Talent always counts", () => {
    expect([
      skillGain(tool({ rope: 1 }), "climb"),
      skillGain(tool({ talent: 2 }, { talent: "listen" }), "listen"),
    ]).toEqual([1, 2]);
  });

  test.each([
    ["heat", [2, 0]],
    ["cold", [0, 2]],
  ])("Weather helps saves against %s", async (weather, bonuses) => {
    for (const make of [tool, armour]) {
      const carried = make({ weather: 2 }, { weather });
      expect([await help(carried, "con", "save", ["fire"]), await help(carried, "con", "save", ["ice"])]).toEqual(
        bonuses,
      );
    }
  });
});

describe("Armour counts", () => {
  const [turban, cuirass, shield] = ["turban", "cuirass", "tower-shield"].map((slug) => item(slug));

  test("while it is off, armour and shields do nothing", () => {
    const wearer = loaded([cuirass, shield], { abilities: { dex: 5 } }, {});
    expect([sum(armourTerms(wearer)), abilityTerm(wearer, "dex").value]).toEqual([10, 5]);
    expect(skillTerms(wearer, "stealth")).toEqual(skillTerms(loaded([], { abilities: { dex: 5 } }, {}), "stealth"));
  });

  test("AC is the class's and half the total defense, at most +4", () => {
    const outfits = [[], [turban], [cuirass], [shield], [turban, shield], [cuirass, turban], [cuirass, turban, shield]];
    expect(outfits.map((items) => ac(items))).toEqual([10, 11, 13, 11, 12, 14, 14]);
    expect(ac(turban, { ac: 13 })).toBe(14);
  });

  test("one piece counts in each place, if it is worn and whole", () => {
    expect(
      [[cuirass, armour({ deflection: 2 })], { ...cuirass, worn: false }, { ...cuirass, broken: true }].map((items) =>
        ac(items),
      ),
    ).toEqual([13, 10, 10]);
  });

  test("a shield counts unless a two-handed weapon is in hand, and a deflecting weapon only in hand", () => {
    const parrying = blade({ deflection: 2 }, { id: "parrying" });
    const outfits = [[blade(), shield], [blade({}, { size: "large" }), shield], [parrying], [blade(), parrying]];
    expect(outfits.map((items) => ac(items))).toEqual([11, 10, 11, 10]);
  });

  test("Cumber caps DEX at 8 less its rank", () => {
    expect(
      [1, 2, 3].map((dex) => abilityTerm(loaded(armour({ cumber: 6 }), { abilities: { dex } }), "dex").value),
    ).toEqual([1, 2, 2]);
  });

  test("Hinder takes 1 from climbing and stealth", () => {
    expect(["climb", "stealth", "listen"].map((skill) => skillGain(armour({ hinder: 1 }), skill))).toEqual([-1, -1, 0]);
  });

  test.each([
    ["padded", [3, 4, 4]],
    ["curved", [4, 3, 4]],
    ["plated", [4, 4, 3]],
  ])("%s takes 1 off its own kind of damage", (quality, amounts) => {
    const taken = (edge) =>
      damageTaken(loaded(armour({ [quality]: 1 })), { parts: [{ amount: 4, type: "physical", edges: [edge] }] }).amount;
    expect(["bludgeoning", "piercing", "slashing"].map(taken)).toEqual(amounts);
  });

  test("a cuirass guards against all three kinds, so it takes 1 off an ordinary bite", async () => {
    const arena = fight({ a: bearer(cuirass), m: monster() }, { rules });
    await arena.use("m", "bite", "a", [19, 4]);
    expect(arena.hp("a")).toBe(27);
  });

  test("Cover takes the whole turn, and gives total cover until the next", async () => {
    const arena = fight({ a: bearer(shield), m: monster() }, { rules });
    await arena.optional("takeCover", "a");
    expect((await arena.use("m", "bite", "a", [19, 4])).refused).toBe("Refuse.Sheltered");
    expect(arena.actors.a.fight.usedThisRound.toSorted()).toEqual(["action", "move"]);
    await arena.endRound();
    await arena.tick({ moment: "turnStart", who: "a", round: 2 });
    expect(arena.conditions("a")).toEqual([]);
  });

  test("taking cover needs the rule set, a fight and the quality", async () => {
    const refusal = async (arena) => (await arena.optional("takeCover", "a")).refused;
    expect(await refusal(duel(shield))).toBeDefined();
    expect(await refusal(new Arena({ a: bearer(shield) }, { rules }))).toBe("Refuse.NoCombat");
    expect(await refusal(fight({ a: bearer(blade()) }, { rules }))).toBe("Armour.NoCover");
  });
});

test("Deflection counts on a natural weapon, which takes no hand", () => {
  const claws = (qualities) => blade(qualities, { class: "natural" });
  expect(ac(claws({ deflection: 2 }))).toBeGreaterThan(ac(claws({})));
});
