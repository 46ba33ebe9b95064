import { expect, test } from "vitest";
import { actorId } from "../../../bench/campaign/cast.js";
import { CampaignWorld } from "../../../bench/campaign/world.js";
import { bareCondition, has } from "../../../src/rules/creatures/conditions.ts";
import { dutyDue } from "../../../src/rules/referee/duties.ts";
import { markOfPage } from "../../../src/rules/story/editions.ts";

const HEROES = ["bram", "wren", "maro", "sela"];
const tableOf = (seed = 1) => new CampaignWorld(HEROES, seed);
const dutyAt = (table) => dutyDue(table.setting.draft);
const change = (table, ...changes) => table.act({ action: "tidy", changes });
const goOn = (table) => table.act({ action: "goOnWithStory" });

async function fell(table, who, condition) {
  table.actor(who).hp.value = 0;
  await change(table, { kind: "afflict", who, effect: bareCondition(condition) });
}

async function meeting(slug, count, seed) {
  const table = tableOf(seed);
  await change(table, { kind: "changeStory", story: { wanderers: [{ monster: actorId(slug), count }] } });
  const { rows } = await goOn(table);
  expect(dutyAt(table)).toBeUndefined();
  return table.combat ? "fight" : rows.findLast(({ label }) => label).label.key;
}

test("a fallen party wakes whole in its last town, with half of its gold", async () => {
  const table = tableOf();
  Object.assign(table.party, { gold: 101, place: "exploring", location: actorId("hollow-star") });
  table.actor("bram").gold = 10;
  for (const who of HEROES) await fell(table, who, who === "maro" ? "dead" : "unconscious");
  expect(dutyAt(table)).toBe("wake");
  await goOn(table);
  expect([table.party.place, table.party.gold, table.actor("bram").gold]).toEqual(["town", 51, 5]);
  expect(table.heroes.filter((hero) => hero.hp.value < hero.hp.max || has(hero, "dead"))).toEqual([]);
});

test("after a fight the knocked out come round with 1 HP, and the dead stay dead", async () => {
  const table = tableOf();
  await fell(table, "wren", "unconscious");
  await fell(table, "maro", "dead");
  await goOn(table);
  expect([table.actor("wren").hp.value, has(table.actor("maro"), "dead"), dutyAt(table)]).toEqual([1, true, undefined]);
});

test("coming round after the rest have fled doesn't start the fight again", async () => {
  const table = tableOf();
  await table.act({ action: "beginFight", foes: [{ actor: actorId("slime"), count: "1" }] });
  await fell(table, "wren", "unconscious");
  for (const who of ["bram", "maro", "sela"])
    await change(table, { kind: "afflict", who, effect: bareCondition("fled") });
  await goOn(table);
  expect([table.actor("wren").hp.value, table.combats.size]).toEqual([1, 0]);
});

test("XP is shared between pages, and what doesn't divide waits", async () => {
  const table = tableOf();
  table.party.xp = 403;
  await goOn(table);
  expect([table.heroes.map(({ xp }) => xp), table.party.xp, dutyAt(table)]).toEqual([
    [100, 100, 100, 100],
    3,
    undefined,
  ]);
});

test("wanderers attack or pass by as their reaction falls, and those that are too strong never attack", async () => {
  const seeds = Array.from({ length: 20 }, (_, at) => at * 7919 + 1);
  const outcomes = async (slug) => new Set(await Promise.all(seeds.map((seed) => meeting(slug, 2, seed))));
  expect(await outcomes("slime")).toEqual(new Set(["fight", "Referee.PassesBy"]));
  expect(await outcomes("red-dragon")).toEqual(new Set(["Referee.LiesLow"]));
});

test("monsters that lose heart run, with nobody to press the button", async () => {
  const table = tableOf();
  await table.act({ action: "beginFight", foes: [{ actor: actorId("slime"), count: "3" }] });
  const foes = () =>
    table.combat.combatants.map(({ actor }) => table.actor(actor)).filter(({ side }) => side === "foe");
  for (const foe of foes()) foe.morale = 0;
  const { offers } = await table.act({ action: "sideMorale" });
  expect([offers, foes().map((foe) => has(foe, "fled") || has(foe, "afraid"))]).toEqual([[], [true, true, true]]);
});

test("a fight can't be cleared away while it goes on, nor a week be spent out of town", async () => {
  const table = tableOf();
  table.party.place = "exploring";
  expect((await table.act({ action: "stayAWeek", actor: "bram" })).refused.key).toBe("Refuse.NotInTown");
  await table.act({ action: "beginFight", foes: [{ actor: actorId("slime"), count: "1" }] });
  expect((await table.act({ action: "moveOn" })).refused.key).toBe("Refuse.InCombat");
});

test("with a GM, none of it happens by itself or at a player's asking", async () => {
  const table = tableOf();
  Object.assign(table.world, { runsItself: false });
  table.party.xp = 400;
  for (const who of HEROES.slice(1)) await fell(table, who, "unconscious");
  expect(dutyAt(table)).toBeUndefined();
  for (const action of ["stayAWeek", "moveOn"])
    expect((await table.act({ action, actor: "bram" })).refused.key).toBe("Refuse.NotYours");
});

test("a page is known again after being saved, but not after its words or pictures change", () => {
  const mark = markOfPage("Well", "<p>It's <em>warm</em>.</p>\n");
  expect(markOfPage("Well", '<p dir="ltr">It&#39;s <em>warm</em>.</p>')).toBe(mark);
  for (const html of ["<p>It's cold.</p>", '<p>It\'s warm.</p><img src="a.png">'])
    expect(markOfPage("Well", html)).not.toBe(mark);
});
