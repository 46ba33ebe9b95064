import { expect, test } from "vitest";
import { reverse } from "../../../../src/rules/engine/reversal.ts";

const HP = "system.hp.value";
const add = (by, more) => ({ op: "add", doc: "Actor.a", path: HP, by, ...more });
const potion = (op, quantity) => ({ op, parent: "Actor.a", type: "Item", id: "p", data: { system: { quantity } } });

function lookup(hp, potions) {
  const documents = {
    "Actor.a": { system: { hp: { value: hp, max: 10 } } },
    "Actor.a.Item.p": potions && { system: { quantity: potions } },
  };
  return (uuid) => (documents[uuid] ? { source: documents[uuid], prepared: documents[uuid] } : undefined);
}

test("an undo subtracts its own difference and keeps later ones", () => {
  expect(reverse([add(-3)], [add(-4)], lookup(3))).toEqual([add(3)]);
});

test.each([
  ["Refuse.UndoRange", [add(-3)], [], lookup(9)],
  ["Refuse.UndoRange", [add(5)], [], lookup(4)],
  ["Refuse.UndoClamped", [add(-3)], [add(-7, { clamped: true })], lookup(0)],
  ["Refuse.UndoGone", [potion("create", 1)], [], lookup(5)],
  ["Refuse.UndoRange", [potion("create", 3)], [], lookup(5, 2)],
  ["Refuse.UndoOvertaken", [{ op: "swap", doc: "Actor.a", path: HP, from: 1, to: 2 }], [], lookup(5)],
])("%s (case %#)", (key, done, later, now) => {
  expect(reverse(done, later, now).refused.key).toBe(key);
});

test("what was deleted comes back, and units that joined a new stack later stay", () => {
  expect(reverse([potion("delete", 1)], [], lookup(5))).toEqual([potion("create", 1)]);
  expect(reverse([potion("create", 1)], [], lookup(5, 1))).toEqual([potion("delete", 1)]);
  expect(reverse([potion("create", 1)], [], lookup(5, 3))).toEqual([
    { op: "add", doc: "Actor.a.Item.p", path: "system.quantity", by: -1 },
  ]);
});

test("something made and removed within one undone family leaves no write", () => {
  expect(reverse([potion("create", 1), potion("delete", 1)], [], lookup(5))).toEqual([]);
});

test("a value that later cards changed and changed back is theirs", () => {
  const swap = (from, to) => ({ op: "swap", doc: "Actor.a", path: HP, from, to });
  expect(reverse([swap(1, 2)], [swap(2, 3), swap(3, 2)], lookup(2)).refused.key).toBe("Refuse.UndoOvertaken");
});
