// How each event is shown and told, with the English words.
import { afterAll, expect, test, vi } from "vitest";
import { say } from "../../../../src/actions/cards/wording.ts";
import { lineWords } from "../../../../src/actions/cards/lines.ts";
import { beatOf } from "../../../../src/apps/show/beats.ts";
import { sentenceOf } from "../../../../src/apps/show/sentences.ts";
import { lineFor } from "../../../../src/rules/engine/event-words.ts";
import { valueAt } from "../../../../src/rules/schema/values.ts";
import { readText } from "../../../../tools/paths.js";

const ENGLISH = JSON.parse(readText("lang/en.json"));
const format = (key, data) => valueAt(ENGLISH, key).replace(/\{(\w+)\}/g, (_, name) => data[name]);
vi.stubGlobal("game", { i18n: { format, localize: format, has: (key) => valueAt(ENGLISH, key) !== undefined } });
afterAll(() => vi.unstubAllGlobals());

const hit = (more) => ({ event: "hit", how: "hit", amount: 7, types: ["physical"], ...more });
const afflicted = (more) => ({ event: "afflicted", name: "Hex", conditions: [], isHarmful: false, ...more });
const beat = (event, isHostile = false) => beatOf({ ...event, who: "a" }, { word: say, physical: "slash", isHostile });

test.each([
  [hit(), { effect: "slash", number: "7", reaction: "hurt", words: [] }],
  [hit({ types: ["physical", "fire"], defended: "weak" }), { effect: "fire", sound: "fire", words: ["Weak!"] }],
  [hit({ how: "critical" }), { sound: "critical", words: ["Critical!"] }],
  [hit({ amount: 0, defended: "immune" }), { sound: "guard", words: ["Immune"] }],
  [{ event: "missed" }, { sound: "miss", reaction: "dodge" }],
  [
    { event: "healed", amount: 3, isRaised: false },
    { effect: "heal", number: "+3" },
  ],
  [
    { event: "fell", fate: "dead" },
    { exit: "fall", words: [] },
  ],
  [afflicted(), { effect: "boon", words: ["Hex"] }],
  [afflicted({ isHarmful: true }), { effect: "bane" }],
  [afflicted({ conditions: ["fled"] }), { exit: "flee" }],
  [afflicted({ tag: "defending" }), { effect: "guard" }],
  [{ event: "summoned", dice: [4] }, { reaction: "arrive" }],
])("%j is shown", (event, shown) => expect(beat(event)).toMatchObject(shown));

test("whatever a foe leaves on someone looks harmful, and bookkeeping is not shown at all", () => {
  expect(beat(afflicted(), true).effect).toBe("bane");
  const unshown = [
    { event: "goldGained", amount: 1 },
    { event: "noted", label: "Upkeep", amount: 1, tone: "mana", isAside: true },
    { event: "beaten", name: "Slime" },
  ];
  expect(unshown.filter((event) => beat(event))).toEqual([]);
});

test.each([
  [hit(), "", /^Bram takes 7\b[^.]*\.$/],
  [hit({ how: "critical", defended: "resist" }), "Wolf", /^Critical! .*Wolf.*Bram.*7.*resist/i],
  [hit({ cause: { key: "Condition.bleeding" } }), "", /^Bleeding\. Bram takes 7/],
  [{ event: "healed", amount: 1, isRaised: true }, "", /Returns to life 1 HP/],
  [{ event: "levelled", level: 2 }, "", /^Bram reaches level 2!$/],
  [{ event: "xpGained", amount: -20 }, "", /Loses 20 XP/],
  [{ event: "received", item: "Rope", amount: 2 }, "", /Rope × 2/],
])("%j is told", (event, by, sentence) => {
  const row = { ...event, who: "a" };
  expect(sentenceOf(row, { name: "Bram", by, words: lineWords(lineFor(row), []) })).toMatch(sentence);
});

test.each(["healed", "manaGained"])("someone who is %s by nothing has no sentence and no number", (event) => {
  const row = { event, amount: 0, who: "a" };
  expect(sentenceOf(row, { name: "Bram", by: "", words: lineWords(lineFor(row), []) })).toBeUndefined();
  expect(beat(row)).not.toHaveProperty("number");
});
