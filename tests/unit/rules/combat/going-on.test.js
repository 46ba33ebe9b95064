// A fight always goes on, and offers only what can be done.
import { expect, test } from "vitest";
import { isIdle, isStandstill } from "../../../../src/rules/combat/standstill.ts";
import { Draft } from "../../../../src/rules/engine/draft.ts";
import { requirePossible } from "../../../../src/rules/engine/requests.ts";
import { refusalOf } from "../../../../src/rules/refusal.ts";
import { effect, fight, hero, monster } from "../../support/arena.js";

const draftOf = (arena) => new Draft(arena.world, {});
const obstacleTo = (arena, { request }) => refusalOf(() => requirePossible(draftOf(arena), request))?.key;
const paralysed = (until) => ({ effects: [effect("paralysed", { until })] });

test.each([
  ["everyone is paralysed for good", paralysed(), paralysed(), true],
  ["the monster has no attack", paralysed(), { items: [] }, true],
  ["the hero will shake it off", paralysed(3), { items: [] }, false],
  ["the monster can finish it", paralysed(), {}, false],
  ["the monster can finish it with a spell", paralysed(), { items: ["blaze"] }, false],
])("a standstill, or not, when %s", (_, ada, rat, expected) => {
  const draft = draftOf(fight({ ada: hero("warrior", ada), rat: monster(rat) }));
  expect([isStandstill(draft), isIdle(draft, "ada")]).toEqual([expected, !expected]);
});

async function cleaving() {
  const arena = fight(
    { ada: hero("warrior", { items: ["steel-sword"] }), rat: monster({ hp: 1 }), bat: monster() },
    { seed: 1 },
  );
  arena.world.combat.turn = "ada";
  const { offers } = await arena.use("ada", "steel-sword", "rat", [19, 4]);
  expect(obstacleTo(arena, offers[0])).toBeUndefined();
  return [arena, offers[0]];
}

test.each([
  ["the turn passes", "Refuse.Expired", (arena) => (arena.world.combat.turn = "bat")],
  ["its owner falls", "Refuse.Unable", (arena) => arena.actors.ada.effects.push(effect("unconscious"))],
  ["nobody is left", "Refuse.CleaveTarget", (arena) => arena.actors.bat.effects.push(effect("dead"))],
])("a cleave goes when %s", async (_, reason, happen) => {
  const [arena, cleave] = await cleaving();
  happen(arena);
  expect(obstacleTo(arena, cleave)).toBe(reason);
});

test("monsters who have all died can no longer flee", async () => {
  const arena = fight({ ada: hero("warrior"), rat: monster({ morale: 0 }) });
  const { offers } = await arena.play({ action: "sideMorale", actor: "party" }, [3]);
  expect(offers.map((offer) => obstacleTo(arena, offer))).toEqual([undefined, undefined]);
  await arena.play({ action: "damage", actor: "rat", amount: 99 });
  expect(offers.map((offer) => obstacleTo(arena, offer))).toEqual(["Refuse.NoFoes", "Refuse.NoFoes"]);
});

test("Stealth in a fight takes the action, so it is tried once a round", async () => {
  const arena = fight({ wren: hero("thief"), rat: monster() });
  const hide = (dice) => arena.play({ action: "skill", actor: "wren", skill: "stealth" }, dice);
  await hide([6]);
  expect([arena.actors.wren.fight.usedThisRound, (await hide()).refused]).toEqual([["action"], "Refuse.Spent"]);
});
