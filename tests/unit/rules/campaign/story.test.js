import { expect, test } from "vitest";
import { withLetters } from "../../../../src/rules/combat/letters";
import { Arena, hero, seededDie } from "../../support/arena.js";
import { prepared } from "../../support/town.js";

const errand = () =>
  new Arena({
    bram: hero("warrior"),
    quest: prepared("quest", {
      gold: 100,
      xp: 50,
      unlocks: "dragoon",
      steps: [{ words: "Go" }, { words: "See" }, { words: "Win" }],
    }),
  });
const stages = (arena) => arena.actors.quest.steps.map(({ stage }) => stage);
const move = (stage) => ({ action: "moveQuest", actor: "party", to: "quest", stage });
const reopen = { ...move("active"), reopens: true };

test("a quest shows one step at a time", async () => {
  const arena = errand();
  const tick = (step) => arena.play({ action: "moveQuestStep", actor: "party", to: "quest", step, stage: "done" });
  await arena.play(move("active"));
  expect(stages(arena)).toEqual(["open", "secret", "secret"]);
  await tick(2);
  expect(stages(arena)).toEqual(["open", "secret", "done"]);
  await tick(0);
  expect([stages(arena), (await tick(0)).refused, (await tick(7)).refused]).toEqual([
    ["done", "open", "done"],
    "Refuse.QuestAlready",
    "Refuse.NoStep",
  ]);
});

test("a quest pays and unlocks its class once, however often it is reopened, and a failed one pays nothing", async () => {
  const arena = errand();
  await arena.play(move("failed"));
  expect(arena.actors.party.gold).toBe(0);
  for (const request of [reopen, move("done"), reopen, move("done")]) await arena.play(request);
  expect(arena.actors.party).toMatchObject({ gold: 100, xp: 150, unlocked: ["dragoon"] });
});

test.each(["done", "failed"])("a quest that is %s is not given again, or moved on, by accident", async (stage) => {
  const arena = errand();
  await arena.play(move(stage));
  const tick = { action: "moveQuestStep", actor: "party", to: "quest", step: 1, stage: "done" };
  for (const request of [move("active"), tick]) expect((await arena.play(request)).refused).toBe("Refuse.QuestAlready");
  expect(arena.actors.quest.stage).toBe(stage);
});

test("a roll request gives each their own button, and none to someone who can't try", async () => {
  const arena = new Arena({ bram: hero("warrior"), wren: hero("thief") });
  const ask = async (asked) =>
    (
      await arena.play({
        action: "requestRolls",
        actor: "party",
        targets: ["bram", "wren"],
        test: { modifier: 0, ...asked },
      })
    ).offers;
  expect(new Set((await ask({ kind: "save", ability: "dex" })).map(({ group }) => group)).size).toBe(2);
  expect((await ask({ kind: "skill", skill: "devices" })).map(({ request }) => request.actor)).toEqual(["wren"]);
});

test("a line needs words, and has limits", async () => {
  const say = (words, choices = []) =>
    new Arena({}).play({ action: "speak", actor: "party", name: "Odile", img: "", words, choices });
  expect(await say("Well?", ["Yes", "No"])).toMatchObject({
    title: "Odile",
    prose: ["Well?"],
    offers: [{ group: "reply" }, { group: "reply" }],
  });
  const refusals = await Promise.all([say(" "), say("a".repeat(1001)), say("a", Array(9).fill("b"))]);
  expect(refusals.map(({ refused }) => refused)).toEqual([
    "Refuse.NothingToSay",
    "Input.TooLong",
    "Refuse.TooManyChoices",
  ]);
});

test("like monsters get letters, and lettering again changes nothing", () => {
  expect(withLetters(["Slime", "Bat", "Slime", "Rat A", "Rat"])).toEqual([
    "Slime A",
    "Bat",
    "Slime B",
    "Rat A",
    "Rat B",
  ]);
  const die = seededDie(4);
  for (let run = 0; run < 200; run++) {
    const lettered = withLetters(Array.from({ length: die(40) }, () => ["Rat", "Rat A", "Rat B", "Bat"][die(4) - 1]));
    expect([new Set(lettered).size, withLetters(lettered)]).toEqual([lettered.length, lettered]);
  }
});
