import { afterEach, expect, test, vi } from "vitest";
import { ITEM_MODELS } from "../../../src/data/models.ts";
import { runMigration } from "../../../src/migrations/runner.ts";
import { MIGRATIONS } from "../../../src/migrations/steps.ts";

const released = MIGRATIONS.length;
afterEach(() => MIGRATIONS.splice(released));

test("old data is migrated as it loads, wherever it comes from, and a partial update gains nothing", () => {
  MIGRATIONS.push({
    system(system, type) {
      if (type !== "gear" || !("cost" in system)) return;
      system.price = system.cost;
      delete system.cost;
    },
  });
  expect(ITEM_MODELS.gear.cleanData({ cost: 7 }).price).toBe(7);
  expect(ITEM_MODELS.gear.migrateData({ quantity: 2 })).toEqual({ quantity: 2 });
});

function shelf(name, documents, locked = false) {
  const made = {
    name,
    locked,
    saved: [],
    setLocked: async (value) => (made.locked = value),
    documents: async () =>
      documents.map((document) => ({
        name: document,
        async save() {
          if (made.locked || document === "Cursed") throw new Error(document);
          made.saved.push(document);
        },
      })),
  };
  return made;
}

test("everything is saved, locks are put back, and the world is marked done", async () => {
  const [world, pack, open, markDone] = [
    shelf("", ["Bram"]),
    shelf("Loot", ["Axe"], true),
    shelf("Foes", ["Rat"]),
    vi.fn(),
  ];
  expect(await runMigration([world, pack, open], markDone)).toEqual([]);
  expect([world, pack, open].map(({ saved, locked }) => [saved, locked])).toEqual([
    [["Bram"], false],
    [["Axe"], true],
    [["Rat"], false],
  ]);
  expect(markDone).toHaveBeenCalledOnce();
});

test("a bad document or pack is named, the rest are saved, and the world is not marked done", async () => {
  const unreadable = { ...shelf("Torn", [], true), documents: () => Promise.reject(new Error()), setLocked: vi.fn() };
  const [world, markDone] = [shelf("", ["Bram", "Cursed", "Maro"]), vi.fn()];
  const logged = vi
    .spyOn(console, "error")
    .mockImplementationOnce(() => {})
    .mockImplementationOnce(() => {});
  expect(await runMigration([unreadable, world], markDone)).toEqual(["Torn", "Cursed"]);
  expect(logged.mock.lastCall[0]).toMatchObject({
    message: "JRPG Basic could not update Cursed.",
    cause: { message: "Cursed" },
  });
  expect(world.saved).toEqual(["Bram", "Maro"]);
  expect(unreadable.setLocked.mock.calls).toEqual([[false], [true]]);
  expect(markDone).not.toHaveBeenCalled();
});
