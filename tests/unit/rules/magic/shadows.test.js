import { expect, test } from "vitest";
import { modifierTerms } from "../../../../src/rules/creatures/modifiers.ts";
import { sum } from "../../../../src/rules/dice/terms.ts";
import { fight, mage, monster } from "../../support/arena.js";
import { item, library } from "../../support/content.js";

const SPELL = "animate-shadows";
const gloom = () =>
  fight({
    a: mage("black-mage", [SPELL], { level: 3, abilities: { int: 1 } }),
    shade: monster({ tags: ["shadow"] }),
    m: monster(),
  });
const command = (arena, use) => arena.play({ action: "shadows", actor: "a", use });
const bonus = (arena, id, stat) => sum(modifierTerms(arena.world.load(id), stat));
async function animated(...uses) {
  const arena = gloom();
  await arena.use("a", SPELL, []);
  await arena.endRound();
  await arena.use("a", SPELL, []);
  for (const use of uses) expect((await command(arena, use)).refused).toBeUndefined();
  return arena;
}

test("Animate Shadows is black, costs 4 mana, and takes two actions and no roll", async () => {
  expect(item(SPELL)).toMatchObject({ school: "black", mana: 4, sustain: true });
  expect(library.source(SPELL).entry.description).toMatch(/20 ft.*50 ft.*not total darkness/s);
  const arena = gloom();
  const mana = arena.mana("a");
  await arena.use("a", SPELL, []);
  expect((await command(arena, "move")).refused).toBe("Refuse.EffectGone");
  await arena.endRound();
  await arena.use("a", SPELL, []);
  expect([mana - arena.mana("a"), (await command(arena, "move")).refused]).toEqual([4, undefined]);
});

test("it must be sustained", async () => {
  const arena = await animated();
  await arena.commit({ steps: [{ change: { kind: "stopSustaining", who: "a" } }] });
  expect((await command(arena, "write")).refused).toBe("Refuse.EffectGone");
});

test("the caster has one use a round per level, plus INT", async () => {
  const arena = await animated("move", "write", "move", "write");
  expect((await command(arena, "move")).refused).toBe("Refuse.Spent");
  await arena.endRound();
  expect((await command(arena, "move")).refused).toBeUndefined();
});

test("four uses give shadow creatures alone −8 to attacks, through the next round", async () => {
  const arena = await animated("hinder", "hinder", "hinder", "hinder");
  await arena.endRound();
  expect([bonus(arena, "shade", "attack"), bonus(arena, "m", "attack")]).toEqual([-8, 0]);
  await arena.endRound();
  expect(bonus(arena, "shade", "attack")).toBe(0);
});

test("each use makes saves against fear 2 harder, and stacks only with its own kind", async () => {
  const arena = await animated("dread", "hinder", "dread");
  const save = async (against) =>
    (await arena.play({ action: "check", actor: "m", ability: "wis", kind: "save", against }, [10])).rolls[0].total;
  expect([
    (await save(["afraid"])) - (await save([])),
    bonus(arena, "shade", "attack"),
    bonus(arena, "a", "fearSave"),
  ]).toEqual([-4, -2, 0]);
});

test("uses don't stack from one round to the next", async () => {
  const arena = await animated("hinder");
  await arena.endRound();
  await command(arena, "hinder");
  expect(bonus(arena, "shade", "attack")).toBe(-2);
});

test("the xorn has 7 hit dice, and its senses and prices", () => {
  const { system, notes } = library.source("xorn").entry;
  expect(system.hitDice).toBe(7);
  for (const fact of [
    /60 feet in darkness/,
    /30 feet into solid rock/,
    /120 feet/,
    /350 GP/,
    /700 GP a head/,
    /three passengers, none bigger/,
    /three hundred years/,
  ])
    expect(notes).toMatch(fact);
});
