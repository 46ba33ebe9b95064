import fc from "fast-check";
import { expect, test } from "vitest";
import { appearancesIn } from "../../../../src/rules/engine/resolve.ts";
import {
  deedsIn,
  MAX_DEEDS,
  MAX_EVENINGS,
  recapOf,
  totalsOf,
  withDeeds,
  withEvening,
} from "../../../../src/rules/party/chronicle.ts";
import { Arena, effect, hero, monster } from "../../support/arena.js";
import { item } from "../../support/content.js";
import { prepared } from "../../support/town.js";

async function deedsOf(arena, request) {
  const { draft, isFind } = await arena.play(request);
  return deedsIn(draft.rows, appearancesIn(draft, draft.rows), isFind === true);
}
const told = (deeds) => deeds.map(({ kind, name, amount }) => `${kind} ${name} ${amount}`);
const flat = (label) => (label.data ? Object.values(label.data).flatMap(flat) : [label.key ?? label]);

test("the best finds are told first, however much rope there is", async () => {
  const junk = Array.from({ length: 14 }, (_, at) =>
    item("rope", { id: `${at}`, identifier: `${at}`, name: `Rope ${at}` }),
  );
  const chest = prepared("chest", { gold: 5, items: [...junk, item("healing-potion"), item("hrim")] });
  const deeds = await deedsOf(new Arena({ bram: hero("warrior"), chest }), {
    action: "openChest",
    actor: "party",
    to: "chest",
  });
  const names = flat(recapOf(deeds)[0]);
  expect([...names.slice(0, 3), names.at(-1), names.length]).toEqual([5, item("hrim").name, "Healing Potion", "…", 14]);
});

test("a gift is no find, and nobody hidden is written of", async () => {
  const arena = new Arena(
    {
      bram: hero("warrior", { gold: 9 }),
      rat: monster({ effects: [effect("dead")] }),
      spy: monster({ effects: [effect("dead")], hidden: true }),
    },
    { seed: 1 },
  );
  expect(await deedsOf(arena, { action: "giveGold", actor: "bram", to: "party", amount: 9 })).toEqual([]);
  const deeds = await deedsOf(arena, { action: "victory", actor: "party", claims: arena.claims("rat", "spy") });
  expect(told(deeds)).toEqual(["beaten rat 1", "xp  200"]);
});

test("an answer is kept with its question", async () => {
  const arena = new Arena({});
  const { offers } = await arena.play({
    action: "speak",
    actor: "party",
    name: "Oda",
    img: "",
    words: "Well?",
    choices: ["Aye"],
  });
  expect(await deedsOf(arena, offers[0].request)).toMatchObject([{ speaker: "Oda", question: "Well?", name: "Aye" }]);
});

test("someone who has been raised is not told as fallen", () => {
  const faces = [{ id: "bram", name: "Bram" }];
  const rows = [
    { who: "bram", event: "fell", fate: "dead" },
    { who: "bram", event: "healed", amount: 1, isRaised: true },
  ];
  expect([1, 2].map((count) => recapOf(deedsIn(rows.slice(0, count), faces, false))[0].key)).toEqual([
    "Recap.Lost",
    "Recap.Quiet",
  ]);
});

test("however long the campaign, the chronicle stays within its bounds, and keeps the gold and the best find", () => {
  const find = (worth) => ({ kind: "found", name: `Find ${worth}`, amount: 1, worth });
  const property = fc.property(fc.array(fc.nat(9999), { minLength: 1, maxLength: 900, size: "max" }), (worths) => {
    const deeds = worths.reduce(
      (held, worth) => withDeeds(held, [find(worth), { kind: "gold", name: "", amount: 0.5 }]),
      [],
    );
    expect(deeds.length).toBeLessThanOrEqual(MAX_DEEDS);
    expect([totalsOf(deeds, "gold")[0].amount, totalsOf(deeds, "found")[0].worth]).toEqual([
      worths.length / 2,
      Math.max(...worths),
    ]);
  });
  fc.assert(property, { seed: 21, numRuns: 20 });
  const evenings = Array.from({ length: 130 }).reduce((past) => withEvening(past, { day: 1, deeds: [find(1)] }), []);
  expect([evenings.length, evenings.at(-1).number]).toEqual([MAX_EVENINGS, 130]);
});

test("reopening a quest cancels its ending, and a level that is typed down is not a gain", async () => {
  const arena = new Arena({ bram: hero("warrior", { level: 3 }), quest: prepared("quest", { stage: "active" }) });
  const move = (stage, reopens) => ({ action: "moveQuest", actor: "party", to: "quest", stage, reopens });
  const lower = { action: "adjust", actor: "bram", pool: "level", to: 2 };
  const deeds = [];
  for (const request of [move("failed"), move("active", true), move("done"), lower])
    deeds.push(...(await deedsOf(arena, request)));
  expect([arena.actors.bram.level, recapOf(deeds).map(({ key }) => key)]).toEqual([2, ["Recap.Finished"]]);
});
