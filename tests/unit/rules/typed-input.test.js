import fc from "fast-check";
import { expect, test } from "vitest";
import { formatFormula, parseFormula } from "../../../src/rules/dice/formula.ts";
import { parseNumber } from "../../../src/rules/typed-number.ts";

test.each([
  [1000, ["1000", "1,000", "1.000", "1 000", "1\u202f000", "1'000", "１０００", " 1000 GP", "\ufeff1000\r\n"]],
  [2.5, ["2.5", "2,5", "2,50"]],
  [0.5, [".5", "0,5"]],
  [1234.5, ["1,234.5", "1.234,5", "1 234,5"]],
  [-3, ["-3", "−3", "– 3"]],
])("%f can be typed as %o", (value, spellings) => {
  for (const typed of spellings) expect(parseNumber(typed)?.value, typed).toBe(value);
});

test.each(["", "abc", "1e3", "12abc", "1,00,0", "0.125", "1.000.5", "--3", "+", "9".repeat(99)])(
  "%o is not a number",
  (typed) => {
    expect(parseNumber(typed)).toBeNull();
  },
);

test("a number survives any locale's formatting", () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 1e9 }),
      fc.constantFrom("en", "de", "fr", "de-CH", "ja"),
      (silver, locale) => {
        expect(parseNumber((silver / 10).toLocaleString(locale))).toEqual({ value: silver / 10, signed: false });
      },
    ),
  ));

test.each([
  ["2D6 + 1", "2d6+1"],
  ["d8", "1d8"],
  ["1d6–1", "1d6-1"],
  ["２ｄ６", "2d6"],
  ["3", "3"],
  ["1 d 4+1d6 +2-1", "1d4+1d6+1"],
])("%o reads as %s", (typed, clean) => {
  expect(formatFormula(parseFormula(typed))).toBe(clean);
});

test.each(["2d", "d", "0d6", "1d0", "101d6", "1d1001", "1d6+", "1d6*2", "1 2", "1d6-1d4", "@level", ""])(
  "%o is not a formula",
  (typed) => {
    expect(parseFormula(typed)).toBeNull();
  },
);
