import { describe, expect, test } from "vitest";
import { ACTOR_MODELS, ITEM_MODELS, MESSAGE_MODELS } from "../../../src/data/models.ts";
import { migrateRecord } from "../../../src/migrations/records.ts";
import { readText } from "../../../tools/paths.js";
import { fight, mage, monster } from "../support/arena.js";
import { homebrew, item } from "../support/content.js";

const world = (name) => JSON.parse(readText("tests/worlds", `${name}.json`));
const carried = Object.values(world("format-1").Actor).flatMap(({ items = [] }) => items);

describe("items", () => {
  test("every bundled item in a format 1 world becomes what the compendium has now, and so still stacks with it", () => {
    const bundled = carried.filter(
      ({ system, _stats }) =>
        _stats?.compendiumSource?.includes(".Item.") && (system.spell ?? system.rider ?? system.special),
    );
    expect(bundled.length).toBeGreaterThan(10);
    for (const { type, system } of bundled) {
      const { effects, uses, target, variants } = item(system.identifier);
      expect(ITEM_MODELS[type].cleanData(system)).toMatchObject({ effects, uses, variants, ...(target && { target }) });
    }
  });

  test("converting twice changes nothing more", () => {
    for (const { type, system } of carried) {
      const once = ITEM_MODELS[type].cleanData(system);
      expect(ITEM_MODELS[type].cleanData(once)).toEqual(once);
    }
  });

  test("a partial update gains no field, and an edit made beside an old record wins", () => {
    expect(ITEM_MODELS.crystal.migrateData({ mana: 2 })).toEqual({ mana: 2 });
    const edited = {
      spell: { damage: "2d6", target: "foe" },
      effects: [],
      target: "self",
      temper: "eager",
      variants: { livingSpells: { temper: "" } },
    };
    expect(ITEM_MODELS.crystal.migrateData(edited)).toEqual({
      effects: [],
      target: "self",
      variants: { livingSpells: { temper: "" } },
    });
  });

  test("what an old row listed but the spell ignored now happens", async () => {
    const spell = { damage: "1d6", healing: "2", undeadDamage: "2d6", conditions: ["blinded"] };
    const arena = fight({
      a: mage("black-mage", [homebrew("crystal", "old", { spell })], { hp: { value: 1, max: 9 } }),
      m: monster(),
    });
    expect((await arena.use("a", "old", "m", [15, 3, 1, 1])).rows).toEqual([
      "m Row.Hit 3",
      "m Condition.blinded",
      "a Row.Healed 2",
    ]);
  });

  test("wear was both meals eaten and damage, and armour keeps its defense where macros find it", () => {
    expect(ITEM_MODELS.gear.cleanData({ portions: 3, wear: 2 })).toMatchObject({
      eaten: 2,
      variants: { sundering: { wear: 0 } },
    });
    expect(ITEM_MODELS.weapon.cleanData({ wear: 2, defense: 1 }).variants).toMatchObject({
      sundering: { wear: 2 },
      armourCounts: { defense: 1 },
    });
    expect(ITEM_MODELS.armour.cleanData({ defense: 5 }).defense).toBe(5);
  });
});

test("an actor's marks and rule set fields move under their rule sets, and a token's own values beat its actor's", () => {
  const marks = [
    "distance=2",
    "tactic=1",
    "circle=1",
    "donor:Actor.a=1",
    "donor:Actor.b=1",
    "begun:spell=1",
    "twenty=2",
  ];
  const base = ACTOR_MODELS.character.cleanData({});
  expect(ACTOR_MODELS.character.cleanData({ ...base, slot: 0, role: "ace", tally: 4, fight: { marks } })).toMatchObject(
    {
      tally: 4,
      variants: { formations: { slot: 0 }, teamwork: { role: "ace" }, sharedXP: { lendsTo: ["Actor.a", "Actor.b"] } },
      fight: {
        begun: ["spell"],
        marks: {
          formations: { distance: 2 },
          teamwork: { tactic: "wedge" },
          takingTwenty: { offered: "con" },
        },
      },
    },
  );
});

describe("cards", () => {
  const swap = (path, from, to) => ({ op: "swap", doc: "d", path: `system.${path}`, from, to });

  test("their differences name today's paths", () => {
    const differences = [
      { op: "add", doc: "d", path: "system.team.points", by: -1 },
      { op: "add", doc: "d", path: "system.defense", by: -2 },
      swap("fight.marks", ["distance=1", "left=1"], ["distance=2", "left=1", "leads=3"]),
      swap("wear", 0, 1),
    ];
    expect(migrateRecord({ request: { name: "sunder" }, differences }).differences).toEqual([
      { op: "add", doc: "d", path: "system.variants.teamwork.points", by: -1 },
      { op: "add", doc: "d", path: "system.defense", by: -2 },
      { ...swap("fight.marks.formations.distance", 1, 2), incidental: true },
      { ...swap("fight.marks.teamwork.ledIn", null, 3), incidental: true },
      swap("variants.sundering.wear", 0, 1),
    ]);
  });

  test("the changes of one that is still held are today's", () => {
    const old = [
      { kind: "setMark", who: "a", name: "distance", value: 0 },
      { kind: "setMark", who: "a", name: "swooped", value: null },
      { kind: "setMark", who: "a", name: "begun:x", value: 1 },
      { kind: "optional", name: "adopt", detail: { name: "tactic", value: 2 } },
      { kind: "hurt", half: true, parts: [{ amount: 4 }] },
    ];
    expect(migrateRecord({ steps: old.map((change) => ({ change })) }).steps.map(({ change }) => change)).toMatchObject(
      [
        { kind: "mark", ruleSet: "formations", values: { distance: 0 } },
        { kind: "mark", ruleSet: "formations", values: { swooped: false } },
        { kind: "begin", item: "x", begun: true },
        { detail: { tactic: "circle" } },
        { parts: [{ half: true }] },
      ],
    );
  });

  test("a plan that was cut short is converted inside its journal", () => {
    const journal = `plan:${JSON.stringify({ differences: [swap("role", "", "ace")] })}`;
    expect(migrateRecord({ journal }).journal).toContain("system.variants.teamwork.role");
  });

  test.each(["format-1", "format-1-homebrew", "format-2"])("those of %s convert once", (name) => {
    for (const { system } of Object.values(world(name).ChatMessage).filter(({ type }) => type === "action")) {
      const once = MESSAGE_MODELS.action.cleanData(system);
      expect(migrateRecord(structuredClone(once))).toEqual(once);
    }
  });
});
