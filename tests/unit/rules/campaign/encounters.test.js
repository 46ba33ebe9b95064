import fc from "fast-check";
import { expect, test } from "vitest";
import { effect, hero, monster } from "../../support/arena.js";
import { BoardArena } from "../../support/board.js";
import { linkTo, prepared } from "../../support/town.js";

const foe = (actor, count, fromLevels = 0) => ({ actor: linkTo(actor), count, fromLevels });
const den = (encounter, { level = 1, seed } = {}) =>
  new BoardArena(
    {
      bram: hero("warrior", { level }),
      slime: monster(),
      bat: monster(),
      corpse: monster({ effects: [effect("dead")] }),
      den: prepared("encounter", encounter),
    },
    { seed },
  );
const begin = (order) => ({ action: "beginFight", actor: "party", ...order });
const FIGHT = begin({ encounters: ["den"] });
const SETTLE = { action: "payHoard", actor: "party", to: "den" };
const RESET = { action: "resetEncounter", actor: "party", to: "den" };
const kill = async (arena, ids) => {
  for (const actor of ids) await arena.play({ action: "damage", actor, amount: 99 });
};
const kinds = (arena) => arena.foes.map((id) => id.split(".").at(-1));
const earned = ({ actors: { party } }) => [party.gold, party.xp];

test("an encounter rolls its numbers, and brings the party and those of its tokens that still stand", async () => {
  const arena = den({ backdrop: "ice", foes: [foe("slime", "1d4"), foe("ogre", "1")] });
  arena.actors.den.tokens = [arena.place("bat", "Bat"), arena.place("corpse", "Corpse")].map(({ id }) => linkTo(id));
  const { rows } = await arena.play(FIGHT, [2]);
  expect(arena.combat).toMatchObject({ id: arena.actors.den.combat, opening: { backdrop: "ice" } });
  expect([arena.combat.combatants[0].actor, ...kinds(arena)]).toEqual(["bram", "bat", "slime", "slime"]);
  expect(rows).toContain("party Refuse.Missing");
});

test("monsters who come during a fight join it, and an empty or vast encounter is refused", async () => {
  const arena = den({ foes: [foe("slime", "1")] });
  const refusal = async (order) => (await arena.play(begin(order))).refused;
  expect([
    await refusal({ targets: [arena.place("corpse", "Corpse").actor] }),
    await refusal({ missing: ["Ogre"] }),
    await refusal({ foes: [{ actor: "slime", count: "999999" }] }),
  ]).toEqual(["Refuse.NoFoes", "Refuse.Missing", "Forecast.TooMany"]);
  await arena.play(FIGHT);
  await arena.play(begin({ foes: [{ actor: "bat", count: "1" }] }));
  expect([arena.combats.size, kinds(arena)]).toEqual([1, ["slime", "bat"]]);
  expect(await refusal({ encounters: ["den"] })).toBe("Refuse.Duplicate");
});

test("after a retreat only the survivors come back, whether they came from dice or from the party's levels", async () => {
  const arena = den({ gold: 7, foes: [foe("slime", "1d4"), foe("bat", "2", 2)] }, { level: 2 });
  await arena.play(FIGHT, [3]);
  await kill(arena, arena.foes.slice(2, 4));
  await arena.finish();
  expect(earned(arena)).toEqual([0, 200]);
  await arena.play(FIGHT);
  expect(kinds(arena)).toEqual(["slime", "slime", "bat"]);
  await kill(arena, arena.foes);
  await arena.finish({ isWon: true });
  expect(earned(arena)).toEqual([7, 507]);
});

test("a won encounter is played again only once the GM has reset it, even if the party has grown", async () => {
  const arena = den({ foes: [foe("slime", "1"), foe("bat", "1", 3)] });
  await arena.play(FIGHT);
  await kill(arena, arena.foes);
  await arena.finish({ isWon: true });
  arena.actors.bram.level = 3;
  expect([(await arena.play(FIGHT)).refused, (await arena.play(SETTLE)).refused]).toEqual([
    "Refuse.Won",
    "Refuse.Taken",
  ]);
  await arena.play(RESET);
  await arena.play(FIGHT);
  expect(kinds(arena)).toEqual(["slime", "bat"]);
});

test("a fight that has been won makes way for the next, but not for one that is refused", async () => {
  const arena = den({ foes: [foe("slime", "1")] });
  await arena.play(FIGHT);
  await kill(arena, arena.foes);
  const { id } = arena.combat;
  expect((await arena.play(begin({ missing: ["Ogre"] }))).refused).toBe("Refuse.Missing");
  expect([...arena.combats.keys()]).toEqual([id]);
  await arena.play(begin({ foes: [{ actor: "bat", count: "1" }] }));
  expect([arena.combats.size, arena.combats.has(id)]).toEqual([1, false]);
});

test("settling ends the fight, clears the map and pays only for those still standing", async () => {
  const arena = den({ gold: 10, peaceXP: 400, foes: [foe("slime", "3")] });
  arena.actors.den.tokens = [linkTo(arena.place("bat", "Bat").id)];
  await arena.play(FIGHT);
  await kill(arena, arena.foes.slice(0, 1));
  await arena.play(SETTLE);
  expect([arena.combats.size, arena.tokens.size, earned(arena)]).toEqual([0, 0, [10, 310]]);
  expect((await arena.play(FIGHT)).refused).toBe("Refuse.Won");
});

test("settling pays for an encounter that has grown as fighting it would", async () => {
  const arena = den({ peaceXP: 400, foes: [foe("slime", "4"), foe("slime", "2", 3)] }, { level: 3 });
  await arena.play(SETTLE);
  expect(earned(arena)).toEqual([0, 600]);
});

test("a fight that is only being set up shows nobody, until it starts", async () => {
  const arena = den({ foes: [foe("slime", "1")] });
  arena.actors.den.tokens = [linkTo(arena.place("bat", "Bat", true).id)];
  await arena.play({ ...FIGHT, waits: true });
  const hidden = () => [...arena.tokens.values(), ...arena.combat.combatants.slice(1)].map((one) => one.hidden);
  expect(hidden()).toEqual([true, true, true, true]);
  arena.world.combat = { id: arena.combat.id, round: 0, fighters: [] };
  await arena.play({ action: "springAmbush", actor: "party" });
  expect(hidden()).toEqual([false, false, false, false]);
});

test("however often the party retreats, and whether it then wins or settles, the whole is paid once", async () => {
  const retreats = fc.array(fc.nat(3), { maxLength: 4 });
  const property = fc.asyncProperty(retreats, fc.boolean(), async (kills, settles) => {
    const arena = den({ gold: 5, peaceXP: 400, foes: [foe("slime", "3"), foe("bat", "2", 2)] }, { level: 2, seed: 1 });
    arena.actors.den.tokens = [linkTo(arena.place("bat", "Bat").id)];
    for (const count of [...kills, settles ? 0 : 6]) {
      if ((await arena.play(FIGHT)).refused) break;
      await kill(arena, arena.foes.slice(0, count));
      await arena.finish();
    }
    await arena.play(SETTLE);
    expect(earned(arena)).toEqual([5, 605]);
  });
  await fc.assert(property, { seed: 20, numRuns: 60 });
});

test("an encounter whose monsters were only deleted is not won with the one that it joined", async () => {
  const arena = den({ gold: 7, foes: [foe("slime", "1")] });
  arena.actors.nest = { ...prepared("encounter", { gold: 50, foes: [foe("bat", "1")] }), id: "nest", name: "nest" };
  await arena.play(FIGHT);
  await arena.play(begin({ encounters: ["nest"] }));
  arena.tokens.delete(arena.combat.combatants.pop().token);
  await kill(arena, arena.foes);
  await arena.finish({ isWon: true });
  expect([arena.actors.party.gold, arena.actors.nest.paid]).toEqual([7, false]);
});
