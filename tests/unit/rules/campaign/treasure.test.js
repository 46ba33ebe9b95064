import { expect, test } from "vitest";
import { foesAgainst } from "../../../../src/rules/campaign/roster.ts";
import { carried } from "../../../../src/rules/creatures/load";
import { Arena, effect, fight, hero, monster } from "../../support/arena.js";
import { homebrew, item } from "../../support/content.js";
import { linkTo, prepared, town } from "../../support/town.js";

const gem = (quantity = 1) => homebrew("gear", "opal", { valuable: true, price: 25, quantity, rarity: "special" });
const key = homebrew("gear", "Brass Key", { keyItem: true, price: 0 });
const open = { action: "openChest", actor: "party", to: "chest" };
const vault = (chest, more) =>
  new Arena({
    wren: hero("thief", { items: ["lockpicks"] }),
    bram: hero("warrior"),
    chest: prepared("chest", chest),
    ...more,
  });
const books = ({ actors: { party } }) => [
  party.gold,
  party.xp,
  party.items.map(({ identifier, quantity }) => `${quantity} ${identifier}`),
];

test("a chest pays its coins, items and rolls once, and every coin and valuable gives XP", async () => {
  const arena = vault({ gold: 40.5, coins: "2d6", items: [gem(2), item("rope")] });
  await arena.play(open, [3, 4]);
  expect(books(arena)).toEqual([47.5, 97, ["2 opal", "1 rope"]]);
  expect(await arena.play(open, [], { force: true })).toMatchObject({ refused: "Refuse.Taken" });
});

test("two who open a chest together are paid once", async () => {
  const arena = vault({ gold: 10 });
  const first = await arena.play(open);
  expect([await arena.commit(first), arena.actors.party.gold]).toEqual([{ refused: "Refuse.Taken" }, 10]);
});

test("a hoard is several rolls, and a table that has gone is named while the rest is paid", async () => {
  const rolls = [
    { table: linkTo("lost", "Old Table"), times: 1 },
    { table: linkTo("common-goods"), times: 3 },
  ];
  const arena = vault({ gold: 5, rolls });
  const { steps } = await arena.play(open);
  expect(steps.find(({ change }) => change.row?.secret).change.row.label.data.reason.data).toEqual({
    table: "Old Table",
  });
  expect([
    arena.actors.party.gold,
    arena.actors.party.items.reduce((count, { quantity }) => count + quantity, 0),
  ]).toEqual([5, 3]);
});

test("a lock gives way to its key however the name was typed, to Locks or to Force, and to nothing else", async () => {
  const locked = { gold: 1, locked: true, key: " brass  KEY" };
  expect(await vault(locked).play(open)).toMatchObject({ refused: "Refuse.ChestLocked" });
  const keyed = vault(locked, { sela: hero("white-mage", { items: [key] }) });
  await keyed.play(open);
  expect([keyed.actors.chest.paid, keyed.items("sela", "Brass Key").length]).toEqual([true, 1]);
  for (const [actor, skill] of [
    ["wren", "locks"],
    ["bram", "force"],
  ]) {
    const arena = vault(locked);
    await arena.play({ action: "workChest", actor, to: "chest", skill }, [6]);
    expect(arena.actors.chest.paid).toBe(false);
    await arena.play({ action: "workChest", actor, to: "chest", skill }, [1]);
    expect(arena.actors.party.gold).toBe(1);
  }
});

test("a trap asks its opener to save, and its harm follows the result", async () => {
  const trap = { damage: "1d6", damageType: "fire", condition: "blinded", half: true };
  for (const [die, hp, conditions] of [
    [1, 5, ["blinded"]],
    [20, 8, []],
  ]) {
    const arena = vault({ trap });
    const asked = (await arena.play({ ...open, by: "bram" })).offers;
    expect(asked.map(({ request }) => request.actor)).toEqual(["bram"]);
    await arena.take(asked[0], [die, 5]);
    expect([arena.hp("bram"), arena.conditions("bram")]).toEqual([hp, conditions]);
  }
});

test("with no opener named one of the party answers the trap, and a trap for everyone asks each", async () => {
  const groups = async (everyone) =>
    new Set((await vault({ trap: { damage: "1", everyone } }).play(open)).offers.map(({ group }) => group)).size;
  expect([await groups(false), await groups(true)]).toEqual([1, 2]);
});

test("a failed search looks like no trap, and a disarmed trap doesn't spring", async () => {
  const search = { action: "workChest", actor: "wren", to: "chest", skill: "search" };
  const arena = vault({ trap: { damage: "1d6" } });
  expect((await arena.play(search, [6])).rows).toEqual((await vault({}).play(search, [1])).rows);
  await arena.play(search, [1]);
  expect(arena.actors.chest).toMatchObject({ trapFound: true, disarmed: false });
  await arena.play({ ...search, skill: "devices" }, [1]);
  expect((await arena.play({ ...open, by: "wren" })).offers).toEqual([]);
});

test("a victory pays what the beaten carried and the encounter's treasure, but no XP for the party's own bribe", async () => {
  const arena = fight({ bram: hero("warrior", { gold: 30, items: [gem()] }), ogre: monster({ gold: 7 }) });
  arena.actors.lair = { ...prepared("encounter", { gold: 50 }), id: "lair" };
  await arena.play({ action: "giveGold", actor: "bram", to: "ogre", amount: 30 });
  await arena.play({ action: "give", actor: "bram", to: "ogre", item: "opal" });
  arena.actors.ogre.effects = [effect("dead")];
  await arena.play({ action: "victory", actor: "party", claims: arena.claims("ogre"), encounters: ["lair"] });
  expect([...books(arena), arena.actors.lair.paid]).toEqual([87, 157, ["1 opal"], true]);
});

test("a valuable sells at full price and leaves no stock", async () => {
  const arena = new Arena({ bram: hero("warrior", { items: [gem(2)] }), town: town() });
  await arena.play({ action: "sell", actor: "bram", to: "town", item: "opal", quantity: 2 });
  expect([arena.actors.bram.gold, arena.actors.town.items]).toEqual([50, []]);
});

test("a key item weighs nothing, and only the GM can have it sold, drunk or eaten", async () => {
  const items = [key, item("healing-potion", { keyItem: true }), item("ration", { keyItem: true })];
  const arena = new Arena({ bram: hero("warrior", { items }), town: town({ inn: true }) });
  const sell = { action: "sell", actor: "bram", to: "town", item: "Brass Key", quantity: 1 };
  expect(carried(arena.actors.bram)).toBe(0);
  expect(await arena.play(sell)).toMatchObject({ refused: "Refuse.KeyItem" });
  expect(await arena.use("bram", "healing-potion", "bram")).toMatchObject({ refused: "Refuse.KeyItem" });
  expect((await arena.play({ action: "rest", actor: "bram" })).rows).toContain("bram Row.NoRation");
  await arena.play(sell, [], { force: true });
  expect(arena.items("bram", "Brass Key")).toEqual([]);
});

test("an encounter that is settled without a fight pays its XP with its treasure, once", async () => {
  const arena = new Arena({ bram: hero("warrior"), den: prepared("encounter", { gold: 10, peaceXP: 300 }) });
  const settle = { action: "payHoard", actor: "party", to: "den" };
  await arena.play(settle);
  expect(await arena.play(settle)).toMatchObject({ refused: "Refuse.Taken" });
  expect(arena.actors.party).toMatchObject({ gold: 10, xp: 310 });
});

test("an encounter's extra foes come only against a party with levels enough", () => {
  const foes = [0, 4, 5].map((fromLevels) => ({ actor: linkTo(`from ${fromLevels}`), count: "1", fromLevels }));
  expect(foesAgainst({ foes }, [{ level: 3 }, { level: 1 }, { level: 0 }])).toEqual(foes.slice(0, 2));
});

test("two finds of one thing are one line", async () => {
  const { rows } = await vault({ items: [item("rope"), item("torch"), item("rope")] }).play(open);
  expect(rows.filter((row) => row.includes("Row.Receives"))).toEqual(["party Row.Receives 2", "party Row.Receives 1"]);
});

test("a spring heals what it rolls, or all HP and mana, and wakes the unconscious", async () => {
  const arena = new Arena({ maro: hero("black-mage", { hp: { value: 0, max: 9 }, effects: [effect("unconscious")] }) });
  arena.actors.maro.mana.value = 0;
  const drink = (formula, dice) => arena.play({ action: "refresh", actor: "maro", formula }, dice);
  await drink("1d6+1", [3]);
  expect(arena.actors.maro).toMatchObject({ hp: { value: 4 }, mana: { value: 0 }, effects: [] });
  await drink("");
  const { hp, mana } = arena.actors.maro;
  expect([hp.value, mana.value > 0, mana.value]).toEqual([9, true, mana.max]);
});
