import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diceFrom } from "../../../../src/rules/dice/dice.ts";
import { Draft } from "../../../../src/rules/engine/draft.ts";
import { resolveAndSettle } from "../../../../src/rules/engine/resolve.ts";
import { toSilver } from "../../../../src/rules/money.ts";
import { unitsOn } from "../../../../src/rules/town/stock.ts";
import { sellingPrice } from "../../../../src/rules/town/trade.ts";
import { Arena, hero, mage, seededDie } from "../../support/arena.js";
import { item, slugsOf } from "../../support/content.js";
import { town } from "../../support/town.js";

const market = (customer, wares, settings, options) =>
  new Arena({ a: customer, town: town({ items: wares, ...settings }) }, options);
const trade = (arena, action, id, quantity = 1, dice = []) =>
  arena.play({ action, actor: "a", to: "town", item: id, quantity }, dice);

describe("buying", () => {
  const potions = (gold = 60) =>
    market(hero("thief", { gold }), [item("healing-potion", { quantity: 20 }), item("torch")]);

  test("one from a stack of 20 leaves 19, and common goods never run out", async () => {
    const arena = potions();
    await trade(arena, "buy", "healing-potion");
    await trade(arena, "buy", "torch", 6);
    expect([
      arena.actors.a.gold,
      arena.actors.town.items.map(({ quantity }) => quantity),
      arena.items("a", "torch")[0].quantity,
    ]).toEqual([4, [19, 1], 6]);
  });

  test.each([
    [0, "BadQuantity"],
    [-1, "BadQuantity"],
    [1.5, "BadQuantity"],
    [21, "BadQuantity"],
    [2, "NoGold"],
  ])("a quantity of %f is refused and changes nothing", async (quantity, reason) => {
    const arena = potions();
    const before = structuredClone(arena.actors);
    expect([(await trade(arena, "buy", "healing-potion", quantity)).refused, arena.actors]).toEqual([
      `Refuse.${reason}`,
      before,
    ]);
  });

  test("more than 6 of a common item sells it out on 1 in 6, though that purchase goes through", async () => {
    const arena = potions();
    await trade(arena, "buy", "torch", 7, [2]);
    await trade(arena, "buy", "torch", 7, [1]);
    expect([arena.items("a", "torch")[0].quantity, (await trade(arena, "buy", "torch")).refused]).toEqual([
      14,
      "Refuse.SoldOut",
    ]);
  });

  test("a changed price or being away from town refuses it", async () => {
    const arena = potions(500);
    const card = await trade(arena, "buy", "healing-potion");
    arena.actors.town.items[0].price = 70;
    expect((await arena.commit(card)).refused).toBe("Refuse.PriceChanged");
    arena.actors.party.place = "exploring";
    expect((await trade(arena, "buy", "torch")).refused).toBe("Refuse.NotInTown");
  });
});

describe("selling", () => {
  test("three 0.5 GP items pay the same singly or together", async () => {
    const [singly, together] = [1, 2].map(() => market(hero("thief", { items: [item("chalk", { quantity: 3 })] }), []));
    for (let sold = 0; sold < 3; sold++) await trade(singly, "sell", "chalk");
    await trade(together, "sell", "chalk", 3);
    expect([singly.actors.a.gold, together.actors.a.gold]).toEqual([0.6, 0.6]);
  });

  test("with 1d6 and three uncommon items on sale, three slots are free; a small town has one rare slot", async () => {
    const seller = hero("thief", {
      items: [item("mana-potion", { quantity: 4 }), "inferno", item("rope", { rarity: "special" })],
    });
    const arena = market(seller, [
      item("healing-potion", { quantity: 3 }),
      item("healing-potion", { id: "witch", quantity: 5, resident: true }),
    ]);
    expect((await trade(arena, "sell", "mana-potion", 4)).refused).toBe("Refuse.NoShelf");
    await trade(arena, "sell", "mana-potion", 3);
    await trade(arena, "sell", "inferno");
    expect([arena.actors.a.gold, (await trade(arena, "sell", "rope")).refused]).toEqual([225, "Refuse.NoShelf"]);
  });
});

describe("copying", () => {
  const copier = (more) =>
    new Arena({ a: hero("black-mage", { gold: 200, ...more }), b: hero("thief", { items: ["inferno"], gold: 999 }) });
  const copy = (arena, actor = "a") => arena.play({ action: "copy", actor, from: "b", item: "inferno" });

  test("a mage copies a companion's crystal for 50 GP a point, once a town turn", async () => {
    const arena = copier({ gold: 400 });
    await copy(arena);
    expect([
      arena.actors.a.gold,
      arena.items("a", "inferno").length,
      (await copy(arena)).refused,
      (await copy(arena, "b")).refused,
    ]).toEqual([250, 1, "Refuse.Busy", "Refuse.NotMage"]);
    await arena.play({ action: "townTurn", actor: "party" });
    expect((await copy(arena)).refused).toBeUndefined();
  });

  test("each raw meteor crystal stands in for 50 GP", async () => {
    const arena = copier({ items: [item("raw-meteor-crystal", { quantity: 2 })] });
    await copy(arena);
    expect([arena.actors.a.gold, arena.items("a", "raw-meteor-crystal")]).toEqual([150, []]);
  });
});

test("no sequence of buying, selling and copying makes money, and none drifts off the silver", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom("buy", "sell", "copy"), fc.nat(), fc.integer({ min: 1, max: 4 })), {
        maxLength: 25,
        size: "max",
      }),
      async (moves) => {
        const wares = [
          item("chalk"),
          item("torch", { price: 0.1 }),
          item("rope", { price: 0.3 }),
          item("raw-meteor-crystal", { quantity: 3 }),
          item("shock", { price: 900, quantity: 2 }),
        ];
        const arena = market(
          mage("black-mage", ["blaze"], { gold: 2000.1 }),
          wares,
          { uncommonDice: "9d6" },
          { seed: 1 },
        );
        // A raw crystal is worth what it saves on a copy.
        const worth = (goods) =>
          goods.supply === "rawCrystal" ? 50 * goods.quantity : sellingPrice(goods, goods.quantity);
        const wealth = ({ gold, items }) =>
          toSilver(gold) + items.reduce((sum, goods) => sum + (goods.price ? toSilver(worth(goods)) : 0), 0);
        for (const [action, index, quantity] of moves) {
          const before = wealth(arena.actors.a);
          const { items } = arena.actors[action === "buy" ? "town" : "a"];
          arena.actors.a.busy = false;
          await arena.play({
            action,
            actor: "a",
            to: "town",
            from: "a",
            item: items[index % items.length].id,
            quantity,
          });
          expect(wealth(arena.actors.a)).toBeLessThanOrEqual(before);
          expect(String(arena.actors.a.gold)).toMatch(/^\d+(\.\d)?$/);
        }
      },
    ),
  ));

describe("stock", () => {
  const TURNS = 10_000;

  /** The long-run share of turns at each stock level, when units sell on 1 in 6 and the shelf then refills to a roll. */
  function stationary(roll) {
    const choose = (n, k) => (k ? (choose(n - 1, k - 1) * n) / k : 1);
    let shares = roll;
    for (let step = 0; step < 200; step++) {
      const next = roll.map(() => 0);
      shares.forEach((share, held) => {
        for (let kept = 0; kept <= held; kept++) {
          roll.forEach(
            (odds, face) =>
              (next[Math.max(kept, face)] +=
                share * choose(held, kept) * (5 / 6) ** kept * (1 / 6) ** (held - kept) * odds),
          );
        }
      });
      shares = next;
    }
    return shares;
  }

  const meanOf = (shares) => shares.reduce((sum, share, level) => sum + share * level, 0);
  const D6 = [0, 1, 1, 1, 1, 1, 1].map((ways) => ways / 6);
  const TWO_D6 = [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways) => ways / 36);

  test.each([
    ["small", {}, D6, [5 / 6, 1 / 6]],
    ["larger", { uncommonDice: "2d6", rareDice: "1d3" }, TWO_D6, [0, 1 / 3, 1 / 3, 1 / 3]],
  ])("10,000 town turns in a %s town match the rules' odds", async (_size, settings, uncommon, rare) => {
    const arena = new Arena(
      { town: town({ ...settings, items: [item("torch")], specials: [{ item: "healing-potion", dice: "1d6" }] }) },
      { seed: 11 },
    );
    const totals = { uncommon: 0, rare: 0, special: 0, recruits: 0, classed: 0 };
    const die = seededDie(11);
    let ids = 0;
    // One draft plays them all, as the writer would, since saving each turn is most of the work.
    const draft = new Draft(arena.world, { die, newId: () => `new${++ids}`, silent: true });
    for (let turn = 0; turn < TURNS; turn++) {
      await resolveAndSettle(draft, { action: "townTurn", actor: "party" }, diceFrom(die), `turn${turn}`);
      const stocked = draft.actor("town");
      for (const shelf of ["uncommon", "rare"]) totals[shelf] += unitsOn(stocked, shelf);
      totals.special += stocked.items.find(({ resident }) => resident).quantity;
      totals.recruits += stocked.recruits.length;
      totals.classed += stocked.recruits.filter((recruit) => recruit.class).length;
    }
    const expected = {
      uncommon: meanOf(stationary(uncommon)),
      rare: meanOf(stationary(rare)),
      special: 3.5,
      recruits: 2,
      classed: 1 / 3,
    };
    // About four standard errors, allowing for one week's stock carrying into the next.
    for (const [key, mean] of Object.entries(expected))
      expect(Math.abs(totals[key] / TURNS - mean), key).toBeLessThan(Math.max(0.03, mean / 60));
  });

  test("a first stock has every common good, 1d6 uncommon, and a rare on 1 in 6", async () => {
    const arena = new Arena({ town: town({ items: [item("wand", { quantity: 6 })] }) });
    await arena.play({ action: "restock", actor: "town", fresh: true }, [2, 1, 1, 6]);
    const stocked = arena.actors.town;
    expect([unitsOn(stocked, "uncommon"), unitsOn(stocked, "rare"), stocked.recruits.length]).toEqual([2, 1, 1]);
    expect(stocked.items.filter(({ rarity }) => rarity === "common").length).toBeGreaterThanOrEqual(20);
  });

  test("the bundled goods and monsters are enough for a campaign", () => {
    const goods = ["weapon", "focus", "gear", "consumable"].flatMap(slugsOf).map((slug) => item(slug));
    for (const [rarity, least] of [
      ["common", 20],
      ["uncommon", 20],
      ["rare", 12],
    ])
      expect(goods.filter((one) => one.rarity === rarity).length).toBeGreaterThanOrEqual(least);
    expect(slugsOf("monster").length).toBeGreaterThanOrEqual(40);
  });
});
