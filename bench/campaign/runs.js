// The tables that the benchmarks seat, and what is said of their fights.
import { rulesWith } from "../../src/variants/index.ts";
import { report } from "../report.js";
import { Players, Stuck } from "./players.js";
import { CampaignWorld } from "./world.js";

/** Between them, all nine classes. */
export const PARTIES = [
  ["bram", "wren", "maro", "sela"],
  ["lian", "wren", "corin", "sela"],
  ["dragoon", "mana-engineer", "summoner", "lian"],
  ["bram", "dragoon", "maro", "summoner", "wren"],
  ["bram", "corin", "mana-engineer", "lian", "maro", "sela"],
];

const TECHNIQUES = await rulesWith(["techniques"]);

/** Twenty runs in a row seat each party as careful and careless players, with and without Techniques. */
export function playersFor(run) {
  const table = new CampaignWorld(PARTIES[run % PARTIES.length], run * 2 + 1, run % 4 > 1 ? TECHNIQUES : undefined);
  return new Players(table, run % 2 === 0);
}

/** Resolves to why they got stuck, if they did, and prints what led up to it. */
export async function playToTheEnd(players, run, play) {
  try {
    await play();
    return "";
  } catch (error) {
    if (!(error instanceof Stuck)) throw error;
    const last = players.transcript.slice(-14).map((line) => line.slice(0, 150));
    console.log([`\nRun ${run} is stuck. ${error.message}`, ...last].join("\n"));
    return error.message;
  }
}

export const mean = (things, key) => things.reduce((sum, thing) => sum + Number(thing[key]), 0) / things.length;
export const percent = (share) => `${Math.round(share * 100)}%`;

export function reportFights(fights) {
  console.log("\nfights: how often, mean level, rounds, lost, and deaths a fight");
  for (const name of new Set(fights.map((fight) => fight.name))) {
    const own = fights.filter((fight) => fight.name === name);
    const figures = [
      own.length,
      mean(own, "level").toFixed(1),
      mean(own, "rounds").toFixed(1),
      percent(mean(own, "isLost")),
      mean(own, "deaths").toFixed(2),
    ];
    report(name ?? "wanderers", figures.join(", "));
  }
}
