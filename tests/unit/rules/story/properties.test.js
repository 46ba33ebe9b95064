import fc from "fast-check";
import { expect, test } from "vitest";
import { hero } from "../../support/arena.js";
import { StoryArena } from "../../support/story.js";

const RUNS = { seed: 22, numRuns: 30 };
const SECTIONS = ["Hall", "Cellar"];

const name = fc.constantFrom("lever", "tide", "verse");
const guard = fc.oneof(
  fc.constant(""),
  fc
    .tuple(fc.constantFrom("", "not "), name, fc.constantFrom("", " >= 2", " is low"))
    .map((parts) => `[[/if ${parts.join("")}]]`),
);
const plainStep = fc.oneof(
  fc.tuple(name, fc.constantFrom("", "off", "low", "+1")).map(([key, value]) => `[[/set ${key} ${value}]]`),
  fc.constantFrom(
    "[[/say Hello.]]",
    "[[/pay 3 GP]]",
    "[[/pay 1 torch]]",
    "[[/damage 1]]",
    "[[/heal 1]]",
    "[[/time 1 turn]]",
    "[[/picture marsh]]",
  ),
  // Each of these is given words of its own as the page is written.
  fc.constantFrom("GIFT", "TREASURE"),
);

const { lines: linesArbitrary } = fc.letrec((tie) => {
  const under = fc.oneof({ maxDepth: 2, depthIdentifier: "lines" }, fc.constant([]), tie("lines"));
  const exit = fc.constantFrom("", "", "[[/end]]", ...SECTIONS.map((heading) => `[[/go #${heading}]]`));
  const line = (words, lines = []) => ({ words, lines });
  const plain = fc.tuple(guard, plainStep, under).map(([first, step, lines]) => [line(`${first} ${step}`, lines)]);
  const choice = fc
    .tuple(guard, plainStep, under, exit)
    .map(([first, step, lines, go]) => line(`CHOICE ${first} ${step}`, [...lines, line(go)]));
  const roll = fc
    .tuple(fc.constantFrom("[[/check str]]", "[[/save dex]]"), under, under)
    .map(([step, passed, failed]) => [line(step, [line("[[/pass]]", passed), line("[[/fail]]", failed)])]);
  const block = fc.oneof(plain, fc.array(choice, { minLength: 1, maxLength: 3 }), roll);
  return { lines: fc.array(block, { minLength: 1, maxLength: 3 }).map((blocks) => blocks.flat()) };
});

/** Gives each choice, gift and treasure its own words. A gift counts how often it is played, and a treasure is a power of two. */
function numbered(sections) {
  let [count, treasures] = [0, 0];
  const own = {
    CHOICE: () => `[[/choice take road number${++count}]]`,
    GIFT: () => `[[/once]] [[/set gift${++count} +1]] [[/say here is present${count}]]`,
    TREASURE: () => (treasures < 20 ? `[[/treasure ${2 ** treasures++} GP, 1 torch]]` : ""),
  };
  const fill = ({ words, lines }) => ({
    words: words.replace(/CHOICE|GIFT|TREASURE/g, (kind) => own[kind]()).trim(),
    lines: lines.map(fill),
  });
  return sections.map((lines) => lines.map(fill));
}

const listOf = (lines, depth = 0) =>
  lines.flatMap(({ words, lines: under }) => [
    `${"  ".repeat(depth)}- ${words || "[[/say Nothing.]]"}`,
    ...listOf(under, depth + 1),
  ]);
const markdownOf = (sections) =>
  sections.map((lines, at) => [at ? `\n## ${SECTIONS[at - 1]}\n` : "", ...listOf(lines)].join("\n")).join("\n");

const pages = fc.tuple(linesArbitrary, linesArbitrary, linesArbitrary).map(numbered);
const picks = fc.array(fc.nat(20), { minLength: 4, maxLength: 14 });

const arenaFor = (sections) =>
  new StoryArena(markdownOf(sections), { ada: hero("warrior", { gold: 20, hp: 200 }), bo: hero("thief", { hp: 200 }) });

/** Takes a choice or, with no menu up, plays the page again. */
async function move(arena, pick) {
  await arena.goOn();
  const open = [...arena.choices.keys()].filter((at) => !arena.choices[at].obstacle);
  const result = await (open.length ? arena.choose(open[pick % open.length]) : arena.start());
  expect(result.problem?.reason.key ?? result.refused).toBeUndefined();
  return result;
}

const sorted = (actors) =>
  Object.values(JSON.parse(JSON.stringify(actors))).map((actor) => ({
    ...actor,
    items: actor.items.map(({ system: _, ...item }) => item).sort((a, b) => a.id.localeCompare(b.id)),
  }));

test("Undo restores the world exactly, one menu at a time", () =>
  fc.assert(
    fc.asyncProperty(pages, picks, async (sections, moves) => {
      const arena = arenaFor(sections);
      const before = [];
      for (const pick of moves) {
        before.push({ world: sorted(arena.actors), menu: arena.menu });
        await move(arena, pick);
      }
      for (const { world, menu } of before.reverse()) {
        expect(arena.undo()).toBeUndefined();
        expect([sorted(arena.actors), arena.menu]).toEqual([world, menu]);
      }
    }),
    RUNS,
  ));

test("a reload changes nothing", () =>
  fc.assert(
    fc.asyncProperty(pages, picks, async (sections, moves) => {
      const [steady, reloaded] = [arenaFor(sections), arenaFor(sections)];
      for (const pick of moves) {
        reloaded.actors = JSON.parse(JSON.stringify(reloaded.actors));
        reloaded.write("Page", markdownOf(sections));
        expect([reloaded.goOn(), reloaded.menu]).toEqual([undefined, steady.menu]);
        expect((await move(reloaded, pick)).rows).toEqual((await move(steady, pick)).rows);
      }
      expect(sorted(reloaded.actors)).toEqual(sorted(steady.actors));
    }),
    RUNS,
  ));

const everyLine = (lines) => lines.flatMap((line) => [{ line, siblings: lines }, ...everyLine(line.lines)]);

/** What a GM does to a page: fixes some words, adds a line, deletes one, or moves one up. */
const EDITS = [
  ({ line }) =>
    (line.words = line.words
      .replace("take road", "follow road")
      .replace("here is", "have my")
      .replace("1 torch", "2 torches")),
  ({ siblings }) => siblings.unshift({ words: "[[/say Something new.]]", lines: [] }),
  ({ line, siblings }) => /pass|fail/.test(line.words) || siblings.splice(siblings.indexOf(line), 1),
  ({ line, siblings }) => siblings.unshift(...siblings.splice(siblings.indexOf(line), 1)),
];

test("an edit never pays twice, or plays a once again", () =>
  fc.assert(
    fc.asyncProperty(pages, picks, fc.infiniteStream(fc.nat()), async (original, moves, chance) => {
      const sections = structuredClone(original);
      const arena = arenaFor(sections);
      const paid = [];
      for (const pick of moves) {
        const { length } = arena.history;
        await move(arena, pick);
        const xp = arena.history
          .slice(length)
          .flat()
          .filter(({ path }) => path === "system.xp");
        paid.push(...xp.map(({ by }) => by));
        const lines = sections.flatMap(everyLine);
        if (lines.length) EDITS[chance.next().value % EDITS.length](lines[chance.next().value % lines.length]);
        arena.write("Page", markdownOf(sections));
      }
      expect(arena.story.values.filter(({ name, value }) => name.startsWith("gift") && value !== 1)).toEqual([]);
      // Powers of two add up to their union only if none comes twice.
      expect(paid.reduce((sum, xp) => sum + xp, 0)).toBe(paid.reduce((union, xp) => union | xp, 0));
    }),
    RUNS,
  ));
