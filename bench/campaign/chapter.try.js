// Plays one chapter by itself, for whoever is writing it. packs/README.md says how to run it.
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkPages } from "../../src/rules/story/checking.ts";
import { storyValue } from "../../src/rules/story/values.ts";
import { actorId, CHAPTERS, scriptIn } from "./cast.js";
import { coverageOf } from "./coverage.js";
import { mean, playersFor, playToTheEnd, reportFights } from "./runs.js";

const { CHAPTER = "1", RUNS = "8", TRANSCRIPT } = process.env;
const number = Number(CHAPTER);
const { pages } = CHAPTERS[number - 1];
const CRATERS = { 3: "brine", 4: "prism", 5: "mirror" };
const PLACES = { 3: "drowned-belfry", 4: "prism-wood", 5: "mirror-deep", 6: "ash-cathedral" };
const CHIMES = { brine: "the-brine-chime", prism: "the-prism-chime", mirror: "the-mirror-chime" };

/** What the earlier chapters might have left behind. */
async function catchUp(table, run) {
  const either = (...values) => values[table.die(values.length) - 1];
  const set = (name, value) => table.act({ action: "tidy", changes: [{ kind: "storeValue", name, value }] });
  const done = (slug) => Object.assign(table.actor(actorId(slug)), { stage: "done", paid: true });
  const craters = { 2: 0, 6: 3 }[number] ?? run % 3;
  const earlier = Object.values(CRATERS)
    .filter((name) => name !== CRATERS[number])
    .sort(() => either(-1, 1))
    .slice(0, craters);
  const values = {
    ...{ chart: true, craters, first: earlier[0] ?? false, betrayed: craters > 1, pyre: either("spared", "slain") },
    ...{
      singers: either("friends", false),
      clinker: either("friend", "robbed", false),
      pim: either(true, true, false),
    },
    ...(number > 2 && { jessamy: either(0, 1, 2, 3), wyrm: either(true, false) }),
    ...Object.fromEntries(earlier.map((name) => [name, either("spared", "slain")])),
  };
  values.spared = Object.values(values).filter((value) => value === "spared").length;
  for (const [name, value] of Object.entries(values)) await set(name, value);
  for (const slug of ["cool-the-well", ...earlier.map((name) => CHIMES[name])]) done(slug);
  for (const hero of table.heroes) hero.xp = [1400, 2400, 3400, 4400][craters];
  table.party.gold = 400 + 600 * craters;
}

/** The other chapters only say that they have been played. */
function standIn(table) {
  const write = (chapter, ...lines) => {
    const [first] = CHAPTERS[chapter - 1].pages;
    table.pages.set(first.uuid, { ...first, script: scriptIn(lines.map((line) => `<p>${line}</p>`).join("")) });
  };
  for (const [chapter, name] of Object.entries(number === 2 ? CRATERS : {})) {
    const fate = table.die(2) === 1 ? `[[/set ${name} spared]] [[/set spared +1]]` : `[[/set ${name} slain]]`;
    const xp = `[[/treasure ${4000 + Number(chapter)} GP]]`;
    write(
      chapter,
      `[[/if not first]] [[/set first ${name}]]`,
      `[[/if not ${name}]] ${fate} [[/set craters +1]] ${xp} [[/quest ${actorId(CHIMES[name])}: done]]`,
    );
  }
  if (number === 2) write(6, "[[/credits]]");
}

async function playOnce(run) {
  const players = playersFor(run);
  const { table } = players;

  if (number > 1) await catchUp(table, run);
  standIn(table);
  const place = PLACES[number] && table.actor(actorId(PLACES[number]));
  if (place) {
    // They come and go by one road, to a town where nothing happens.
    Object.assign(place, {
      hidden: false,
      page: { uuid: pages[0].uuid, name: "" },
      roads: [{ to: { uuid: table.party.town, name: "" }, days: 0, odds: 0 }],
    });
    table.world.content.sites = () => [place.id, table.party.town];
    Object.assign(table.actor(table.party.town), { page: { uuid: "", name: "" }, roads: [] });
    for (const { id } of table.actors.values()) if (table.actor(id).home) table.actor(id).page = { uuid: "", name: "" };
  }
  const goal = { 1: "chart", ...CRATERS }[number];
  const isDone = () =>
    goal
      ? storyValue(table.party.story, goal) && (number === 1 || !table.party.story.bookmarks.length)
      : table.party.story.ended;
  const stuck = await playToTheEnd(players, run, () => players.play(place ? undefined : pages[0].uuid, isDone));
  return { ...players.log, stuck, fights: players.fights, transcript: players.transcript, xp: table.heroes[0].xp };
}

test(`chapter ${number} has nothing that Check this journal would find`, async () => {
  const { table } = playersFor(0);
  await catchUp(table, 0);
  const findings = await checkPages(table.setting, pages, [...table.pages.values()]);
  expect(
    findings.map(({ page, line, problem }) => `${page.name}: ${line?.words.slice(0, 60)} ${JSON.stringify(problem)}`),
  ).toEqual([]);
});

test(`chapter ${number} can be finished`, async () => {
  const runs = [];
  for (let run = 0; run < Number(RUNS); run++) runs.push(await playOnce(run));
  reportFights(runs.flatMap(({ fights }) => fights));
  console.log(
    `\nmeans: ${["presses", "words", "deaths", "defeats", "xp"].map((key) => `${key} ${mean(runs, key).toFixed(1)}`).join(", ")}`,
  );
  const unplayed = coverageOf(pages).filter(({ isPlayed }) => !isPlayed);
  console.log(
    `\nnever played:\n${unplayed.map(({ page, line }) => `${page.name}: ${line.words.slice(0, 90)}`).join("\n")}`,
  );
  if (TRANSCRIPT)
    writeFileSync(
      TRANSCRIPT,
      runs
        .slice(0, 2)
        .flatMap(({ transcript }) => [...transcript, "=========="])
        .join("\n"),
    );
  expect(runs.filter(({ stuck }) => stuck).length).toBe(0);
});
