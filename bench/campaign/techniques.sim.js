import { expect, test } from "vitest";
import { rulesWith } from "../../src/variants/index.ts";
import { item, slugsOf } from "../../tests/unit/support/content.js";
import { report } from "../report.js";
import { Party } from "./party.js";
import { mainPath } from "./path.js";

/** Between them, all nine classes. */
const PARTIES = [
  ["bram", "wren", "maro", "sela"],
  ["lian", "wren", "corin", "sela"],
  ["dragoon", "mana-engineer", "summoner", "lian"],
  ["bram", "dragoon", "maro", "summoner"],
  ["corin", "mana-engineer", "lian", "sela"],
];
const RUNS = Number(process.env.RUNS ?? 20);

const total = (things, key) => things.reduce((sum, thing) => sum + Number(thing[key]), 0);

async function fightsUnder(rules) {
  const fights = [];
  for (const heroes of PARTIES)
    for (let run = 0; run < RUNS; run++)
      fights.push(...(await new Party(heroes, run * 2 + 1, rules).play(mainPath([3, 4, 5]))).fights);
  return fights;
}

test("every technique is the best move somewhere, and none takes over", async () => {
  const [without, fights] = [await fightsUnder(), await fightsUnder(await rulesWith(["techniques"]))];
  const known = fights.flatMap(({ techniques }) => techniques);
  const all = slugsOf("technique")
    .map((slug) => item(slug))
    .filter(({ spirit }) => spirit);
  console.log("\nshare of its owner's turns, while they know it");
  for (const { name, class: line } of all) {
    const own = known.filter((technique) => technique.name === name);
    const share = total(own, "uses") / total(own, "turns");
    report(`${line}: ${name}`, `${(share * 100).toFixed(1)}%`, "above 0, at most 50%");
    expect.soft(share > 0 && share <= 0.5, name).toBe(true);
  }
  for (const [label, some] of Object.entries({ without, with: fights })) {
    const bosses = some.filter(({ isBoss }) => isBoss);
    const [rounds, won, deaths] = ["rounds", "won", "deaths"].map((key) => total(bosses, key) / bosses.length);
    report(
      `boss fights ${label} Techniques`,
      `${rounds.toFixed(1)} rounds, ${Math.round(won * 100)}% won, ${deaths.toFixed(2)} deaths`,
    );
  }
});
