import { expect, test } from "vitest";
import { amountOf, fixedFormula, formatScaling, requireScaling } from "../../../../src/rules/dice/scaling.ts";
import { fight, hero, monster } from "../../support/arena.js";
import { homebrew } from "../../support/content.js";

const user = hero("warrior", { level: 3, abilities: { dex: 2, wis: -1 } });

test.each([
  ["1d6 + @level", "1d6+@level", "1d6+3"],
  [" １Ｄ６ ＋ ＠ＬＥＶＥＬ ", "1d6+@level", "1d6+3"],
  ["@level + 1d6", "1d6+@level", "1d6+3"],
  ["2d4 + 1 − @wis", "2d4+1-@wis", "2d4+2"],
  ["@dex", "@dex", "2"],
  ["2 * @level", "2×@level", "6"],
  ["1d4+@level x 2", "1d4+2×@level", "1d4+6"],
  ["(@level)d4 + 1", "1+(@level)d4", "3d4+1"],
  ["@level d4", "(@level)d4", "3d4"],
  ["(@wis)d4", "(@wis)d4", "1d4"],
  ["2d6", "2d6", "2d6"],
])("%j is kept as %s, and comes to %s", (typed, kept, rolled) => {
  expect(formatScaling(requireScaling(typed, ""))).toBe(kept);
  expect([typed, kept].map((formula) => fixedFormula(amountOf(formula, "", user)))).toEqual([rolled, rolled]);
});

test.each(["1d6+@luck", "1d6+@", "1d6@level", "1d6-(@level)d4", "2*(@level)d4", "lots+@level", "@level+".repeat(1e5)])(
  "formula %# is refused",
  (typed) => expect(() => requireScaling(typed, "")).toThrow(/Refuse.Bad/),
);

test("a weapon's own damage scales, and a monster's level is its hit dice", async () => {
  const claw = homebrew("weapon", "claw", { damage: "1d6+@level" });
  const arena = fight({ m: monster({ level: 4, items: [claw] }), a: hero(null) });
  expect((await arena.use("m", "claw", "a", [15, 2])).rows).toEqual(["a Row.Hit 6"]);
});
