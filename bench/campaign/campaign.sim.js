import { expect, test } from "vitest";
import { median, report } from "../report.js";
import { Party } from "./party.js";
import { mainPath, SIDE_BOSSES } from "./path.js";

const PARTIES = {
  "warrior, thief, black and white mage": ["bram", "wren", "maro", "sela"],
  "wushi, thief, red and white mage": ["lian", "wren", "corin", "sela"],
  "warrior, wushi, thief and red mage": ["bram", "lian", "wren", "corin"],
  "five, with no wushi": ["bram", "wren", "maro", "sela", "corin"],
  "all six classes": ["bram", "wren", "maro", "sela", "corin", "lian"],
};
const ORDERS = ["345", "354", "435", "453", "534", "543"].map((order) => [...order].map(Number));
const RUNS = Number(process.env.RUNS ?? 60);
/** The fights that a chapter is built around, other than its boss. */
const SET_PIECES = [
  ...[
    "the-congregation",
    "the-last-furrow",
    "the-briar-band",
    "the-collector",
    "the-ballroom",
    "the-choir-comes-calling",
  ],
  ...["the-ushers", "the-chapel-of-evensong", "the-sleeping-angel"],
];

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share) => `${Math.round(share * 100)}%`;

test("the campaign's main path", async () => {
  const fights = [];
  for (const [name, heroes] of Object.entries(PARTIES)) {
    const logs = [];
    for (let run = 0; run < RUNS; run++)
      logs.push(await new Party(heroes, run * 2 + 1).play(mainPath(ORDERS[run % ORDERS.length])));
    fights.push(...logs.flatMap((log) => log.fights));
    const each = (key) => mean(logs.map((log) => log[key]));
    const reached = (level) =>
      median(logs.map(({ fights: own }) => own.filter((fight) => fight.level < level).length / own.length));
    const isReady = mean(logs.map(({ evenings }) => Number(evenings.at(-1).level === 3)));
    console.log(`\n${name}`);
    report("share of the fights before levels 2 and 3", `${percent(reached(2))}, ${percent(reached(3))}`);
    report("at level 3 for the finale", percent(isReady));
    report(
      "XP a head at each evening's start",
      logs[0].evenings.map((_, at) => median(logs.map(({ evenings }) => evenings[at].xp))).join(" "),
    );
    report("GP found, and spent", `${Math.round(each("earned"))}, ${Math.round(each("spent"))}`);
    report(
      "deaths, lost fights and sleeps",
      ["deaths", "defeats", "sleeps"].map((key) => each(key).toFixed(1)).join(", "),
    );
    expect.soft(isReady, name).toBeGreaterThanOrEqual(0.9);
    expect.soft(reached(2), name).toBeLessThan(0.5);
  }

  console.log("\nrounds (at levels 1, 2 and 3), fights won, and deaths a fight");
  for (const slug of new Set(fights.map((fight) => fight.slug))) {
    const own = fights.filter((fight) => fight.slug === slug);
    const of = (key, some = own) => mean(some.map((fight) => Number(fight[key])));
    const byLevel = [1, 2, 3]
      .map((level) => own.filter((fight) => fight.level === level))
      .map((some) => (some.length ? of("rounds", some).toFixed(1) : "-"));
    const [low, high] = own[0].isBoss ? [4, 8] : SET_PIECES.includes(slug) ? [3, 4.5] : [];
    report(
      slug,
      `${of("rounds").toFixed(1)} (${byLevel.join(" ")}), ${percent(of("won"))}, ${of("deaths").toFixed(2)}`,
      low && `${low} to ${Math.floor(high)}`,
    );
    if (low) expect.soft(of("rounds") >= low && of("rounds") < high, slug).toBe(true);
  }

  console.log("\nattacks, spells and saves rolled for each round of a boss fight");
  for (const className of new Set(fights.flatMap(({ work }) => Object.keys(work)))) {
    const own = fights.filter(({ isBoss, work }) => isBoss && className in work);
    report(
      className,
      (mean(own.map(({ work }) => work[className])) / mean(own.map(({ rounds }) => rounds))).toFixed(2),
    );
  }
});

test.each(Object.entries(SIDE_BOSSES))("the side boss of %s, at level %i", async (slug, level) => {
  const fights = [];
  for (const heroes of Object.values(PARTIES))
    for (let run = 0; run < RUNS / 5; run++) {
      const party = new Party(heroes, run * 2 + 1);
      for (const step of mainPath(ORDERS[run % ORDERS.length]))
        if (party.heroes[0].level < level) await party.play([step]);
      fights.push((await party.play([{ fight: slug }])).fights.at(-1));
    }
  const [rounds, won, deaths] = ["rounds", "won", "deaths"].map((key) =>
    mean(fights.map((fight) => Number(fight[key]))),
  );
  report(slug, `${rounds.toFixed(1)}, ${percent(won)}, ${deaths.toFixed(2)}`, "4 to 8");
  expect(rounds >= 4 && rounds < 8).toBe(true);
});
