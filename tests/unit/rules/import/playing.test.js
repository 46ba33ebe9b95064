// What is imported must fight as its preview shows.
import { expect, test } from "vitest";
import { designOf, designOfAttack, itemOfAttack } from "../../../../src/rules/import/design.ts";
import { readCorrection } from "../../../../src/rules/import/proposal.ts";
import { Roster } from "../../../../src/rules/import/roster.ts";
import { readStatBlocks } from "../../../../src/rules/import/stat-blocks.ts";
import { fight, hero, monster } from "../../support/arena.js";
import { homebrew } from "../../support/content.js";
import { PASTES } from "./pastes.js";
import SAMPLES from "./samples.json";

const lineOf = ({ count, name, damage, effect, option }) =>
  [option > 1 && "or", count, name, damage, effect && `{${effect}}`].filter(Boolean).join(" ");

function rosterOf(paste) {
  const roster = new Roster();
  roster.setPaste(paste);
  return roster;
}

test.each(PASTES)("%s", (paste, expected) => {
  const [read, ...phantoms] = readStatBlocks(paste);
  expect(phantoms).toEqual([]);
  expect({
    ...read,
    attacks: read.attacks.map(lineOf).join(", "),
    asks: read.questions.map(({ text }) => text.key.replace("Import.Ask", "")),
    types: rosterOf(paste)
      .entries()[0]
      .proposal.attacks.map(({ damageType }) => damageType),
  }).toMatchObject(expected);
});

test("an AC that is corrected in a block with descending AC is descending too", () => {
  const [vole] = readStatBlocks("Vole: AC 7, HD 1, #AT 1, D 1d3, SV F1, ML 8");
  const corrected = (typed) => readCorrection("ac", typed, vole);
  expect(["4", "15", "4 [15]"].map(corrected)).toEqual(["15", "15", "15"]);
});

test("a body part is natural, and a made weapon can be sundered", () => {
  const [{ proposal }] = rosterOf("Orc: AC 6 [13], HD 1, Att 1 × sword (1d8), 1 × bite (1d4), ML 8").entries();
  expect(proposal.attacks.map((attack) => itemOfAttack(attack).system)).toMatchObject([
    { properties: [], price: 0 },
    { properties: ["natural"], price: 0 },
  ]);
});

const everyPaste = [...PASTES.map(([paste]) => paste), ...SAMPLES.map(({ paste }) => paste)];
const proposals = everyPaste.flatMap((paste) => rosterOf(paste).entries()).map(({ proposal }) => proposal);

test.each(proposals)("$name (%#) plays a turn as its preview shows", async (proposal) => {
  const made = proposal.attacks.map((attack) => ({ attack, ...itemOfAttack(attack) }));
  const items = made.map(({ type, system }, at) => homebrew(type, `attack${at}`, system));
  const { defenses, tags } = designOf(proposal);
  const table = () =>
    fight({ it: monster({ items, defenses, tags }), bram: hero("warrior", { hp: 9999, ac: 1 }) }, { seed: 3 });
  const blows = made.filter(({ type }) => type === "weapon").map(({ attack }) => attack);

  for (const option of new Set(blows.map(({ routine }) => routine))) {
    const { rolls, refused } = await table().play({
      action: "routine",
      actor: "it",
      targets: ["bram"],
      option: Number(option),
    });
    const shown = blows.filter(({ routine }) => routine === option);
    expect([refused, rolls.filter(({ kind }) => kind === "attack").length]).toEqual([
      undefined,
      shown.reduce((total, { count }) => total + Number(count), 0),
    ]);
    const dice = JSON.stringify(shown.map(designOfAttack)).match(/\d+d\d+/g);
    for (const { kind, formula } of rolls) if (kind === "damage" && formula) expect(dice).toContain(formula);
  }
  const { rows, refused } = await table().play({ action: "auto", actor: "it" });
  const canAct = made.some(({ type }) => type !== "feature");
  expect([refused, rows.includes("it Row.NoTarget")]).toEqual([undefined, !canAct]);
});
