// The order in which a plan is written, whatever the order of its differences.
import fc from "fast-check";
import { expect, test } from "vitest";
import { execute } from "../../../../src/actions/commit/execute.ts";
import { uuidOf } from "../../../../src/rules/engine/differences.ts";

const whole = (op, parent, type, id) => ({ op, parent, type, id, data: {} });
const swap = (doc, path, to) => ({ op: "swap", doc, path, from: !to, to });

async function writesOf(differences) {
  const existing = new Set(["Scene.old", "Scene.new", "Combat.c", "Combat.c.Combatant.gone", "Scene.old.Token.gone"]);
  const writes = [];
  const store = {
    read: (uuid) => (existing.has(uuid) ? {} : undefined),
    update: async (uuid) => writes.push(`update ${uuid}`),
    delete: async (uuid) => writes.push(`delete ${uuid}`),
    create: async (created) => writes.push(`create ${uuidOf(created)}`),
    mark: async () => writes.push("mark the card"),
  };
  await execute({ id: "card", differences, marks: [{ card: "card", state: {} }] }, store, () => true);
  return writes;
}

const isAlwaysInOrder = (differences, expected) =>
  fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(differences, { minLength: differences.length }), async (shuffled) => {
      expect(await writesOf(shuffled)).toEqual([...expected, "mark the card"]);
    }),
    { numRuns: 25 },
  );

test("everyone is taken to a scene once their tokens are there, and the former scene is let go last", () =>
  isAlwaysInOrder(
    [swap("Scene.new", "active", true), swap("Scene.old", "active", false), whole("create", "Scene.new", "Token", "t")],
    ["create Scene.new.Token.t", "update Scene.new", "update Scene.old"],
  ));

test("a combatant leaves before the turn is set, and its token after that", () =>
  isAlwaysInOrder(
    [
      whole("delete", "Scene.old", "Token", "gone"),
      swap("Combat.c", "combatant", "next"),
      whole("delete", "Combat.c", "Combatant", "gone"),
    ],
    ["delete Combat.c.Combatant.gone", "update Combat.c", "delete Scene.old.Token.gone"],
  ));
