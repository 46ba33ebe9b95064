import { describe, expect, test } from "vitest";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, engaged, hero, mage, monster, natural } from "../support/arena.js";
import { item, slugsOf } from "../support/content.js";

const rules = await rulesWith(["fudgeMagic"]);

/** The scripted faces of 4dF that add up to this. */
const dF = (total) => [0, 1, 2, 3].map((place) => 2 + (place < Math.abs(total) ? Math.sign(total) : 0));
const pool = (value, max = 4) => ({ value, max, temp: 0 });
const caster = (className) => (crystals, more) =>
  mage(className, crystals, { mana: pool(4), hp: 30, gold: 200, ...more });
const [wizard, redMage] = [caster("black-mage"), caster("red-mage")];
const priest = (crystals, more) => caster("white-mage")(crystals, { mana: pool(0, 0), ...more });
const town = (a, others) => new Arena({ a, ...others }, { rules });
const battle = (a, others) =>
  new Arena({ a, b: hero(null, { hp: 30 }), m: monster({ hp: 30 }), ...others }, { rules, round: 1 });
const tally = (arena) => arena.actors.a.tally ?? 0;
const inForm = (arena, form) => arena.actors.a.items.filter((carried) => carried.form === form);
const tookHold = (arena) => arena.actors.a.effects.some(({ modifiers }) => modifiers.length > 0);
const names = (items) => items.map(({ identifier }) => identifier).sort();
const formulas = ({ rolls }) => rolls.map(({ formula }) => formula);
const pass = (arena, action) => arena.play({ action, actor: "party" });

describe("casting", () => {
  test.each([
    ["black-mage", "blaze", { int: 1, wis: 3 }, 3],
    ["black-mage", "blaze", { int: 2 }, 4],
    ["black-mage", "blaze", { int: 3 }, 4],
    ["white-mage", "gust", { int: 3, wis: 1 }, 3],
    ["white-mage", "gust", { wis: 2 }, 4],
  ])("a level 3 %s casts %s with %o at 4dF + %i − its level", async (className, spell, abilities, skill) => {
    const arena = battle(caster(className)([spell], { level: 3, abilities }));
    const { rolls } = await arena.use("a", spell, "m", dF(-3));
    expect([rolls[0].formula, rolls[0].total]).toEqual(["4d3", -3 + skill - 1]);
  });

  test("black magic is arcane, white is divine, and a red mage has both", async () => {
    const arena = town(redMage(["fade", "find"]));
    await arena.use("a", "fade", [], dF(2));
    expect([arena.mana("a"), tally(arena)]).toEqual([2, 0]);
    await arena.use("a", "find", [], dF(2));
    expect([arena.mana("a"), tally(arena)]).toEqual([2, 1]);
    expect((await town(wizard(["find"])).use("a", "find", [], dF(2))).refused).toBe("Refuse.WrongSchool");
    expect((await town(priest(["fade"])).use("a", "fade", [], dF(2))).refused).toBe("Refuse.WrongSchool");
  });

  test("a cantrip is level 0 but costs 1", async () => {
    const arena = town(redMage([item("fade", { mana: 0 }), item("find", { mana: 0 })]));
    expect((await arena.use("a", "fade", [], dF(0))).rolls[0].total).toBe(1);
    await arena.use("a", "find", [], dF(0));
    expect([arena.mana("a"), tally(arena)]).toEqual([3, 1]);
  });

  test("every spell needs 1 or more, and a failure costs as much and does nothing", async () => {
    const arena = town(redMage(["fade", "cure"], { hp: { value: 1, max: 9 } }));
    await arena.use("a", "fade", [], dF(1));
    await arena.use("a", "cure", "a", dF(0));
    expect([arena.conditions("a"), arena.hp("a"), arena.mana("a"), tally(arena)]).toEqual([[], 1, 2, 1]);
    await arena.use("a", "fade", [], dF(2));
    expect(arena.conditions("a")).toEqual(["invisible"]);
  });

  test("the degree adds to damage in place of INT, and there is no spell check", async () => {
    const arena = battle(wizard(["blaze"], { abilities: { int: 1 } }));
    expect(formulas(await arena.use("a", "blaze", "m", [...dF(3), 2, 3, 1]))).toEqual(["4d3", "2d6", "1d20"]);
    expect(arena.hp("m")).toBe(30 - 8);
  });

  test.each([
    [17, 22],
    [18, 26],
  ])("a WIS save of %i against 15 + a degree of 3 leaves %i HP: resisting is a miss", async (save, hp) => {
    const arena = battle(wizard(["blaze"]), { m: hero(null, { side: "foe", hp: 30, abilities: { wis: 2 } }) });
    const { rolls } = await arena.use("a", "blaze", "m", [...dF(3), 2, 3, save - 3]);
    expect([rolls[2].roller, rolls[2].total, arena.hp("m")]).toEqual(["m", save, hp]);
  });

  test("a chain keeps its d20 checks", async () => {
    const arena = battle(wizard(["shock"]), { m: engaged(monster()), n: engaged(monster()) });
    const { rolls } = await arena.use("a", "shock", "m", [...dF(1), 19, 4, 1]);
    expect(rolls.filter(({ formula }) => formula === "1d20").map(({ roller }) => roller)).toEqual(["a", "a"]);
    expect(arena.hp("m")).toBe(15);
  });

  test("Absorb keeps its d20 check", async () => {
    const arena = battle(priest(["absorb"]), { m: monster({ items: ["blaze"] }) });
    await arena.use("a", "absorb", []);
    expect((await arena.use("m", "blaze", "b", [15, 3, 3, 10, 20])).rolls.at(-1)).toMatchObject({ formula: "1d20" });
    expect([arena.hp("b"), tally(arena)]).toEqual([30, 1]);
  });

  test("Barrier keeps its d20 check", async () => {
    const m = monster({ items: [natural("spit", { properties: ["natural", "ranged"] })] });
    const arena = battle(priest(["barrier"]), { m });
    await arena.use("a", "barrier", "b", dF(1));
    expect(formulas(await arena.use("m", "spit", "b", [12, 20]))).toEqual(["1d20", "1d20"]);
    expect(arena.hp("b")).toBe(30);
  });

  test("monsters keep the d20 spell check", async () => {
    const arena = battle(wizard([]), { m: monster({ items: ["blaze"] }), n: monster({ side: "party" }) });
    expect(formulas(await arena.use("m", "blaze", "n", [19, 3, 3]))).toEqual(["1d20", "2d6"]);
  });
});

describe("arcane magic", () => {
  test("the pool is CON + 4 at any level, and a priest has none", () => {
    const more = { level: 5, abilities: { con: 2, int: 3, wis: 3 } };
    expect([wizard, redMage, priest].map((make) => rules.magic.maxMana(make([], more)))).toEqual([6, 6, 0]);
  });

  test("any dungeon turn fills the pool, but a round doesn't", async () => {
    const arena = battle(wizard([], { mana: pool(0) }));
    await arena.endRound();
    expect(arena.mana("a")).toBe(0);
    await arena.endFight();
    await pass(arena, "dungeonTurn");
    expect(arena.mana("a")).toBe(4);
  });

  test("a natural −4 is a disaster at 4dF + the cost, even if the spell works", async () => {
    const arena = town(wizard(["fade"], { level: 7 }));
    expect((await arena.use("a", "fade", [], [...dF(-4), ...dF(-1)])).rows).toContain("a Fudge.disaster.1");
    expect(arena.conditions("a")).toContain("invisible");
  });

  test("a natural −3 is no disaster, nor is a priest's −4", async () => {
    expect(formulas(await town(wizard(["fade"])).use("a", "fade", [], dF(-3)))).toEqual(["4d3"]);
    expect(formulas(await town(priest(["find"])).use("a", "find", [], dF(-4)))).toEqual(["4d3"]);
  });

  test("overspending is a disaster at 4dF + the deficit, but emptying the pool is not", async () => {
    const arena = battle(wizard(["ruin"], { mana: pool(1) }));
    expect((await arena.use("a", "ruin", "m", [...dF(0), ...dF(0)])).rows).toContain("a Fudge.disaster.2");
    expect(arena.mana("a")).toBe(0);
    expect(formulas(await battle(wizard(["ruin"], { mana: pool(3) })).use("a", "ruin", "m", dF(0)))).toEqual(["4d3"]);
  });

  test("a new book has pages for the black crystals, set or loose, and is begun once", async () => {
    const arena = town(redMage(["blaze"], { items: ["fade", "cure"] }));
    const begin = () => arena.optional("beginBook", "a", { book: item("spellbook") });
    await begin();
    expect([arena.items("a", "spellbook").length, names(inForm(arena, "page"))]).toEqual([1, ["blaze", "fade"]]);
    expect((await begin()).refused).toBe("Refuse.Duplicate");
    await arena.play({ action: "give", actor: "a", item: arena.items("a", "spellbook")[0].id, to: "party" });
    await begin();
    expect([arena.items("a", "spellbook").length, names(inForm(arena, "page"))]).toEqual([1, ["blaze", "fade"]]);
  });

  test("a page is cast again and again without memorising, but only with the book", async () => {
    const arena = town(wizard([], { items: ["spellbook", item("fade", { form: "page" })] }));
    for (const mana of [2, 0]) {
      await arena.use("a", "fade", [], dF(2));
      expect(arena.mana("a")).toBe(mana);
    }
    const bookless = town(wizard([], { items: [item("fade", { form: "page" })] }));
    expect((await bookless.use("a", "fade", [], dF(2))).refused).toBe("Fudge.NoBook");
  });

  test("scribing reaches as far as Thaumatology, and costs what a copy does", async () => {
    const b = hero(null, { items: ["fade", "ruin", "cure"] });
    const arena = town(wizard([], { abilities: { int: 2 }, items: ["spellbook"] }), { b });
    for (const spell of ["ruin", "cure", "blaze"])
      expect((await arena.optional("scribe", "a", { spell })).refused).toBe("Fudge.CannotScribe");
    await arena.optional("scribe", "a", { spell: "fade" });
    expect([names(inForm(arena, "page")), arena.actors.a.gold, arena.actors.a.busy]).toEqual([["fade"], 100, true]);
    expect((await town(wizard([], { level: 2 }), { b }).optional("scribe", "a", { spell: "fade" })).refused).toBe(
      "Fudge.NoBook",
    );
  });
});

describe("divine magic", () => {
  test("the tally starts at 0, and each spell adds its cost", async () => {
    const arena = town(priest(["find", "link"], { level: 2 }));
    await arena.use("a", "find", [], dF(1));
    await arena.use("a", "link", [], dF(1));
    expect(tally(arena)).toBe(3);
  });

  test("a spell above Religious Ritual is refused", async () => {
    expect((await town(priest(["link"])).use("a", "link", [], dF(4))).refused).toBe("Fudge.Beyond");
  });

  test("learning prayers gives every white spell within the skill, once", async () => {
    const spells = slugsOf("crystal").map((slug) => item(slug));
    const arena = town(priest([], { abilities: { wis: 2 } }));
    await arena.optional("learnPrayers", "a", { spells });
    const prayers = inForm(arena, "prayer");
    expect(names(prayers)).toEqual(names(spells.filter(({ school, mana }) => school === "white" && mana <= 2)));
    await arena.use("a", arena.items("a", "find")[0].id, [], dF(1));
    expect([tally(arena), inForm(arena, "prayer").length]).toEqual([1, prayers.length]);
    for (const asker of [arena, town(wizard([]))])
      expect((await asker.optional("learnPrayers", "a", { spells })).refused).toBe("Fudge.NoNewPrayers");
  });

  test("each spell that leaves the tally above 20 is a violation at 4dF + the excess", async () => {
    const arena = town(priest(["find"], { tally: 19 }));
    expect(formulas(await arena.use("a", "find", [], dF(1)))).toEqual(["4d3"]);
    for (const excess of [1, 2])
      expect((await arena.use("a", "find", [], [...dF(1), ...dF(-3)])).rolls[1].total).toBe(excess - 3);
  });

  test("prayer takes off 4 once a day, never below 0", async () => {
    const arena = town(priest([], { tally: 6 }));
    await arena.optional("pray", "a");
    expect([(await arena.optional("pray", "a")).refused, tally(arena)]).toEqual(["Fudge.Prayed", 2]);
    await pass(arena, "travelTurn");
    expect(tally(arena)).toBe(2);
    await arena.optional("pray", "a");
    expect(tally(arena)).toBe(0);
  });

  test("a town turn clears the tally", async () => {
    const arena = town(priest([], { tally: 25 }));
    await pass(arena, "townTurn");
    expect(tally(arena)).toBe(0);
  });
});

describe("summons", () => {
  async function summoned(summoner) {
    const arena = battle(summoner);
    const result = await arena.use("a", "aurevane", [], Array(9).fill(4));
    const id = arena.world.entitiesOf("a")[0];
    return { arena, result, id, state: () => [arena.mana("a"), tally(arena), arena.actors[id].dice.length > 0] };
  }

  test("need no casting roll, and are paid from the pool, else added to the tally", async () => {
    const { arena, result, state } = await summoned(redMage(["aurevane"], { mana: pool(1) }));
    expect([formulas(result), state()]).toEqual([["9d8"], [0, 0, true]]);
    await arena.endRound();
    expect(state()).toEqual([0, 1, true]);
  });

  test.each([
    ["overdraws the pool", wizard(["aurevane"], { mana: pool(2) }), 0],
    ["passes tally 20", priest(["aurevane"], { tally: 18 }), 20],
  ])("upkeep never %s", async (_, summoner, last) => {
    const { arena, state } = await summoned(summoner);
    for (const stays of [true, false]) {
      await arena.endRound();
      expect(state()).toEqual([0, last, stays]);
    }
  });

  test("keep the d20 spell check", async () => {
    const { arena, id } = await summoned(wizard(["aurevane"]));
    arena.actors[id].items.push(item("blaze"));
    expect(formulas(await arena.use(id, "blaze", "m", [19, 3, 3]))).toEqual(["1d20", "2d6"]);
  });
});

describe("rituals and scrolls", () => {
  test.each([
    ["fade", 0, 0.1],
    ["fade", 3, 9],
    ["find", 2, 4],
  ])("a ritual of %s at level %i takes ten minutes and %d GP, but no mana or tally", async (spell, mana, cost) => {
    const arena = town(redMage([item(spell, { mana })], { level: 3 }));
    const { remarks } = await arena.optional("ritual", "a", { item: spell, targets: [] }, dF(1));
    const { gold } = arena.actors.a;
    expect([gold, arena.mana("a"), tally(arena), tookHold(arena)]).toEqual([200 - cost, 4, 0, true]);
    expect(remarks.map(({ key }) => key)).toContain("Card.TakesTurn");
  });

  test("a ritual can fail, and needs a known spell, gold and peace", async () => {
    const perform = (arena, dice) => arena.optional("ritual", "a", { item: "fade", targets: [] }, dice);
    const arena = town(wizard(["fade"]));
    await perform(arena, dF(1));
    expect([arena.actors.a.gold, arena.conditions("a")]).toEqual([196, []]);
    expect((await perform(battle(wizard(["fade"])))).refused).toBe("Refuse.InCombat");
    expect((await perform(town(wizard([], { items: ["fade"] })))).refused).toBe("Fudge.NotKnown");
    expect((await perform(town(wizard(["fade"], { gold: 3 })), dF(4))).refused).toBeDefined();
  });

  test.each(["fade", "link"])("a scroll of %s costs 10 GP and a day per level, and lists at 20", async (spell) => {
    const arena = town(redMage([spell], { level: 2 }));
    const { remarks } = await arena.optional("writeScroll", "a", { item: spell, name: "Scroll" });
    expect(remarks).toContainEqual({ key: "Fudge.Days", data: { days: 2 } });
    const [scroll] = inForm(arena, "scroll");
    expect([scroll.price, arena.actors.a.gold]).toEqual([40, 180]);
    expect(formulas(await arena.use("a", scroll.id, [], dF(1)))).toEqual(["4d3"]);
    expect([arena.mana("a"), tally(arena), tookHold(arena)]).toEqual([4, 0, true]);
    expect(inForm(arena, "scroll")).toEqual([]);
  });

  test("scrolls are written in town, of known spells", async () => {
    const write = async (arena) => (await arena.optional("writeScroll", "a", { item: "fade", name: "S" })).refused;
    expect(await write(new Arena({ a: wizard(["fade"]) }, { rules, place: "exploring" }))).toBe("Refuse.NotInTown");
    expect(await write(town(wizard([], { items: ["fade"] })))).toBe("Fudge.NotKnown");
  });

  test.each(["fade", "find"])("a loose %s is cast like a scroll", async (spell) => {
    const arena = town(redMage([], { items: [spell], mana: pool(0), tally: 25 }));
    expect(formulas(await arena.use("a", spell, [], dF(2)))).toEqual(["4d3"]);
    expect([arena.items("a", spell), tally(arena), tookHold(arena)]).toEqual([[], 25, true]);
  });
});

describe("mishaps", () => {
  const fives = (count) => Array(count).fill(5);
  const stateOf = (arena) => ({
    hp: ["a", "b", "m"].map((id) => arena.hp(id)),
    conditions: arena.conditions("a"),
    mana: arena.mana("a"),
    tally: tally(arena),
    gold: arena.actors.a.gold,
  });
  const UNTOUCHED = { hp: [30, 30, 30], conditions: [], mana: 4, tally: 0, gold: 200 };
  const rowOf = (total) => Math.max(0, Math.min(8, total));
  /** A severity from which 4dF can reach the total. */
  const severityFor = (total) => (total < 4 ? 1 : 5);

  test.each([
    [-1, 0, {}],
    [0, 0, {}],
    [1, 0, { conditions: ["unbalanced"] }],
    [2, 0, { conditions: ["prone"] }],
    [3, 0, { mana: 0 }],
    [4, 1, { hp: [25, 30, 30] }],
    [5, 0, { conditions: ["silenced"], mana: 0 }],
    [6, 1, { conditions: ["confused"], hp: [25, 30, 30] }],
    [7, 2, { hp: [20, 20, 30] }],
    [8, 4, { hp: [10, 10, 10], mana: 0 }],
    [9, 4, { hp: [10, 10, 10], mana: 0 }],
  ])("disaster %i", async (total, dice, changes) => {
    const cost = severityFor(total);
    const arena = battle(wizard([item("blaze", { mana: cost })], { mana: pool(4 + cost, 9) }));
    const { rows } = await arena.use("a", "blaze", "m", [...dF(-4), ...dF(total - cost), ...fives(dice)]);
    expect(rows).toContain(`a Fudge.disaster.${rowOf(total)}`);
    expect(stateOf(arena)).toEqual({ ...UNTOUCHED, ...changes });
  });

  test("a held disaster that drains the pool takes what is left when it lands, and is named on the card's face", async () => {
    const arena = battle(wizard([item("blaze", { mana: 1 })], { mana: pool(5, 9) }));
    const { steps, remarks } = await arena.use("a", "blaze", "m", [...dF(-4), ...dF(2)]);
    arena.actors.a.mana.value = 1;
    const drain = steps.filter(({ change }) => change.name === "drainPool");
    expect([(await arena.commit({ steps: drain })).refused, arena.mana("a")]).toEqual([undefined, 0]);
    expect(JSON.stringify(remarks)).toMatch(/disaster/i);
  });

  test.each([
    [-1, 0, 0, {}],
    [0, 0, 0, {}],
    [1, 0, 1, {}],
    [2, 0, 0, { gold: 180 }],
    [3, 0, 0, { conditions: ["weakened"] }],
    [4, 0, 0, { conditions: ["blinded"] }],
    [5, 1, 0, { hp: [25, 30, 30] }],
    [6, 0, 0, { conditions: ["silenced"] }],
    [7, 2, 5, { hp: [20, 30, 30] }],
    [8, 4, 10, { hp: [10, 10, 30] }],
    [9, 4, 10, { hp: [10, 10, 30] }],
  ])("violation %i", async (total, dice, added, changes) => {
    const excess = severityFor(total);
    const arena = battle(redMage(["gust"], { tally: 19 + excess }));
    const { rows } = await arena.use("a", "gust", "m", [...dF(0), ...dF(total - excess), ...fives(dice)]);
    expect(rows).toContain(`a Fudge.violation.${rowOf(total)}`);
    expect(stateOf(arena)).toEqual({ ...UNTOUCHED, tally: 20 + excess + added, ...changes });
  });

  test("a drain takes temporary mana too, even from an empty pool", async () => {
    const arena = battle(wizard(["blaze"], { mana: { value: 0, max: 4, temp: 3 } }));
    await arena.use("a", "blaze", "m", [...dF(-4), ...dF(2)]);
    expect(arena.actors.a.mana).toMatchObject({ value: 0, temp: 0 });
  });
});
