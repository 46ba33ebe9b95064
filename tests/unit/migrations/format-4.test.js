import { expect, test } from "vitest";
import { migrateRecord } from "../../../src/migrations/records.ts";
import { lineFor } from "../../../src/rules/engine/event-words.ts";
import { readText } from "../../../tools/paths.js";

const cardsOf = (format) => Object.values(JSON.parse(readText("tests/worlds", `format-${format}.json`)).ChatMessage);
const row = (key, data, more) => ({ who: "Actor.a", label: { key, data }, ...more });
const ROWS = [
  ...[1, 2, 3].flatMap(cardsOf).flatMap(({ system }) => system?.rows ?? []),
  row("Condition.dead", undefined, { tone: "fall" }),
  row("Row.Rerolls", undefined, { tone: "heal", dice: [3] }),
  row("Row.Says", { line: "Grr" }),
  row("Row.Hired", { name: "Bram" }),
  row("Travel.Arrives", { name: "Moor" }, { tone: "gold" }),
].filter(({ label }) => label.key !== "Field.xp");

test("every row of an old card becomes an event that reads as it did, and stays so when converted again", () => {
  const { rows } = migrateRecord(migrateRecord({ rows: structuredClone(ROWS) }));
  const read = ({ label, amount, dice }) => [label, amount, dice];
  expect(rows.map(lineFor).map(read)).toEqual(ROWS.map(read));
  expect(new Set(rows.map(({ event }) => event)).size).toBeGreaterThan(7);
});

test("a held card's changes still land", () => {
  const steps = [
    { kind: "hurt", verdict: { key: "Row.Critical" } },
    { kind: "note", ...row("Row.Miss") },
  ];
  expect(migrateRecord({ steps }).steps).toMatchObject([
    { how: "hit", cause: { key: "Row.Critical" } },
    { kind: "record", row: { event: "missed", who: "Actor.a" } },
  ]);
});

test("a pledge that a card made is undone where pledges are now kept", () => {
  const differences = [
    { op: "swap", doc: "Actor.a", path: "system.fight.marks.sharedXP.lendsTo", from: [], to: ["b"] },
  ];
  expect(migrateRecord({ differences }).differences[0].path).toBe("system.variants.sharedXP.lendsTo");
});
