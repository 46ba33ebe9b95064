// Knowing a line again after its page has been edited. Every player's client has what is stored, so it holds no words.
import { fingerprint } from "../schema/values";
import { plainName } from "../text";
import { allLinesIn } from "./lines";
import type { ScriptLine } from "./script";

/** Fingerprints of a line's own words, of the words under it, and of those above it. */
export type Sketch = string;

const WORDS_KEPT = 10;
const LETTERS = 3;

export const hashOf = (words: string): string =>
  (Math.abs(fingerprint(plainName(words))) % 36 ** 6).toString(36).padStart(6, "0");

function hashesOf(texts: string[]): string {
  const words = plainName(texts.join(" ")).match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu) ?? [];
  return [...new Set(words)]
    .slice(0, WORDS_KEPT)
    .map((word) => hashOf(word).slice(-LETTERS))
    .join("");
}

const wordsOf = (line: ScriptLine | undefined): string[] => line?.steps.map(({ written }) => written) ?? [];

/** An edit makes new lines, so a line's sketch never changes. */
const sketches = new WeakMap<ScriptLine, Sketch>();

export function sketchOf(line: ScriptLine): Sketch {
  const above = line.parent ? wordsOf(line.parent) : [line.section.heading];
  const sketch =
    sketches.get(line) ?? [wordsOf(line), allLinesIn(line.lines).flatMap(wordsOf), above].map(hashesOf).join(" ");
  sketches.set(line, sketch);
  return sketch;
}

/** From 0 to 1. Two lines with no words say nothing of each other. */
function overlap(a = "", b = ""): number {
  const split = (hashes: string): string[] => hashes.match(new RegExp(`.{${LETTERS}}`, "g")) ?? [];
  const [ofA, ofB] = [split(a), split(b)];
  return (2 * ofA.filter((hash) => ofB.includes(hash)).length) / (ofA.length + ofB.length || 1);
}

function compare(before: Sketch, after: Sketch): { score: number; isAlike: boolean } {
  const parts = after.split(" ");
  const [own = 0, under = 0, above = 0] = before.split(" ").map((part, at) => overlap(part, parts[at]));
  return { score: 2 * own + under + above, isAlike: own >= 0.5 || under >= 0.6 };
}

/**
 * Which of the lines `after` an edit each of those `before` it has become. Lines that are alike are paired first.
 * Then each that `mayBeRewritten` is paired with whatever is left, however unlike it.
 */
export function followLines(
  before: readonly Sketch[],
  after: readonly Sketch[],
  mayBeRewritten: (index: number) => boolean = () => false,
): Map<number, number> {
  const became = new Map<number, number>();
  const free = new Set(after.keys());
  const pair = (from: number, to: number): void => {
    if (!became.has(from) && free.delete(to)) became.set(from, to);
  };
  if (before.length === after.length)
    for (const [at, sketch] of before.entries()) if (sketch === after[at]) pair(at, at);
  for (const [from, sketch] of before.entries())
    if (!became.has(from))
      pair(
        from,
        after.findIndex((other, to) => other === sketch && free.has(to)),
      );
  const guesses = [...before.entries()]
    .filter(([from]) => !became.has(from))
    .flatMap(([from, sketch]) => [...free].map((to) => ({ from, to, ...compare(sketch, after[to] ?? "") })))
    .sort((a, b) => b.score - a.score || Math.abs(a.from - a.to) - Math.abs(b.from - b.to));
  for (const { from, to, isAlike } of guesses) if (isAlike) pair(from, to);
  for (const { from, to } of guesses) if (mayBeRewritten(from)) pair(from, to);
  return became;
}
