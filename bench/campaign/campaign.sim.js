// Seeded players go from the first page to the credits. docs/crater-country.md has the figures.
import { beforeAll, expect, test } from "vitest";
import { storyValue } from "../../src/rules/story/values.ts";
import { item, slugsOf } from "../../tests/unit/support/content.js";
import { median, report } from "../report.js";
import { CHAPTERS } from "./cast.js";
import { coverageOf } from "./coverage.js";
import { mean, percent, playersFor, playToTheEnd, reportFights } from "./runs.js";

const RUNS = Number(process.env.RUNS ?? 200);
const PAGES = CHAPTERS.flatMap(({ pages }) => pages);
/** An evening's length, and what each thing takes of it at a table of four, in minutes. */
const PACE = { evening: 180, word: 1 / 150, press: 1 / 3, turn: 1 / 2 };

const runs = [];
/** A page's commands are there to cut a fight short. */
const isFoughtOut = ({ isWon, hadCommands }) => isWon && !hadCommands;
const fightsIn = (some) => some.flatMap(({ fights }) => fights);

beforeAll(async () => {
  for (let run = 0; run < RUNS; run++) {
    const players = playersFor(run);
    const stuck = await playToTheEnd(players, run, () => players.play(PAGES[0].uuid).then(() => players.lookRound()));
    const { log, fights, isCareful, table } = players;
    const [ending, first] = ["ending", "first"].map((name) => storyValue(table.party.story, name));
    const hasTechniques = Boolean(table.world.rules.actions.pickTechniques);
    const turns = fights.reduce((sum, fight) => sum + fight.turns.length, 0);
    runs.push({ ...log, stuck, fights, isCareful, hasTechniques, ending, first, turns, fought: fights.length });
  }
}, 0);

test("none gets stuck, and together they reach every page, choice and ending", () => {
  const lines = coverageOf(PAGES);
  const choices = lines.filter(({ isChoice }) => isChoice);
  const wordsOf = ({ page, line }) => `${page.name}: ${line.words.slice(0, 80)}`;
  const reached = new Set(lines.filter(({ isPlayed }) => isPlayed).map(({ page }) => page));
  const pages = new Set(lines.map(({ page }) => page));
  const outOf = (some) => `${some.filter(({ isPlayed }) => isPlayed).length} of ${some.length}`;
  report("runs, and those that got stuck", `${runs.length}, ${runs.filter(({ stuck }) => stuck).length}`);
  report("pages, choices and lines played", `${reached.size} of ${pages.size}, ${outOf(choices)}, ${outOf(lines)}`);

  for (const name of ["dawn", "feast", "starfall"]) {
    const count = runs.filter(({ ending }) => ending === name).length;
    report(`ending: ${name}`, String(count));
    expect.soft(count, name).toBeGreaterThan(0);
  }
  expect.soft(runs.filter(({ stuck }) => stuck).length).toBe(0);
  expect.soft([...pages].filter((page) => !reached.has(page)).map(({ name }) => name)).toEqual([]);
  expect(choices.filter(({ isPlayed }) => !isPlayed).map(wordsOf)).toEqual([]);
});

test("levels and fights keep their pace", () => {
  for (const [label, isCareful] of Object.entries({ careful: true, careless: false })) {
    const some = runs.filter((run) => run.isCareful === isCareful);
    const before = (level) =>
      median(some.map(({ fights }) => fights.filter((fight) => fight.level < level).length / fights.length));
    const figures = ["fought", "turns", "presses", "words", "deaths", "defeats"];
    const minutes =
      mean(some, "words") * PACE.word + mean(some, "presses") * PACE.press + mean(some, "turns") * PACE.turn;
    console.log(`\n${label}`);
    report(figures.join(", "), figures.map((key) => mean(some, key).toFixed(1)).join(", "));
    report("share of the fights before levels 2 and 3", `${percent(before(2))}, ${percent(before(3))}`);
    report("evenings", (minutes / PACE.evening).toFixed(1));
    expect.soft(before(2), label).toBeLessThan(0.5);
  }
  const finales = fightsIn(runs).filter(({ name }) => name === "The Voluntary");
  const isReady = finales.filter(({ level }) => level === 3).length / finales.length;
  report("at level 3 for the finale", percent(isReady), "at least 90%");
  for (const [label, hasTechniques] of Object.entries({ without: false, with: true })) {
    const bosses = fightsIn(runs.filter((run) => run.hasTechniques === hasTechniques)).filter(({ isBoss }) => isBoss);
    const rounds = mean(bosses.filter(isFoughtOut), "rounds");
    const figures = `${rounds.toFixed(1)} rounds, ${percent(mean(bosses, "isLost"))} lost`;
    report(`boss fights ${label} Techniques`, figures, "4 to 8 rounds");
    expect.soft(rounds >= 4 && rounds < 8, label).toBe(true);
  }
  reportFights(fightsIn(runs));
  expect(isReady).toBeGreaterThanOrEqual(0.9);
});

test("every technique is the best move somewhere, and none takes over", () => {
  const techniques = slugsOf("technique").map((slug) => item(slug));
  console.log("\nshare of its owner's turns, while they know it");
  for (const { name, class: line } of techniques.filter(({ spirit }) => spirit)) {
    const turns = fightsIn(runs).flatMap(({ picks, turns: all }) =>
      all.filter(({ actor }) => picks.some((pick) => pick.actor === actor && pick.name === name)),
    );
    const share = turns.filter(({ title }) => title === name).length / turns.length;
    report(`${line}: ${name}`, `${(share * 100).toFixed(2)}%`, "above 0, at most 50%");
    expect.soft(share > 0 && share <= 0.5, name).toBe(true);
  }
});
