import { describe, expect, test } from "vitest";
import { initiativeTerms, sitsOut } from "../../../src/rules/combat/order.ts";
import { armourTerms, modifierTerms } from "../../../src/rules/creatures/modifiers.ts";
import { sum } from "../../../src/rules/dice/terms.ts";
import { Draft } from "../../../src/rules/engine/draft.ts";
import { rulesWith } from "../../../src/variants/index.ts";
import { AWARDS, teamLevel } from "../../../src/variants/teamwork/team.ts";
import { Arena, effect, hero, mage, monster, natural, retainer, withFight } from "../support/arena.js";
import { under } from "../support/content.js";

const rules = await rulesWith(["formations", "teamwork"]);
const member = (more) =>
  hero(null, { items: [natural("bite"), natural("spit", { properties: ["natural", "ranged"] })], ...more });

function team(actors, { round = 0, seed, ...state } = {}) {
  const arena = new Arena(actors, { rules, round, seed });
  arena.actors.party.variants.teamwork = {
    xp: 0,
    points: 5,
    feats: [],
    cheatedIn: null,
    headquarters: "",
    discount: 0,
    ...state,
  };
  return arena;
}
const battle = (actors, state) =>
  team({ a: member(), b: member(), m: monster({ hp: 99 }), ...actors }, { round: 1, ...state });
const points = (arena) => arena.actors.party.variants.teamwork.points;
const gm = (arena, action, order, dice) => arena.play({ action, actor: "party", ...order }, dice);
const ac = (arena, id) => sum(armourTerms(arena.world.load(id)));
/** How much better than usual a member attacks. */
const toHit = async (arena, id, weapon = "bite") =>
  (await arena.use(id, weapon, "m", [15, 1])).rolls[0].total - 15 - BASE;
const check = async (arena, ability, more) =>
  (await arena.play({ action: "check", actor: "a", ability, kind: "check", ...more }, [10])).rolls[0].total;
const BASE = (await battle().use("a", "bite", "m", [15, 1])).rolls[0].total - 15;

describe("the Team", () => {
  test("awards run from 0 to 5,000, and go to the Team alone", async () => {
    expect(Object.values(AWARDS)).toEqual([0, 5, 50, 100, 500, 800, 1000, 5000]);
    const arena = team({ a: member() });
    await arena.optional("awardTeam", "party", { xp: AWARDS.tough });
    expect([arena.actors.party.variants.teamwork.xp, arena.actors.party.xp, arena.actors.a.xp]).toEqual([100, 0, 0]);
    for (const xp of [-1, 0.5])
      expect((await arena.optional("awardTeam", "party", { xp })).refused).toBe("Refuse.BadAmount");
  });

  test("level N needs 250 × N × (N − 1) XP", () => {
    expect([0, 499, 500, 1499, 1500, 2999, 3000, 22499, 22500].map((xp) => teamLevel({ xp }))).toEqual([
      1, 1, 2, 2, 3, 3, 4, 9, 10,
    ]);
  });

  test("each level gained gives one feat", async () => {
    const arena = team({});
    const choose = async (feat) => (await arena.optional("chooseFeat", "party", { feat })).refused;
    expect(await choose("weRule")).toBe("Refuse.NoFeatOwed");
    await arena.optional("awardTeam", "party", { xp: 1500 });
    const refusals = [];
    for (const feat of ["weRule", "weRule", "flight", "unionized", "cheatDeath"]) refusals.push(await choose(feat));
    expect(refusals).toEqual([undefined, "Refuse.Duplicate", "Refuse.Unknown", undefined, "Refuse.NoFeatOwed"]);
    expect(arena.actors.party.variants.teamwork.feats).toEqual(["weRule", "unionized"]);
  });

  test.each([0, 9])("%i points become 5 at the start of a session, and the GM may award more", async (left) => {
    const arena = team({}, { points: left });
    await gm(arena, "startSession");
    expect(points(arena)).toBe(5);
    await arena.optional("awardTeam", "party", { points: 2 });
    expect(points(arena)).toBe(7);
  });

  test("nothing is bought without points", async () => {
    expect((await battle({}, { points: 0 }).optional("callTeamworkAttack", "a")).refused).toBe("Refuse.NoTeamPoints");
  });
});

describe("a teamwork attack", () => {
  test("costs 1 point and no action, and doubles the hits of those who join", async () => {
    const arena = battle({ c: member() });
    const { offers } = await arena.optional("callTeamworkAttack", "a");
    expect(offers.map(({ request }) => request.actor)).toEqual(["b", "c"]);
    await arena.take(offers[0]);
    expect([points(arena), arena.actors.a.fight.usedThisRound]).toEqual([4, []]);
    for (const id of ["a", "b", "c"]) await arena.use(id, "bite", "m", [15, 3]);
    expect(arena.hp("m")).toBe(99 - 6 - 6 - 3);
  });

  test("those who join act at once, and lose their turn in the next round only", async () => {
    const arena = battle({ c: member() });
    const idle = () => ["a", "b", "c"].filter((id) => sitsOut(arena.actors[id], arena.world.combat.round));
    await arena.take((await arena.optional("callTeamworkAttack", "a")).offers[0]);
    await arena.use("b", "bite", "m", [6]);
    expect(idle()).toEqual(["b"]);
    await arena.endRound();
    expect(idle()).toEqual(["a", "b"]);
    expect((await arena.use("a", "bite", "m")).refused).toBe("Refuse.Unable");
    await arena.endRound();
    expect(idle()).toEqual([]);
    expect((await arena.use("a", "bite", "m", [15, 3])).rows).toEqual(["m Row.Hit 3"]);
  });

  test("whoever has acted can neither call nor join it", async () => {
    const arena = battle();
    await arena.use("b", "bite", "m", [6]);
    expect((await arena.optional("callTeamworkAttack", "b")).refused).toBe("Refuse.AlreadyActed");
    expect((await arena.optional("callTeamworkAttack", "a")).offers).toEqual([]);
  });

  test("spell hits are doubled", async () => {
    const arena = battle({ a: mage("black-mage", ["blaze"]) }, { seed: 1 });
    await arena.optional("callTeamworkAttack", "a");
    const { rolls } = await arena.use("a", "blaze", "m", [15]);
    expect(arena.hp("m")).toBe(99 - 2 * rolls[1].total);
  });

  test.each([
    ["Riposte", ["wooden-sword"]],
    ["Countered", ["wooden-sword", "counterattack"]],
  ])("striking back is not doubled (%s)", async (row, items) => {
    const arena = battle({ a: hero("red-mage", { items, ...under("formations", { slot: 0 }) }) });
    await arena.optional("callTeamworkAttack", "a");
    expect((await arena.use("m", "bite", "a", [1, 3])).rows).toEqual(["a Row.Miss", `m Row.${row} 3`]);
  });
});

describe("a teamwork assist", () => {
  test.each([
    [1, "party Team.AllSucceed", "concealed"],
    [2, "party Team.AllFail", "range"],
  ])("for 1 point, one member's roll of %i counts for all", async (face, row, position) => {
    const arena = team({ a: member(), b: member() });
    expect((await arena.optional("assist", "a", { skill: "stealth" }, [face])).rows).toContain(row);
    expect([points(arena), arena.actors.b.fight.position]).toEqual([4, position]);
  });

  test("it is not for attacks or spells", async () => {
    const arena = battle();
    for (const skill of ["attack", "spell"])
      expect((await arena.optional("assist", "a", { skill })).refused).toBe("Refuse.Unknown");
    expect(points(arena)).toBe(5);
  });
});

describe("tactical formations", () => {
  const form = (arena, tactic) => arena.optional("formUp", "party", { tactic });

  test("Box and Wedge cost 1 point each, and last until another is chosen or the combat ends", async () => {
    const arena = battle();
    await form(arena, "box");
    await arena.endRound();
    expect([ac(arena, "a"), await toHit(arena, "b"), ac(arena, "m"), points(arena)]).toEqual([11, -1, 10, 4]);
    await form(arena, "wedge");
    expect([ac(arena, "a"), await toHit(arena, "b"), points(arena)]).toEqual([9, 1, 3]);
    await arena.endFight();
    expect(ac(arena, "a")).toBe(10);
  });

  test("Circle gives +2 in melee only, and takes away both sides' cover while it lasts", async () => {
    const arena = battle({
      a: member({ ...under("formations", { slot: 1 }) }),
      b: member({ ...under("formations", { slot: 4 }) }),
      c: member(),
      x: monster({ ...under("formations", { slot: 1 }) }),
      m: monster({ ...under("formations", { slot: 4 }) }),
    });
    await form(arena, "circle");
    expect([await toHit(arena, "a"), await toHit(arena, "b", "spit")]).toEqual([2, 0]);
    expect((await arena.use("m", "bite", "b", [6])).rows).toEqual(["b Row.Miss"]);
    await form(arena, "box");
    expect((await arena.use("a", "bite", "m")).refused).toBe("Refuse.Covered");
  });

  test("Circle needs more standing members than foes", async () => {
    const arena = battle({ c: member({ effects: [effect("unconscious")] }), x: monster() });
    expect([(await form(arena, "circle")).refused, points(arena)]).toEqual(["Refuse.Outnumbered", 5]);
  });
});

describe("feats", () => {
  const fallen = (condition = "dead") => member({ hp: { value: 0, max: 10 }, effects: [effect(condition)] });

  test.each([
    ["buyHeadquarters", { name: "Keep", price: 0 }],
    ["treasureHoard", { name: "m", loot: { coins: "1" } }],
    ["gloryOfBattle", {}],
    ["emergencyRetreat", {}],
    ["fearsomeRoster", { targets: ["m"] }],
  ])("%s needs its feat", async (name, order) => {
    expect((await battle().optional(name, "party", order)).refused).toBe("Refuse.NoFeat");
  });

  test("We Rule halves one holding; to move the discount, give it up or pay the rest", async () => {
    const arena = team({}, { feats: ["weRule"] });
    arena.actors.party.gold = 1000;
    const purse = [];
    for (const order of [
      { name: "Hut", price: 100 },
      { name: "Inn", price: 400, keepOld: true },
      { name: "Keep", price: 600 },
    ]) {
      await arena.optional("buyHeadquarters", "party", order);
      purse.push(arena.actors.party.gold);
    }
    expect([purse, arena.actors.party.variants.teamwork.headquarters, points(arena)]).toEqual([
      [950, 700, 400],
      "Keep",
      5,
    ]);
  });

  test("Treasure Hoard rolls one defeated foe's loot again for 1 point", async () => {
    const m = monster({ loot: { coins: "1d6", table: "", chance: 0 }, effects: [effect("dead")] });
    const arena = team({ a: member(), m }, { feats: ["treasureHoard"] });
    const { offers } = await gm(arena, "victory", { claims: arena.claims("m") }, [4]);
    await arena.take(
      offers.find(({ group }) => group === "hoard"),
      [5],
    );
    expect([arena.actors.party.gold, points(arena)]).toEqual([9, 4]);
  });

  test("Rumor Research adds 1 to ticked INT and CHA checks", async () => {
    const arena = team({ a: member() }, { feats: ["rumorResearch"] });
    const plain = await check(arena, "int");
    const ticked = { against: ["rumorResearch"] };
    const bonuses = [];
    for (const ability of ["int", "cha", "str"]) bonuses.push((await check(arena, ability, ticked)) - plain);
    expect(bonuses).toEqual([1, 1, 0]);
    expect(await check(arena, "int", { ...ticked, kind: "save" })).toBe(plain);
    expect(await check(team({ a: member() }), "int", ticked)).toBe(plain);
  });

  test("Rumor Research adds 1 to searching", async () => {
    const arena = team({ a: member() }, { feats: ["rumorResearch"] });
    const finds = async (face) =>
      (await arena.play({ action: "skill", actor: "a", skill: "search" }, [face])).rolls[0].success;
    expect([await finds(2), await finds(3)]).toEqual([true, false]);
  });

  test("Cheat Death leaves this combat's fallen with 1 HP, and ends the combat", async () => {
    const arena = battle(
      { a: fallen(), b: fallen("unconscious"), c: withFight(fallen(), { longDead: true }) },
      { feats: ["cheatDeath"] },
    );
    const { steps } = await arena.optional("cheatDeath", "party");
    expect(
      ["a", "b", "c"].map((id) => [arena.hp(id), arena.conditions(id).filter((name) => name !== "prone")]),
    ).toEqual([
      [1, []],
      [1, []],
      [0, ["dead"]],
    ]);
    expect([points(arena), steps.at(-1).change.kind]).toEqual([4, "closeCombat"]);
  });

  test("Cheat Death needs everyone down, and works once a session", async () => {
    const feats = ["cheatDeath"];
    expect((await battle({ a: fallen() }, { feats }).optional("cheatDeath", "party")).refused).toBe(
      "Refuse.StillStanding",
    );
    const arena = battle({ a: fallen(), b: fallen() }, { feats });
    const { a, b } = arena.actors;
    await arena.optional("cheatDeath", "party");
    Object.assign(arena.actors, { a, b });
    expect((await arena.optional("cheatDeath", "party")).refused).toBe("Refuse.OncePerSession");
    await gm(arena, "startSession");
    await arena.optional("cheatDeath", "party");
    expect(arena.hp("a")).toBe(1);
  });

  test("Glory of Battle adds 2 in teamwork attacks only, for the whole combat", async () => {
    const arena = battle({}, { feats: ["gloryOfBattle"] });
    await arena.optional("callTeamworkAttack", "a");
    await arena.optional("gloryOfBattle", "party");
    expect([await toHit(arena, "a"), await toHit(arena, "b"), points(arena)]).toEqual([2, 0, 3]);
    await arena.endRound();
    await arena.optional("callTeamworkAttack", "b");
    expect(await toHit(arena, "b")).toBe(2);
    await arena.endFight();
    expect(arena.actors.b.fight.marks.teamwork).toEqual({ joinedIn: null, ledIn: null, glory: false, tactic: "" });
  });

  test("Emergency Retreat ends the combat for 1 point, with no roll", async () => {
    const arena = battle({}, { feats: ["emergencyRetreat"] });
    const { rows, steps } = await arena.optional("emergencyRetreat", "party");
    expect([rows, steps.at(-1).change.kind, points(arena)]).toEqual([["party Team.Escapes"], "closeCombat", 4]);
  });

  test("Unionized gives members +1 to craft", () => {
    const arena = team({ a: member(), m: monster() }, { feats: ["unionized"] });
    expect(["a", "m"].map((id) => sum(modifierTerms(arena.world.load(id), "craft")))).toEqual([1, 0]);
  });

  test.each([
    [["circleWagons"], ["camp"], false],
    [["circleWagons"], ["camp", "travelTurn"], true],
    [[], ["camp"], true],
  ])("Circle Wagons: with %j, after %j, surprise is %s", async (feats, times, surprised) => {
    const arena = team({ a: member(), m: monster() }, { feats, seed: 1 });
    for (const time of times) await gm(arena, time);
    arena.world.combat = { id: "fight", round: 1, fighters: ["a", "m"] };
    for (const side of ["party", "foe"]) await gm(arena, "surprise", { side, certain: true });
    expect(["a", "m"].map((id) => arena.conditions(id).includes("surprised"))).toEqual([surprised, true]);
  });

  test.each([
    [["slumberParty"], 240, 0.5],
    [[], 480, 1],
  ])("Slumber Party: with %j a night is %i minutes, with %d of its encounter checks", async (feats, minutes, share) => {
    const arena = team({ a: member() }, { feats, seed: 1 });
    const { clock } = arena.actors.party;
    await gm(arena, "camp");
    expect([arena.actors.party.clock - clock, rules.restShare(new Draft(arena.world, {}))]).toEqual([minutes, share]);
  });

  test("Fearsome Roster costs 1 a foe, who flees at 10 per member + twice its hit dice", async () => {
    const arena = battle(
      {
        a: member({ level: 1, abilities: { cha: 2 } }),
        b: member({ level: 1 }),
        m: monster({ level: 2 }),
        x: monster({ level: 3 }),
      },
      { feats: ["fearsomeRoster"] },
    );
    const { rolls } = await arena.optional("fearsomeRoster", "party", { targets: ["m", "x"] }, [10, 10]);
    expect(rolls.map(({ total }) => total)).toEqual([13, 11]);
    expect([arena.conditions("m"), arena.conditions("x"), points(arena)]).toEqual([["fled"], [], 3]);
  });

  test("Fearsome Roster charges once for a foe named twice, and fails one short", async () => {
    const arena = battle({ a: member({ level: 1 }), b: member({ level: 1 }) }, { feats: ["fearsomeRoster"] });
    await arena.optional("fearsomeRoster", "party", { targets: ["m", "m"] }, [10, 9]);
    expect([arena.conditions("m"), points(arena)]).toEqual([[], 4]);
  });
});

describe("roles", () => {
  test("player characters have one each, no two alike", async () => {
    const arena = team({ a: member(), b: member(), r: retainer("a") });
    const choose = async (id, role) => (await arena.optional("chooseRole", id, { role })).refused;
    await choose("a", "ace");
    expect([await choose("b", "ace"), await choose("r", "wall"), await choose("b", "king")]).toEqual([
      "Refuse.RoleTaken",
      "Refuse.NotCharacter",
      "Refuse.Unknown",
    ]);
    await choose("a", "wall");
    await choose("b", "ace");
    expect([arena.actors.a.variants.teamwork.role, arena.actors.b.variants.teamwork.role]).toEqual(["wall", "ace"]);
  });

  test("they never change during a battle", async () => {
    expect((await battle().optional("chooseRole", "a", { role: "ace" })).refused).toBe("Refuse.InCombat");
  });

  test.each([
    ["ace", "attack rolls", (arena) => toHit(arena, "a")],
    ["cannonball", "initiative", (arena) => sum(initiativeTerms(arena.world.load("a")))],
    ["mediator", "CHA checks", (arena) => check(arena, "cha")],
    [
      "mediator",
      "reaction rolls",
      async (arena) => (await gm(arena, "reaction", { speaker: "a", targets: [] }, [3, 3])).rolls[0].total,
    ],
    ["striker", "weapon damage", async (arena) => (await arena.use("a", "bite", "m", [15, 3])).rolls[1].total],
    ["wall", "AC", (arena) => ac(arena, "a")],
  ])("the %s adds 2 to %s", async (role, _what, measure) => {
    expect((await measure(battle({ a: member({ ...under("teamwork", { role }) }) }))) - (await measure(battle()))).toBe(
      2,
    );
  });

  test("the medic adds 2 to healing rolls", async () => {
    const healed = async (role) => {
      const arena = team({
        a: mage("white-mage", ["cure"], { ...under("teamwork", { role }) }),
        b: member({ hp: { value: 1, max: 30 } }),
      });
      await arena.use("a", "cure", "b", [4]);
      return arena.hp("b");
    };
    expect((await healed("medic")) - (await healed(""))).toBe(2);
  });

  test("the scout walks as far as others run", async () => {
    const arena = battle({ a: member({ ...under("teamwork", { role: "scout" }) }) });
    await arena.optional("march", "a", { by: 2 });
    expect(["a", "b"].map((id) => arena.actors[id].fight.usedThisRound)).toEqual([["move"], ["move", "action"]]);
  });
});

test("one whose chance to act in a teamwork attack has passed doesn't lose the next round too", async () => {
  const arena = team({ sela: member(), wolf: monster({ hp: 99 }), bram: member() }, { round: 1, seed: 1 });
  const { offers } = await arena.optional("callTeamworkAttack", "bram");
  await arena.take(offers[0]);
  await arena.use("bram", "bite", "wolf");
  await arena.tick({ moment: "turnEnd", who: "bram" });
  await arena.endRound();
  expect(["sela", "bram"].map((id) => sitsOut(arena.actors[id], 2))).toEqual([false, true]);
});

test("one who waited for a leader who then fell doesn't lose the next round too", async () => {
  const arena = team({ sela: member(), wolf: monster({ hp: 99 }), bram: member() }, { round: 1, seed: 1 });
  const { offers } = await arena.optional("callTeamworkAttack", "bram");
  await arena.take(offers[0]);
  await arena.tick({ moment: "turnEnd", who: "sela" });
  arena.actors.bram.effects.push(effect("dead"));
  await arena.tick({ moment: "turnEnd", who: "wolf" });
  await arena.endRound();
  expect(sitsOut(arena.actors.sela, 2)).toBe(false);
});
