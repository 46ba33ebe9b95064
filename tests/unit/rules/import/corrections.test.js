import fc from "fast-check";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { designOf, designOfAttack } from "../../../../src/rules/import/design.ts";
import { likenessOf } from "../../../../src/rules/import/likeness.ts";
import { readCorrection } from "../../../../src/rules/import/proposal.ts";
import { Roster } from "../../../../src/rules/import/roster.ts";

const KNIGHT = "Moss Knight: AC 2 [17], HD 5 to 7, Att 1 × sword (1d8), ML 10";
const MOTH = "Candle Moth: AC 7 [12], HD 1, Att 1 × singe (1d4), ML 6";
const GOOSE = "Pond Goose: AC 8 [11], HD 2, Att 2 × wing (1d2), ML 12";

function rosterOf(...blocks) {
  const roster = new Roster();
  roster.setPaste(blocks.join("\n\n"));
  return roster;
}
const shown = (roster) =>
  roster.entries().map(({ proposal: { name, ac, attacks } }) => `${name} ${ac} ${attacks.map(({ damage }) => damage)}`);
const proposed = (paste) => rosterOf(paste).entries()[0].proposal;

test("corrections stay with their monster when a range is split, and each size has its own attack", () => {
  const roster = rosterOf(KNIGHT, MOTH);
  roster.correct("0", "name", "Fern Knight");
  roster.correct("0", "ac", "18");
  roster.correct("1", "ac", "3");
  roster.answer("0..hd", "each");
  roster.correct("0/7 HD", "1 sword 1:damage", "2d8");
  expect(shown(roster)).toEqual([
    "Fern Knight (5 HD) 18 1d8",
    "Fern Knight (6 HD) 18 1d8",
    "Fern Knight (7 HD) 18 2d8",
    "Candle Moth 3 1d4",
  ]);
  roster.answer("0..hd", "7");
  expect(shown(roster)).toEqual(["Fern Knight 18 2d8", "Candle Moth 3 1d4"]);
});

test("an answer that can't be read leaves the one before it, and one that no longer fits is no answer", () => {
  const roster = rosterOf("Imp: AC 7 [12], HD 1, ML 14", KNIGHT);
  roster.answer("0..morale", "9");
  expect(() => roster.answer("0..morale", "7.5")).toThrow("Input.NotWhole");
  expect(roster.entry("0").proposal.morale).toBe("9");
  roster.answer("1..hd", "each");
  roster.setPaste(KNIGHT.replace("5 to 7", "varies"));
  expect(roster.entries()).toMatchObject([{ proposal: { hd: "" }, read: { questions: [{ id: "1..hd" }] } }]);
  expect(roster.entries()[0].read.questions[0].answer).toBeUndefined();
});

test("whatever is typed as an answer is either refused or leaves a monster that can be made", () => {
  const pieces = fc.constantFrom(..."1 3 0 20 d d6 ld6 - + / x2 ( ) [ ] . hp weapon poison".split(" "), " ");
  const typed = fc.array(pieces, { minLength: 1, maxLength: 5 }).map((parts) => parts.join(""));
  const paste =
    "Imp\nArmor Class: 99\nHit Dice: varies\nNo. of Attacks: 1d4 quills, 1 sword, 1 bite\n" +
    "Damage: 9-3 quill, by weapon, ld6 bite\nMorale: 14";
  const { questions } = rosterOf(paste).entries()[0].read;
  expect(questions).toHaveLength(7);
  fc.assert(
    fc.property(fc.constantFrom(...questions), typed, ({ id }, answer) => {
      const roster = rosterOf(paste);
      try {
        roster.answer(id, answer);
      } catch (error) {
        expect(error.reason.key).toMatch(/^(Input|Import\.Bad)\./);
      }
      const [{ proposal }] = roster.entries();
      expect(JSON.stringify(proposal)).not.toMatch(/NaN|undefined/);
      expect(proposal.attacks.map(designOfAttack)).toHaveLength(3);
    }),
  );
});

test("corrections and answers last through more pasting, retyping, and cutting and pasting", () => {
  const roster = rosterOf(KNIGHT, MOTH);
  roster.answer("0..hd", "6");
  roster.correct("1", "ac", "3");
  const after = (...blocks) => (roster.setPaste(blocks.join("\n\n")), shown(roster));
  expect(after(GOOSE, MOTH, KNIGHT)).toEqual(["Pond Goose 11 1d2", "Candle Moth 3 1d4", "Moss Knight 17 1d8"]);
  expect(roster.entries()[2].proposal.hd).toBe("6");
  expect(after()).toEqual([]);
  expect(after(MOTH)).toEqual(["Candle Moth 3 1d4"]);
  expect(after(MOTH.replace("Candle", "Taper"))).toEqual(["Taper Moth 3 1d4"]);
  expect(after(MOTH.replace("Candle", "Taper").replace("1d4", "1d6"))).toEqual(["Taper Moth 3 1d6"]);
  // Retyping the value itself is the later word, and another book's moth is another monster.
  expect(after(MOTH.replace("Candle", "Taper").replace("7 [12]", "5 [14]"))).toEqual(["Taper Moth 14 1d4"]);
  expect(after("Taper Moth: AC 7 [12], HD 4, Att 1 × flap (1d2), ML 9")).toEqual(["Taper Moth 12 1d2"]);
});

test("monsters of one name keep their own corrections, and attacks can be added and removed", () => {
  const bigger = MOTH.replace("HD 1", "HD 2");
  const roster = rosterOf(MOTH, bigger);
  roster.addAttack("1");
  roster.correct("1", "1 singe 1:removed", true);
  roster.correct("1", "+0:damage", "1d12");
  roster.setPaste([bigger, MOTH].join("\n"));
  expect(shown(roster)).toEqual(["Candle Moth 12 1d12", "Candle Moth 12 1d4"]);
});

test.each([
  ["damage", "1-10", "1d10"],
  ["damage", "5–10", "1d6+4"],
  ["damage", "２Ｄ６ + 1", "2d6+1"],
  ["damage", "1d4 plus poison", "1d4 + poison"],
  ["damage", "1d4 poison", "1d4 + poison"],
  ["damage", "paralysis", "paralysis"],
  ["ac", "5 [14]", "14"],
  ["ac", "7", "7"],
  ["hd", "3+1*", "3+1*"],
  ["hd", "½", "0.5"],
  ["hp", "14 hp", "14"],
  ["hp", " ", ""],
  ["appearing", "2-8", "2d4"],
  ["count", "2 ×", "2"],
])("%s typed as %o is %o", (field, typed, kept) => expect(readCorrection(field, typed)).toBe(kept));

test.each([
  ["morale", "7.5", "Input.NotWhole"],
  ["morale", "14", "Input.OutOfRange"],
  ["ac", "lots", "Input.NotNumber"],
  ["hd", "5 to 7", "Import.Bad.hd"],
  ["damage", "1d", "Import.Bad.damage"],
  ["damage", "999d6", "Import.Bad.damage"],
  ["damage", "-1d", "Import.Bad.damage"],
  ["appearing", "a few", "Import.Bad.appearing"],
  ["name", "x".repeat(201), "Input.TooLong"],
])("%s typed as %o is refused", (field, typed, reason) => expect(() => readCorrection(field, typed)).toThrow(reason));

test.each([
  ["HD 3+1 (14hp)", { hitDice: 3, hitDiceModifier: 1, hp: { max: 14 } }],
  ["HD 1-1", { hitDice: 1, hitDiceModifier: -1 }],
  ["HD 1/2", { hitDice: 0.5 }],
  ["HD 1d4 hp", { hitDice: 0.5 }],
  ["HD 1 hp", { hitDice: 0, hp: { max: 1 } }],
  ["HD 3d12+1", { hitDice: 3, hitDiceModifier: 7 }],
])("%s becomes %o", (dice, expected) => {
  const design = designOf(proposed(`Imp: AC 12, ${dice}, ML 7`));
  expect([design, design.fixedHitPoints]).toMatchObject([expected, expected.hp && true]);
});

test("missiles, poison, paralysis, drain and elements become working data", () => {
  const { attacks } = proposed(
    "Imp: AC 12, HD 2, Att 1 × short bow (1d6 + poison), 1 × rock fist (1d4 + 1d6 fire), 1 × touch (paralysis), 1 × frost bite (1d4) or web, SP energy drain",
  );
  expect(attacks.map(({ ranged, damageType }) => [ranged, damageType])).toEqual([
    [true, "physical"],
    [false, "physical"],
    [false, "physical"],
    [false, "ice"],
    [false, "physical"],
  ]);
  expect(attacks.map(designOfAttack)).toMatchObject([
    { type: "weapon", damage: "1d6", effects: [{ condition: "poisoned", save: "con", rounds: 3 }] },
    { type: "weapon", damage: "1d4", effects: [{ type: "damage", formula: "1d6", damageType: "fire" }] },
    { type: "weapon", effects: [{ condition: "paralysed", save: "con", rounds: 2 }] },
    { type: "weapon", effects: [{ type: "drain" }] },
    { type: "feature", effects: [] },
  ]);
});

test("players' description stops where the rules start", () =>
  expect(
    proposed(`${MOTH}\nIt loves a flame. It hums\nto itself. Cold deals double damage. It is shy.`).description,
  ).toBe("It loves a flame. It hums to itself."));

const OURS = readdirSync("art/monsters").flatMap((file) => file.match(/.+(?=\.js$)/) ?? []);

test.each([
  ["Ant, Giant", "giant-ant"],
  ["Giant, Hill", "hill-giant"],
  ["Giant Vampire Bats", "cave-bat"],
  ["Snake, Pit Viper", "sluice-eel"],
  ["Direwolf", "crater-wolf"],
  ["Cave Goblins", "goblin"],
  ["Lizard Men", "lizardfolk"],
  ["Dragon, Blue", "red-dragon"],
  ["Golem, Iron", "slag-golem"],
  ["Sabre-toothed Tiger", "cave-lion"],
  ["Zzyx", "xorn"],
])("%s looks like a %s", (name, expected) => expect(likenessOf({ name, tags: [], attacks: [] }, OURS)).toBe(expected));
