// A word processor's three bullets repeat, so a list that was pasted without its indents is levelled by what it says.
import { BUTTON_PATTERN } from "../buttons/pattern";
import { CONDITION_STEPS, OUTCOME_STEPS } from "./lines";
import { BULLETS, LEVEL_WIDTH, type OutlineRow } from "./markers";

type Bulleted = OutlineRow & { bullet: number };

const isBulleted = (row: OutlineRow | undefined): row is Bulleted => row?.bullet !== undefined;
const kindsIn = (row: OutlineRow | undefined): string[] =>
  [...(row?.words.matchAll(BUTTON_PATTERN) ?? [])].map(([, kind = ""]) => kind.toLowerCase());

/** A list goes in by one level at a time, so each row is at least as deep as the next one needs. */
function leastLevels(list: readonly Bulleted[]): number[] {
  let needed = 0;
  const levels = list.toReversed().map(({ bullet }) => {
    const level = bullet + BULLETS.length * Math.max(0, Math.ceil((needed - bullet) / BULLETS.length));
    needed = level - 1;
    return level;
  });
  return levels.reverse();
}

/** Whether its steps, or those above it, call for this level. `open` holds the latest row of each level. */
function belongsAt(level: number, row: Bulleted, open: readonly Bulleted[]): boolean {
  const [first = ""] = kindsIn(row);
  const owners = first === "round" ? ["fight"] : OUTCOME_STEPS[first];
  const above = kindsIn(open[level - 1]);
  if (owners) return above.some((kind) => owners.includes(kind));
  if (first === "else") return kindsIn(open[level]).some((kind) => CONDITION_STEPS.includes(kind));
  const waitsForLines = CONDITION_STEPS.includes(above.at(-1) ?? "") || (first === "choice" && above.includes("fight"));
  return level === open.length && waitsForLines;
}

function levelled(list: readonly Bulleted[]): OutlineRow[] {
  const least = leastLevels(list);
  const open: Bulleted[] = [];
  return list.map((row, at) => {
    const possible: number[] = [];
    for (let level = least[at] ?? 0; level <= open.length; level += BULLETS.length) possible.push(level);
    const fitting = possible.filter((one) => belongsAt(one, row, open));
    const level = fitting.at(-1) ?? possible.find((one) => one === open.length - 1) ?? possible[0] ?? row.bullet;
    const isGuess = open.length > BULLETS.length && (fitting.length ? fitting : possible).length > 1;
    open.length = level;
    open.push(row);
    return { ...row, indent: level * LEVEL_WIDTH, ...(isGuess && { guessedLevel: level + 1 }) };
  });
}

export function withBulletsLevelled(rows: readonly OutlineRow[]): OutlineRow[] {
  const done: OutlineRow[][] = [];
  let list: Bulleted[] = [];
  for (const row of rows) {
    if (isBulleted(row)) list.push(row);
    else {
      done.push(levelled(list), [row]);
      list = [];
    }
  }
  return [...done, levelled(list)].flat();
}
