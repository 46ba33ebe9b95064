// A card says what happened.
import { expect, test } from "vitest";
import { lineFor } from "../../../../src/rules/engine/event-words.ts";
import { Arena, effect, fight, hero, mage, monster, retainer } from "../../support/arena.js";
import { prepared, town } from "../../support/town.js";

test.each([
  [1, "Surprise.party"],
  [6, "Surprise.None"],
])("a surprise roll of %i is headed %s", async (face, key) => {
  const arena = fight({ ada: hero("warrior"), rat: monster() });
  expect((await arena.play({ action: "surprise", actor: "party", side: "party" }, [face])).title).toEqual({ key });
});

test("the temple raises the dead, on their own gold if the purse is short", async () => {
  const dead = hero("warrior", { hp: { value: 0, max: 9 }, effects: [effect("dead")], gold: 5000 });
  const arena = new Arena({ bram: dead, wren: hero("thief", { gold: 0 }), town: town({ temple: true }) });
  const { rows } = await arena.play({ action: "pray", actor: "wren", to: "town", patient: "bram" });
  expect(rows).toContain("bram Row.Raised 1");
  expect([arena.conditions("bram"), arena.actors.bram.gold < 5000]).toEqual([[], true]);
});

test("healing someone who is unhurt has no effect, and no figure", () => {
  expect(lineFor({ event: "healed", who: "ada", amount: 0, isRaised: false })).toEqual({
    label: { key: "Row.Unharmed" },
  });
});

test("a rest says nothing of mana that was already full", async () => {
  const { rows } = await new Arena({ maro: mage("black-mage", []) }).play({ action: "rest", actor: "maro" }, [3]);
  expect(rows.filter((row) => row.includes("Mana"))).toEqual([]);
});

test("a retainer who leaves unpaid says why", async () => {
  const arena = new Arena({ bram: hero("warrior", { gold: 0 }), pim: retainer("bram") }, { seed: 1 });
  expect((await arena.play({ action: "townTurn", actor: "party" })).rows).toContain("pim Row.Unpaid");
});

test("a failed Steal says so", async () => {
  const arena = fight({ wren: hero("thief"), rat: monster({ gold: 5 }) });
  expect((await arena.play({ action: "steal", actor: "wren", to: "rat" }, [6])).rows).toContain(
    "wren Row.FailsToSteal",
  );
});

test("a search for traps looks the same to the players, whether it failed or there was none", async () => {
  const shown = async (trap, face) => {
    const arena = new Arena({ wren: hero("thief"), chest: prepared("chest", { trap }) }, { seed: 1 });
    const { draft, rolls, remarks } = await arena.play(
      { action: "workChest", actor: "wren", to: "chest", skill: "search" },
      [face],
    );
    return [rolls.filter(({ kind }) => kind === "skill"), remarks, draft.rows.filter(({ secret }) => !secret)];
  };
  expect(await shown({ damage: "1d6" }, 6)).toEqual(await shown({}, 1));
  expect(await shown({ damage: "1d6" }, 1)).not.toEqual(await shown({}, 1));
});

test.each([
  [{ gold: 5 }, [], undefined],
  [{ coins: "1d6" }, [2], true],
  [{ trap: { damage: "1d6" } }, [], true],
])("opening %j leaves its undoing to the GM only if chance had a say", async (chest, dice, fateful) => {
  const arena = new Arena({ wren: hero("thief"), chest: prepared("chest", chest) });
  expect((await arena.play({ action: "openChest", actor: "party", to: "chest" }, dice)).fateful).toBe(fateful);
});
