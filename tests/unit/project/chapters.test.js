import { expect, test } from "vitest";
import { actorId, CHAPTERS, sourcesOf } from "../../../bench/campaign/cast.js";
import { playersFor } from "../../../bench/campaign/runs.js";
import { checkPages } from "../../../src/rules/story/checking.ts";
import { storyValue } from "../../../src/rules/story/values.ts";
import { library } from "../support/content.js";

const PAGES = CHAPTERS.flatMap(({ pages }) => pages);
const sources = [...library.sources.values()];

test.each(CHAPTERS)("Check this journal finds nothing in chapter $number", async ({ pages }) => {
  const { table } = playersFor(0);
  for (const { slug } of sourcesOf("Actor")) table.actor(actorId(slug));
  const findings = await checkPages(table.setting, pages, PAGES);
  expect(findings.map(({ page, line, problem }) => [page.name, line?.words, problem])).toEqual([]);
});

test.each([0, 1])("seeded players %i finish the first chapter", async (run) => {
  const players = playersFor(run);
  const { table } = players;
  await players.play(PAGES[0].uuid, () => storyValue(table.party.story, "chart"));
  expect(["spared", "slain"]).toContain(storyValue(table.party.story, "pyre"));
  expect(table.actor(actorId("cool-the-well")).stage).toBe("done");
});

test("the campaign's bosses have different answers, and each leaves a rare find", () => {
  const bosses = ["pyre-hatchling", "brine-serpent", "prism-imago", "glass-regent", "great-organ", "broodstar"];
  const answers = bosses.flatMap((slug) =>
    library.source(slug).entry.system.pattern.flatMap((step) => step.spoiledBy ?? []),
  );
  expect([answers.filter((type) => type === "ice").length, new Set(answers).size > 4]).toEqual([1, true]);
  const isRare = (slug) => library.sources.get(slug)?.entry.system?.rarity === "rare";
  const lairs = ["the-cradle", "the-bell-chamber", "the-oldest-oak", "the-audience", "the-voluntary", "the-amen"];
  expect(lairs.filter((slug) => !library.source(slug).entry.items.some(isRare))).toEqual([]);
});

test.each([
  ["the-cradle", "pyre-hatchling"],
  ["the-mile-of-fire", "comet-wyrm"],
  ["market-day-in-orbit", "walking-orrery"],
  ["the-nest-of-vanes", "thunder-heron"],
  ["the-bell-chamber", "brine-hatchling"],
  ["the-oldest-oak", "prism-chrysalis"],
  ["the-audience", "glass-regent"],
  ["the-voluntary", "great-organ"],
])("the boss of %s is on the stage before the party decides to fight it", (lair, boss) => {
  const texts = sources
    .filter(({ pack }) => pack === "adventure")
    .flatMap(({ entry }) => entry.pages.map(({ text }) => text));
  const fight = `[[/fight @${lair}]]`;
  const [before] = texts.find((text) => text.includes(fight)).split(fight);
  expect(before).toContain(`[[/enter @${boss}]]`);
});

test("every rare find is somewhere in the campaign", () => {
  const campaign = JSON.stringify(sources.filter(({ pack }) => ["campaign", "adventure"].includes(pack))).toLowerCase();
  const finds = sources.filter(({ folder }) => folder === "rare-finds");
  const isPlaced = ({ slug, entry }) => campaign.includes(slug) || campaign.includes(entry.name.toLowerCase());
  expect([finds.length > 10, finds.filter((find) => !isPlaced(find)).map(({ slug }) => slug)]).toEqual([true, []]);
});

test("a page that opens a door says so only when it wasn't open", async () => {
  const { table } = playersFor(0);
  await table.act({ action: "playPage", page: CHAPTERS[0].pages.find(({ name }) => name === "The climb").uuid });
  const nest = CHAPTERS[0].pages.find(({ name }) => name === "9. The Cradle");
  const section = nest.script.sections.findIndex(({ heading }) => heading === "The frosted door");
  const saysSo = async () =>
    (await table.act({ action: "playPage", page: nest.uuid, section })).rows.some(
      ({ label }) => label?.key === "Door.Done.open",
    );
  expect([await saysSo(), await saysSo()]).toEqual([true, false]);
});

test("no group on the Hollow Star's table passes the limit that the table states", () => {
  const { description, results } = library.source("hollow-star-encounters").entry;
  const limit = Number(/more than (\d+) hit dice/.exec(description)[1]);
  for (const result of results) {
    const { appearing, hitDice } = library.source((result.result ?? result).slice(1)).entry.system;
    const [count, faces] = appearing.split("d");
    expect(count * faces * hitDice).toBeLessThanOrEqual(limit);
  }
});
