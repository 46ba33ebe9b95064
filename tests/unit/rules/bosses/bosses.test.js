import { routineOf } from "../../../../src/rules/combat/routines.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nextStep } from "../../../../src/rules/bosses/pattern.ts";
import { isOut } from "../../../../src/rules/creatures/conditions.ts";
import { blankParty } from "../../../../src/rules/forecast/cast.ts";
import { forecast } from "../../../../src/rules/forecast/forecast.ts";
import { xpOf } from "../../../../src/rules/party/claims.ts";
import { CORE_RULES } from "../../../../src/rules/rule-set.ts";
import { ACTOR_SCHEMAS } from "../../../../src/rules/schema/actors.ts";
import { Arena, engaged, fight, hero, mage, monster, natural, withFight } from "../../support/arena.js";
import { effectOf, homebrew, item } from "../../support/content.js";

const entryOf = (list) => (values) => ({ ...ACTOR_SCHEMAS.monster[list].of.initial, ...values });
const [step, phase] = [entryOf("pattern"), entryOf("phases")];
const roar = () => homebrew("crystal", "roar", { target: "area", effects: [effectOf("damage", { formula: "3" })] });
const turn = { action: "auto", actor: "boss" };
const hit = (amount, type) => ({ action: "damage", actor: "boss", amount, type });
const nextPhase = { action: "changePhase", actor: "party", who: "boss" };
const bossFight = (boss, heroes = { ada: hero("warrior", { hp: 50 }) }) =>
  fight({ ...heroes, boss: monster({ items: [natural("bite"), natural("tail"), roar()], ...boss }) }, { seed: 1 });

async function titles(arena, turns) {
  const played = [];
  for (let count = 0; count < turns; count++) played.push((await arena.play(turn)).title);
  return played.map((title) => title.key ?? title);
}

test("a pattern is one step a turn, and repeats from the step that the GM marks", async () => {
  const arena = bossFight({
    pattern: [
      step({ item: "roar" }),
      step({ line: "Hm." }),
      step({ item: "tail", repeats: true }),
      step({ item: "bite" }),
    ],
  });
  expect(await titles(arena, 7)).toEqual(["roar", "Card.Waits", "tail", "bite", "tail", "bite", "tail"]);
});

test("there is always a next step, and it is of the latest phase that has any", () => {
  const steps = fc.array(fc.record({ phase: fc.integer({ min: 1, max: 3 }), repeats: fc.boolean() }), { maxLength: 6 });
  fc.assert(
    fc.property(steps, fc.nat(3), fc.nat(40), (more, reached, taken) => {
      const pattern = [step(), ...more.map(step)];
      const { phase: chosen } = nextStep(withFight(monster({ pattern }), { phase: reached, step: taken }));
      expect(chosen).toBe(Math.max(...pattern.map((one) => one.phase).filter((number) => number <= reached + 1)));
    }),
    { seed: 14 },
  );
});

test.each([
  ["weakest", "bo"],
  ["melee", "cy"],
  ["lastAttacker", "ada"],
])("a step that goes for the %s strikes %s", async (target, victim) => {
  const heroes = { ada: mage("black-mage", ["blaze"]), bo: hero("thief", { hp: 9 }), cy: engaged(hero("thief")) };
  const arena = bossFight({ hp: 99, pattern: [step({ item: "bite", target })] }, heroes);
  await arena.play({ action: "use", actor: "ada", item: "blaze", targets: ["boss"] }, [20, 1, 1]);
  expect((await arena.play(turn, [20, 1])).rows[0]).toBe(`${victim} Row.Hit 1`);
});

test("a step that can't be done falls back on ordinary tactics, which keep off what the pattern names", async () => {
  const arena = bossFight({
    items: [natural("bite"), roar()],
    pattern: [step({ item: "gone" }), step({ item: "roar", target: "melee", line: "Burn!" })],
  });
  const first = await arena.play(turn, [1]);
  expect([first.title, first.rows[0]]).toEqual(["bite", "boss Row.StepGone"]);
  arena.actors.ada.fight.position = arena.actors.boss.fight.position = "range";
  const second = await arena.play(turn, [1]);
  expect([second.title, second.rows]).toEqual(["bite", ["ada Row.Miss"]]);
});

test.each([
  ["ice", "Card.Falters"],
  ["fire", "roar"],
])("after %s in a wind-up that ice spoils, the next step is %s", async (type, next) => {
  const arena = bossFight({
    pattern: [step({ windUp: true, spoiledBy: "ice" }), step({ item: "roar" }), step({ item: "bite" })],
  });
  await arena.play(turn);
  expect(arena.actors.boss.effects).toMatchObject([{ tag: "windUp" }]);
  await arena.play(hit(1, type));
  expect([await titles(arena, 2), arena.actors.boss.effects]).toEqual([[next, "bite"], []]);
});

test("a phase begins once, changes the pattern, and keeps its boss on its feet", async () => {
  const pattern = [step({ item: "bite" }), step({ item: "tail", phase: 2 })];
  const arena = bossFight({
    pattern,
    phases: [phase({ atPercent: 50, line: "Enough!" }), phase({ atPercent: 0, restores: 25 })],
  });
  const state = () => [arena.actors.boss.hp.value, isOut(arena.actors.boss)];
  await arena.play(hit(9));
  expect((await arena.play(nextPhase)).rows).toEqual([]);
  await arena.play(hit(1));
  expect((await arena.play(nextPhase)).rows).toEqual(["boss Row.Says", "boss Row.Rouses"]);
  expect([(await arena.play(nextPhase)).rows, await titles(arena, 2)]).toEqual([[], ["tail", "tail"]]);
  await arena.play(hit(99));
  expect(state()).toEqual([0, false]);
  await arena.play(nextPhase);
  expect([state(), await titles(arena, 1)]).toEqual([[5, false], ["tail"]]);
  await arena.play(hit(99));
  expect(state()).toEqual([0, true]);
});

test("a new form brings its numbers, moves and pattern, and the whole boss is worth both", async () => {
  const arena = bossFight({
    items: [natural("bite"), item("healing-potion")],
    phases: [phase({ atPercent: 0, becomes: "Actor.wyrm" })],
  });
  const form = {
    ...monster({
      hp: 40,
      ac: 17,
      hitDice: 6,
      level: 6,
      items: [natural("bite", { damage: "2d8" })],
      pattern: [step({ item: "bite" })],
    }),
    id: "Actor.wyrm",
    name: "Wyrm",
  };
  arena.world.content.form = async () => form;
  await arena.play(hit(99));
  await arena.play(nextPhase);
  const { boss } = arena.actors;
  expect(boss).toMatchObject({
    hp: { value: 40, max: 40 },
    ac: 17,
    phases: [],
    putAway: ["bite"],
    items: [{ id: "bite" }, { identifier: "healing-potion" }, { damage: "2d8" }],
  });
  expect([nextStep(boss).item, xpOf({ ...boss, level: boss.hitDice })]).toEqual([boss.items[2].id, 700]);
});

test("a form that has gone is named to the GM, and the phase still begins", async () => {
  const arena = bossFight({ phases: [phase({ atPercent: 0, becomes: "Actor.gone" })] });
  await arena.play(hit(99));
  expect((await arena.play(nextPhase)).rows).toEqual(["boss Row.NextFormGone", "boss Row.Rallies"]);
});

test("outside a fight a boss falls like anything else, and in one it checks no morale", async () => {
  const alone = new Arena({ boss: monster({ phases: [phase()] }) });
  await alone.play(hit(99));
  expect(isOut(alone.actors.boss)).toBe(true);
  const arena = fight({ ada: hero("warrior"), boss: monster({ boss: true, morale: 0 }), rat: monster({ morale: 0 }) });
  expect((await arena.play({ action: "sideMorale", actor: "party" }, [3])).rows).toEqual(["rat Row.Wavers"]);
  expect(await arena.play({ action: "morale", actor: "boss" })).toMatchObject({ refused: "Refuse.Boss" });
});

test("the forecast plays patterns and phases", async () => {
  const idle = { hp: 1, ac: 0, pattern: [step()] };
  const figures = async (boss, forms) => {
    const fighters = [
      { ...hero("warrior", { hp: 1, items: ["knife"] }), id: "ada" },
      { ...monster(boss), id: "boss" },
    ];
    let last;
    for await (last of forecast(CORE_RULES, { party: blankParty(), fighters, forms }, 200, 1));
    return last;
  };
  expect(await figures(idle)).toMatchObject({ winRate: 1, meanRounds: 1 });
  const twoLives = { ...idle, phases: [phase({ atPercent: 0, becomes: "next" })] };
  expect((await figures(twoLives, { next: { ...monster({ hp: 500, ac: 30, level: 10 }), id: "next" } })).winRate).toBe(
    0,
  );
});

test("a second form fights only with its own weapons, and a linked boss is itself again after the fight", async () => {
  const arena = bossFight({ items: [item("steel-sword")], phases: [phase({ atPercent: 0, becomes: "Actor.wyrm" })] });
  arena.world.content.form = async () => ({
    ...monster({ ac: 17, items: [item("steel-axe")] }),
    id: "Actor.wyrm",
    name: "Wyrm",
  });
  const before = arena.actors.boss;
  const wielded = () => routineOf(arena.actors.boss, 1).map(({ identifier }) => identifier);
  await arena.play(hit(99));
  await arena.play(nextPhase);
  expect(wielded()).toEqual(["steel-axe"]);
  await arena.endFight();
  expect([wielded(), arena.actors.boss.ac, arena.actors.boss.phases]).toEqual([
    ["steel-sword"],
    before.ac,
    before.phases,
  ]);
});

test("a boss that is left wounded keeps the phase that it has reached, and one that is whole starts again", async () => {
  const arena = bossFight({ phases: [phase({ atPercent: 50 })] });
  await arena.play(hit(arena.hp("boss") - 1));
  await arena.play(nextPhase);
  const { combat } = arena.world;
  await arena.endFight();
  expect(arena.actors.boss.fight.phase).toBe(1);
  await arena.play({ action: "healing", actor: "boss", amount: 999 });
  arena.world.combat = combat;
  await arena.tick({ moment: "fightStart" });
  expect(arena.actors.boss.fight.phase).toBe(0);
});
