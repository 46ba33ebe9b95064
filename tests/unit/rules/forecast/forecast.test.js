import { expect, test } from "vitest";
import { blankParty } from "../../../../src/rules/forecast/cast.ts";
import { forecast } from "../../../../src/rules/forecast/forecast.ts";
import { CORE_RULES } from "../../../../src/rules/rule-set.ts";
import { rulesWith } from "../../../../src/variants/index.ts";
import { fight, hero, mage, monster, natural } from "../../support/arena.js";
import { under } from "../../support/content.js";

const castOf = (actors) => ({
  party: blankParty(),
  fighters: Object.entries(actors).map(([id, actor]) => ({ ...actor, id, name: id })),
});

async function refinements(actors, runs, seed = 1, rules = CORE_RULES) {
  const all = [];
  for await (const figures of forecast(rules, castOf(actors), runs, seed)) all.push(figures);
  return all;
}
const figuresFor = async (...asked) => (await refinements(...asked)).at(-1);

test("a duel's forecast agrees, within its margins, with the odds worked out exactly", async () => {
  // Any hit ends it. The hero hits AC 14 on 14 or more, the monster at +1 hits AC 10 on 9 or more, and the hero wins tied initiative.
  const duel = {
    ada: hero(null, { hp: 1, ac: 10, items: ["knife"] }),
    rat: monster({ hp: 1, ac: 14, morale: 6, items: [natural("bite")] }),
  };
  const [heroHits, ratHits, heroFirst, deathSave] = [7 / 20, 12 / 20, 21 / 36, 7 / 20];
  const decided = 1 - (1 - heroHits) * (1 - ratHits);
  const winRate = (heroFirst * heroHits + (1 - heroFirst) * (1 - ratHits) * heroHits) / decided;
  const exact = { winRate, deathRate: (1 - winRate) * (1 - deathSave), meanRounds: 1 / decided };
  const figures = await figuresFor(duel, 20_000);
  for (const [name, value] of Object.entries(exact)) {
    expect(Math.abs(figures[name] - value), name).toBeLessThan(figures.margins[name]);
    expect(figures.margins[name]).toBeLessThan(0.01);
  }
});

const brawl = () => ({
  bo: hero("warrior", { items: ["wooden-sword", "cleave"] }),
  mo: mage("black-mage", ["blaze"]),
  ...Object.fromEntries([..."abc"].map((id) => [id, monster({ hp: 8 })])),
});

test("it repeats exactly for a seed, refines as it goes, and leaves the fighters as they were", async () => {
  const actors = brawl();
  const steps = await refinements(actors, 1200, 7);
  expect(steps.map(({ runs }) => runs)).toEqual([500, 1000, 1200]);
  expect(steps[2].margins.winRate).toBeLessThan(steps[0].margins.winRate);
  expect(steps[2].byRound.reduce((total, { won, lost }) => total + won + lost, 0)).toBeCloseTo(1);
  expect(actors).toEqual(brawl());
  expect(await refinements(actors, 1200, 7)).toEqual(steps);
  expect(await refinements(actors, 1200, 8)).not.toEqual(steps);
});

test("it plays under the world's rule sets", async () => {
  const actors = { ...brawl(), bo: { ...brawl().bo, ...under("teamwork", { role: "wall" }) } };
  const [plain, walled] = [
    await figuresFor(actors, 2000),
    await figuresFor(actors, 2000, 1, await rulesWith(["teamwork"])),
  ];
  expect(walled.winRate - plain.winRate).toBeGreaterThan(plain.margins.winRate);
});

test.each([
  ["Forecast.BadRuns", brawl(), 1_000_001],
  ["Forecast.BadRuns", brawl(), 0.5],
  ["Forecast.OneSide", { bo: hero("warrior") }, 10],
  ["Forecast.TooMany", { bo: hero("warrior"), ...Array.from({ length: 100 }, () => monster()) }, 10],
])("%s is refused", async (key, actors, runs) => {
  await expect(figuresFor(actors, runs)).rejects.toMatchObject({ reason: { key } });
});

test("acting alone, a healer tends the badly hurt, and otherwise a hero strikes the weakest foe", async () => {
  const arena = fight(
    {
      bo: hero("warrior", { hp: { value: 2, max: 10 }, items: ["wooden-sword"] }),
      wu: mage("white-mage", ["cure"]),
      big: monster(),
      small: monster({ hp: 15 }),
    },
    { seed: 3 },
  );
  await arena.play({ action: "auto", actor: "wu" });
  expect(arena.hp("bo")).toBeGreaterThan(2);
  await arena.play({ action: "auto", actor: "bo" }, [15, 4]);
  expect([arena.hp("big"), arena.hp("small")]).toEqual([20, 11]);
});
