// Telling one of a page's buttons from the rest, even after the page has been edited.
import { fingerprint } from "../schema/values";
import { plainName } from "../text";

/** Where a button stood when it was pressed. */
export interface ButtonPlace {
  page: string;
  /** The words of each of the page's buttons of its kind, in order, and which of them it is. */
  buttons: string[];
  index: number;
  /** For each of those, a fingerprint of the line that it is on, where that is known. */
  settings?: string[];
  /** Its page, a fingerprint of its words, and how many before it have the same words. */
  mark: string;
}

export function placeAmong(page: string, written: readonly string[], index: number): ButtonPlace {
  const buttons = written.map(plainName);
  const twinsBefore = buttons.slice(0, index).filter((words) => words === buttons[index]).length;
  return { page, buttons, index, mark: `${page}:${fingerprint(buttons[index])}:${twinsBefore}` };
}

const pairsIn = (words: string): string[] => Array.from(words.slice(1), (_, at) => words.slice(at, at + 2));

/** From 0 to 1, by the pairs of letters that they share. */
function likenessOf(a: string, b: string): number {
  const ofA = new Set(pairsIn(a));
  const ofB = new Set(pairsIn(b));
  return (2 * [...ofA].filter((pair) => ofB.has(pair)).length) / (ofA.size + ofB.size || 1);
}

/**
 * Which of the buttons `after` an edit each of those `before` it has become. Those with the same words are the same,
 * wherever they have moved. Each of the rest is taken for the new button most like it, or else was deleted.
 */
function followEdit(earlier: ButtonPlace, now: ButtonPlace): Map<number, number> {
  const [before, after] = [earlier.buttons, now.buttons];
  const became = new Map<number, number>();
  const free = new Set(after.keys());
  const pair = (from: number, to: number): void => {
    if (became.has(from) || !free.delete(to)) return;
    became.set(from, to);
  };
  for (const [from, setting] of earlier.settings?.entries() ?? [])
    pair(
      from,
      now.settings?.findIndex((other, to) => other === setting && after[to] === before[from] && free.has(to)) ?? -1,
    );
  // With nothing added or taken away, an edit to one of two twins must not swap them.
  if (before.length === after.length) for (const [at, words] of before.entries()) if (words === after[at]) pair(at, at);
  for (const [from, words] of before.entries())
    pair(
      from,
      after.findIndex((other, to) => other === words && free.has(to)),
    );
  const guesses = [...before.entries()]
    .filter(([from]) => !became.has(from))
    .flatMap(([from, words]) => [...free].map((to) => ({ from, to, likeness: likenessOf(words, after[to] ?? "") })))
    .sort((a, b) => b.likeness - a.likeness || Math.abs(a.from - a.to) - Math.abs(b.from - b.to));
  for (const { from, to } of guesses) pair(from, to);
  return became;
}

export const isSameButton = (earlier: ButtonPlace, now: ButtonPlace): boolean =>
  earlier.page === now.page && followEdit(earlier, now).get(earlier.index) === now.index;
