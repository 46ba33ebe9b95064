import { afterEach, expect, test, vi } from "vitest";
import { Roll } from "../../../sandbox/client/dice/roll.js";

/** Rolls a formula whose six-sided dice show these faces. */
function roll(formula, faces = [], data = {}) {
  const left = [...faces];
  vi.stubGlobal("CONFIG", {
    Dice: { rolls: [Roll], functions: {}, randomUniform: () => 1 - (left.shift() - 0.5) / 6 },
  });
  return new Roll(formula, data).evaluate();
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["2 + 3 * 4 - 6 / 2", [], 11],
  ["-(2 + 3) * -2", [], 10],
  ["d6 + -1", [4], 3],
  ["4d6dl", [1, 5, 3, 6], 14],
  ["3d6kl2", [1, 5, 3], 4],
  ["2d6x", [6, 2, 6, 1], 15],
  ["2d6r<3", [1, 4, 2], 6],
  ["4d6cs>=5", [5, 6, 1, 4], 2],
  ["2d6min3", [1, 5], 8],
  ["{2d6, 1d6 + 1}kh", [1, 2, 4], 5],
  ["(1 + 1)d6[fire] + max(1, @deep.bonus) + @absent", [3, 4], 9],
])("%s comes to the same before and after it is saved", async (formula, faces, total) => {
  const rolled = await roll(formula, faces, { deep: { bonus: 2 } });
  const revived = Roll.fromJSON(JSON.stringify(rolled));
  expect([rolled.total, revived.total, revived.formula]).toEqual([total, total, rolled.formula]);
  expect(revived.dice.flatMap(({ results }) => results.map(({ result }) => result))).toEqual(faces);
});

test.each(["1d", "2 +", "(1", "fire", "1d6 7"])("%s is not a formula", (formula) => {
  expect(Roll.validate(formula)).toBe(false);
});
