import fc from "fast-check";
import { expect, test } from "vitest";
import { designNexus } from "../../../../src/rules/summons/generator.ts";
import { dieToHit } from "../../../../src/rules/summons/hit-dice.ts";
import { Arena, fight, hero, mage, monster, natural } from "../../support/arena.js";
import { item, library, slugsOf } from "../../support/content.js";

/** Hrim, with three dice left, summoned as 7, 4, 1. */
async function summoned(make = fight, more) {
  const arena = make({
    a: mage("white-mage", [item("hrim", { lost: 4 }), "cure", item("hrim", { id: "twin" })], more),
    m: monster({ hp: 99 }),
  });
  await arena.use("a", "hrim", [], [4, 7, 1]);
  const id = Object.keys(arena.actors).at(-1);
  return {
    arena,
    id,
    dice: () => arena.actors[id].dice,
    direct: (order, faces) => arena.play({ action: "direct", actor: id, targets: ["m"], ...order }, faces),
  };
}

test("summoning costs 1 mana, rolls the remaining dice apart, and allows one entity at a time", async () => {
  const { arena, dice } = await summoned();
  expect([dice(), arena.mana("a"), arena.items("a", "hrim").length]).toEqual([[7, 4, 1], 2, 2]);
  expect((await arena.use("a", "twin", [])).refused).toBe("Refuse.EntityOut");
});

test("the nexus must be set, and its user a caster", async () => {
  expect((await fight({ a: hero("black-mage", { items: ["hrim"] }) }).use("a", "hrim", [])).refused).toBe(
    "Refuse.NotSet",
  );
  expect((await fight({ a: mage("warrior", ["hrim"]) }).use("a", "hrim", [])).refused).toBe("Refuse.NotCaster");
});

test("dice 7, 4, 1 take 9 damage on the 1 and become 7, 4; the player may move the hit until it is next hit", async () => {
  const { arena, id, dice } = await summoned();
  const { offers } = await arena.play({ action: "damage", actor: id, amount: 9 });
  expect([dice(), arena.items("a", "hrim")[0].lost]).toEqual([[7, 4], 5]);
  const moved = await arena.take(offers[1]);
  expect([dice(), arena.items("a", "hrim")[0].lost]).toEqual([[7, 1], 5]);
  await arena.play({ action: "damage", actor: id, amount: 2 });
  expect([dice(), (await arena.take(moved.offers[0])).refused]).toEqual([[5, 1], "Refuse.Expired"]);
});

test("the preselected die is the lowest that survives, else the lowest", () =>
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1 }),
      fc.integer({ min: 1, max: 12 }),
      (dice, amount) => {
        const sorted = dice.toSorted((a, b) => a - b);
        expect(dice[dieToHit(dice, amount)]).toBe(sorted.find((value) => value > amount) ?? sorted[0]);
      },
    ),
  ));

test("with no dice left it departs and can't be summoned; it is immune to its aspect", async () => {
  const { arena, id, dice } = await summoned();
  expect((await arena.play({ action: "damage", actor: id, amount: 9, type: "ice" })).rows).toEqual([
    `${id} Row.Unharmed 0`,
  ]);
  for (let hit = 0; hit < 3; hit++) await arena.play({ action: "damage", actor: id, amount: 9 });
  expect([dice(), (await arena.use("a", "hrim", [])).refused]).toEqual([[], "Refuse.NoDice"]);
});

test("healing rerolls the lowest dice, and the new numbers stand", async () => {
  const { arena, id, dice } = await summoned();
  await arena.use("a", "cure", id, [8]);
  await arena.use("a", "cure", id, [2]);
  expect(dice()).toEqual([7, 2, 8]);
});

test("the action die picks: 1-3 its routine, 4-5 3d6 of its aspect, 6 its special, after which it stays", async () => {
  const { arena, direct, dice } = await summoned();
  expect((await direct({}, [3, 3, 1, 2])).rows).toEqual(["m Row.Hit 3"]);
  expect((await direct({}, [4, 2, 3, 3, 3])).rows).toEqual(["m Row.Half 4"]);
  const { offers } = await direct({}, [6]);
  expect((await arena.take(offers[0], [15, 1, 1, 1])).rows).toEqual(["m Row.Hit 3", "m Condition.chilled"]);
  expect(dice()).toHaveLength(3);
});

test("commanding takes the summoner's action, and after a commanded special it departs", async () => {
  const { arena, direct, dice } = await summoned();
  await arena.endRound();
  await direct({ command: "attack" }, [15, 1, 1]);
  expect([dice().length, arena.actors.a.fight.usedThisRound]).toEqual([3, ["action"]]);
  await direct({ command: "special", targets: [] }, [15, 1, 1, 1]);
  expect(dice()).toEqual([]);
});

test("upkeep is 1 mana at each round's end, or it departs", async () => {
  const { arena, dice } = await summoned();
  const states = [];
  for (let round = 0; round < 3; round++) {
    await arena.endRound();
    states.push([arena.mana("a"), dice().length]);
  }
  expect(states).toEqual([
    [1, 3],
    [0, 3],
    [0, 0],
  ]);
});

test("it departs when dismissed, when its summoner drops and when the fight ends, and returns as the same actor", async () => {
  const endings = [
    ({ arena, id }) => arena.play({ action: "dismiss", actor: id }),
    ({ arena }) => arena.play({ action: "damage", actor: "a", amount: 99 }, [20]),
    ({ arena }) => arena.endFight(),
  ];
  for (const end of endings) {
    const state = await summoned();
    await end(state);
    expect(state.dice()).toEqual([]);
    Object.assign(state.arena.actors.a, { hp: { value: 10, max: 10 }, effects: [] });
    await state.arena.use("a", "hrim", [], [2, 2, 2], { force: true });
    expect(state.dice()).toEqual([2, 2, 2]);
  }
});

test("outside a fight it does one task and departs", async () => {
  const { direct, dice } = await summoned((actors) => new Arena(actors));
  await direct({}, [1, 15, 1, 1]);
  expect(dice()).toEqual([]);
});

test("a drawn nexus takes the monster's dice and routine, and a d6 for its aspect", () => {
  const source = monster({
    name: "Ogre",
    level: 8,
    ac: 15,
    items: [natural("claw", { strikes: 2 }), natural("spit", { routine: 2 })],
  });
  const aspects = [1, 2, 3, 4, 5, 6].map((face) => designNexus(source, "large", () => face).aspect);
  expect(aspects).toEqual(["fire", "ice", "lightning", "radiance", "shadow", "slime"]);
  expect(designNexus(source, "large", () => 1)).toMatchObject({
    entity: { hitDice: 8, ac: 15, attacks: [{ name: "claw", strikes: 2 }] },
  });
});

test("twelve monsters of 6 or more hit dice and six nexuses are bundled", () => {
  const big = slugsOf("monster").filter((slug) => library.source(slug).entry.system.hitDice >= 6);
  expect(big.length).toBeGreaterThanOrEqual(12);
  expect(big).toContain("xorn");
  expect(new Set(slugsOf("nexus").map((slug) => item(slug).entity.monster)).size).toBeGreaterThanOrEqual(6);
});
