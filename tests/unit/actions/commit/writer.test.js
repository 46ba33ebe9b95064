import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { execute } from "../../../../src/actions/commit/execute.ts";
import { refusal } from "../../../../src/actions/cards/ledger.ts";
import { seededDie } from "../../support/arena.js";
import { Network } from "./network.js";

const PRICE = 7;
const PURSE = 30;
const gold = (doc, by) => ({ op: "add", doc, path: "system.gold", by });

/** Each card is a purchase: two updates, a delete and a create under a fresh id. */
function purchases(die) {
  return ({ id }, { documents }) => {
    const ware = Object.keys(documents).find((uuid) => uuid.startsWith("Actor.shop.Item."));
    if (documents["Actor.hero"].system.gold < PRICE) return refusal(id, { key: "Refuse.NoGold" });
    const differences = [
      gold("Actor.hero", -PRICE),
      gold("Actor.shop", PRICE),
      { op: "create", parent: "Actor.hero", type: "Item", id: `item${die(1e9)}`, data: {} },
      { op: "delete", parent: "Actor.shop", type: "Item", id: ware.split(".").pop(), data: {} },
    ];
    return { id, differences, marks: [{ card: id, state: { status: "done" } }] };
  };
}

const schedule = fc.record({
  seed: fc.nat(),
  maxLag: fc.integer({ min: 1, max: 500 }),
  secondTabAt: fc.integer({ min: 0, max: 8000 }),
  crashes: fc.uniqueArray(fc.integer({ min: 1, max: 30 }), { maxLength: 4 }),
  clicks: fc.array(fc.record({ at: fc.integer({ min: 0, max: 8000 }), key: fc.integer({ min: 1, max: 6 }) }), {
    minLength: 1,
    maxLength: 8,
  }),
});

test("with lag, two GM tabs and crashes between any two writes, nothing is lost or doubled", () =>
  fc.assert(
    fc.asyncProperty(schedule, async ({ seed, maxLag, secondTabAt, crashes, clicks }) => {
      const die = seededDie(seed);
      const stock = Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`Actor.shop.Item.${index}`, {}]));
      const documents = { "Actor.hero": { system: { gold: PURSE } }, "Actor.shop": { system: { gold: 0 } }, ...stock };
      const network = new Network(documents, { lag: () => die(maxLag), crashes, planFor: purchases(die) });
      network.openTab();
      network.at(secondTabAt, () => network.openTab());
      clicks.forEach(({ at, key }, index) => {
        const post = (state) =>
          state.cards.push({ id: `card${index}`, key: `key${key}`, follows: "", spent: [], status: "pending" });
        network.at(at, () => network.broadcast(post));
      });
      await network.runUntil(150_000);

      const { cards, journal } = network.state;
      const bought = Math.min(new Set(clicks.map(({ key }) => key)).size, Math.floor(PURSE / PRICE));
      const count = (prefix) => Object.keys(documents).filter((uuid) => uuid.startsWith(prefix)).length;
      const done = cards.filter(({ status }) => status === "done");
      expect(cards.filter(({ status }) => status === "pending")).toEqual([]);
      expect(journal).toBeNull();
      expect([done.length, new Set(done.map(({ key }) => key)).size]).toEqual([bought, bought]);
      expect([count("Actor.hero.Item"), count("Actor.shop.Item")]).toEqual([bought, 10 - bought]);
      expect([documents["Actor.hero"].system.gold, documents["Actor.shop"].system.gold]).toEqual([
        PURSE - bought * PRICE,
        bought * PRICE,
      ]);
    }),
    { numRuns: 1000 },
  ));

/** Three actors with 9 GP each. Writes to `vetoed` are turned down, and `deleted` is gone. */
async function executeWith({ vetoed, deleted }) {
  const [marks, removed] = [[], []];
  const store = {
    read: (uuid) => (uuid === deleted ? undefined : { system: { gold: 9 } }),
    update: (uuid) => (uuid === vetoed ? Promise.reject(new Error("vetoed")) : Promise.resolve()),
    delete: async (uuid) => removed.push(uuid),
    mark: async (mark) => marks.push(mark),
  };
  const differences = [
    gold("Actor.a", -1),
    gold("Actor.b", 1),
    { op: "delete", parent: "Actor.c", type: "Item", id: "x", data: {} },
  ];
  await execute(
    { id: "card", differences, marks: [{ card: "card", state: { status: "done", differences } }] },
    store,
    () => true,
  );
  return { state: marks[0].state, removed };
}

test("a rejected write is logged, fails the card, records what landed and removes nothing", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(await executeWith({ vetoed: "Actor.b" })).toMatchObject({
    state: { status: "failed", differences: [gold("Actor.a", -1)] },
    removed: [],
  });
  expect(logged).toHaveBeenCalledWith(new Error("vetoed"));
  logged.mockRestore();
});

test("a document that has gone is skipped, and the rest of the plan lands", async () => {
  expect(await executeWith({ deleted: "Actor.b" })).toMatchObject({
    state: { status: "done", differences: [gold("Actor.a", -1), { op: "delete" }] },
    removed: ["Actor.c.Item.x"],
  });
});
