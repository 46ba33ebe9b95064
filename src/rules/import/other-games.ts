// Blocks whose numbers mean something else here. They are turned down, by the name of their game.
import type { Run } from "./runs";

const SIGNS = {
  third: /flat-footed \d|Base Attack\/Grapple/,
  fourth: /\d[;,] Bloodied:? \d/,
  fifth: /(?:Hit Points|HP):? \d{1,3} ?\(\d{1,2}d\d/,
  pathfinder: /AC \d{1,2}[^\n;]{0,40}; Fort \+\d{1,2}, Ref/,
  age: /PD \d{1,2}\b[^\n]{0,12}\n?[^\n]{0,12}MD \d/,
  dolmenwood: /Level \d{1,2} AC \d{1,2} HP \d{1,2}d\d/,
  conqueror: /Dungeon Enc/,
  odd: /\d ?HP,? (?:\d Armou?r,? )?\d{1,2} STR|STR \d{1,2}, (?:DEX \d{1,2}, )?WIL \d/,
  borg: /(?<!AC[^\n]{1,30})HP \d{1,3},? Morale [\d-]/,
  troika: /Skill:? \d{1,2},?\sStamina:? \d/,
  percentile: /SIZ:? \d|POW:? \d/,
  savage: /Parry:? \d{1,2}[;,]?\sToughness/,
};

export type OtherGame = keyof typeof SIGNS;

export interface Found extends Run {
  game?: OtherGame;
}

const ANY_SIGN = new RegExp(
  Object.entries(SIGNS)
    .map(([game, { source }]) => `(?<${game}>${source})`)
    .join("|"),
  "gi",
);
/** A sign this near a block belongs to it. */
const NEAR = 60;
const WITH_HIT_DICE: OtherGame[] = ["third", "conqueror"];

/** Marks the runs that are another game's, and adds one for each block that has none of our labels. */
export function withOtherGames(cleaned: string, runs: Run[]): Found[] {
  const found: Found[] = runs.map((run) => ({ ...run }));
  const added: Found[] = [];
  let next = 0;
  for (const { groups = {}, index, 0: sign } of cleaned.matchAll(ANY_SIGN)) {
    const game = Object.keys(groups).find((name) => groups[name]) as OtherGame;
    while ((found[next]?.end ?? Infinity) < index) next++;
    const run = found[next];
    const last = added.at(-1);
    if (run && run.start <= index + sign.length + (game === "conqueror" ? NEAR : 0)) {
      if (run.game || (run.values.hd && !WITH_HIT_DICE.includes(game))) continue;
      Object.assign(run, { game, start: Math.min(run.start, index) });
    } else if (last && index - last.end < NEAR) last.end = index + sign.length;
    else {
      const lead = /[^\n:]*$/.exec(cleaned.slice(Math.max(0, index - NEAR), index))?.[0] ?? "";
      added.push({ start: index - lead.length, end: index + sign.length, values: {}, game });
    }
  }
  return [...found, ...added].sort((a, b) => a.start - b.start);
}
