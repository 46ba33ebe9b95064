import { expect, test } from "vitest";
import { modifierTerms } from "../../../src/rules/creatures/modifiers.ts";
import { sum } from "../../../src/rules/dice/terms.ts";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, effect, fight, hero, monster, natural } from "../support/arena.js";
import { under } from "../support/content.js";

const rules = await rulesWith(["stunts"]);
const battle = (more) =>
  fight({ a: hero(null, { items: [natural("bite", more)] }), m: monster({ hp: 99 }) }, { rules });
const stunt = (arena, order, dice) =>
  arena.optional(
    "stunt",
    "a",
    { item: "bite", targets: ["m"], ability: "dex", difficulty: 15, on: ["attack"], ...order },
    dice,
  );
const bonus = (arena, id, stat) => sum(modifierTerms(arena.world.load(id), stat));
const BASE = (await battle().use("a", "bite", "m", [15, 1])).rolls[0].total;

test.each([
  [10, 2],
  [15, 4],
  [20, 6],
  [25, 8],
])("a target of %i, rolled at +4, gives +%i", async (difficulty, gain) => {
  const { rolls } = await stunt(battle(), { difficulty }, [difficulty - 5, 15, 1]);
  expect([rolls[0].total, rolls[1].total]).toEqual([difficulty, BASE + gain]);
});

test.each([
  [["damage"], 0, 4, 0],
  [["ac"], 0, 0, 4],
  [["attack", "damage"], 2, 2, 0],
  [["damage", "ac"], 0, 2, 2],
])("+4 on %j", async (on, attack, damage, ac) => {
  const arena = battle();
  const { rolls } = await stunt(arena, { on }, [10, 15, 1]);
  expect([rolls[1].total - BASE, 98 - arena.hp("m"), bonus(arena, "a", "ac")]).toEqual([attack, damage, ac]);
});

test("the AC lasts until the next turn", async () => {
  const arena = battle();
  await stunt(arena, { on: ["ac"] }, [10, 15, 1]);
  await arena.endRound();
  expect(bonus(arena, "a", "ac")).toBe(4);
  await arena.tick({ moment: "turnStart", who: "a" });
  expect(bonus(arena, "a", "ac")).toBe(0);
});

test("the bonus goes on one strike", async () => {
  const { rolls } = await stunt(battle({ strikes: 2 }), {}, [10, 15, 1, 15, 1]);
  expect([rolls[1].total, rolls[3].total]).toEqual([BASE + 4, BASE]);
});

test("a failure makes no attack, and each ability serves once a combat", async () => {
  const arena = battle();
  expect((await stunt(arena, {}, [9])).rolls).toHaveLength(1);
  expect(arena.actors.a.fight.usedThisRound).toContain("action");
  await arena.endRound();
  expect((await stunt(arena, {}, [9])).refused).toBe("Refuse.Spent");
  expect((await stunt(arena, { ability: "str" }, [9])).refused).toBeUndefined();
});

test("targets go by fives, and the bonus to one or two advantages", async () => {
  expect((await stunt(battle(), { difficulty: 12 })).refused).toBe("Refuse.Unknown");
  for (const on of [[], ["attack", "damage", "ac"]])
    expect((await stunt(battle(), { on })).refused).toBe("Stunt.OneOrTwo");
});

test.each([
  [14, 0],
  [13, -4],
])("in a fight, a CON check of %i + 1 leaves an ordinary check at %i", async (face, penalty) => {
  const { rolls } = await battle().play({ action: "check", actor: "a", ability: "int", kind: "check" }, [face, 10]);
  expect(rolls[1].total).toBe(11 + penalty);
});

test("a failed CON check takes 1 from a d6 skill's chance, and there is none outside a fight", async () => {
  const finds = async (arena, dice) =>
    (await arena.play({ action: "skill", actor: "a", skill: "search", modifier: 2 }, dice)).rolls.at(-1).success;
  expect(await finds(new Arena({ a: hero(null) }, { rules }), [3])).toBe(true);
  expect([await finds(battle(), [14, 3]), await finds(battle(), [13, 3]), await finds(battle(), [13, 2])]).toEqual([
    true,
    false,
    true,
  ]);
});

test("a save needs no CON check first", async () => {
  expect((await battle().play({ action: "check", actor: "a", ability: "dex", kind: "save" }, [5])).rolls).toMatchObject(
    [{ total: 6 }],
  );
});

const aloft = { effects: [effect("flying")] };
const sky = (more) =>
  fight(
    {
      a: hero(null, { ...aloft, ...more }),
      b: hero(null, aloft),
      m: monster(aloft),
      n: monster(aloft),
      walker: monster(),
    },
    { rules },
  );
const edges = (arena) => ["a", "b", "m", "n"].map((id) => bonus(arena, id, "attack"));

test("enemy fliers answer Outfly: +2 for beating one and +4 for the best, through the next round", async () => {
  const arena = sky();
  await arena.optional("outfly", "a", {}, [10, 15, 5]);
  await arena.endRound();
  expect(edges(arena)).toEqual([2, 0, 4, 0]);
  await arena.endRound();
  expect(edges(arena)).toEqual([0, 0, 0, 0]);
});

test("Outfly takes an action, and answering takes a reaction", async () => {
  const arena = sky();
  await arena.optional("outfly", "a", {}, [10, 10, 10]);
  expect(edges(arena)).toEqual([0, 0, 0, 0]);
  expect(arena.actors.a.fight.usedThisRound).toContain("action");
  expect((await arena.optional("outfly", "b", {}, [1])).rolls).toHaveLength(1);
  expect((await arena.optional("outfly", "walker")).refused).toBe("Stunt.NoRival");
});

test("a flying check is DEX, and gliders roll at −4", async () => {
  const { rolls } = await sky({ ...under("stunts", { glides: true }), abilities: { dex: 2 } }).optional(
    "outfly",
    "a",
    {},
    [10, 1, 1],
  );
  expect(rolls[0].total).toBe(9);
});
