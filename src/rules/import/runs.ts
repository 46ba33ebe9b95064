// Labels that follow one another with no prose between them make a run, which may be a stat block.
import type { Kind, Labelled } from "./labels";

export type Printed = Partial<Record<Kind, string>>;

export interface Run {
  start: number;
  end: number;
  values: Printed;
}

const LONGEST_VALUE = 600;
/** A page's footer may fall in the middle of a block. */
const LONGEST_GAP = 200;
/** A block has several of each of these. */
const REPEATABLE: Kind[] = ["other", "advanced", "special", "move"];
const LEAD_INS: Kind[] = ["appearing", "alignment", "move", "init", "advanced", "other"];
const SENTENCES: Kind[] = ["special", "specialAttacks", "specialDefenses"];

/** Where a value can go no further: at a blank line, ability text, a full stop, or the bracket that holds its block. */
function limitOf({ kind, text }: Labelled): number {
  const marks = /[([]|[)\]]|\n\n|\n(?=▶)|(?<!\b(?:vs|ft|in|no|approx|incl|lbs?|max|min))\.(?=\s\S)/gi;
  const from = Math.max(0, text.search(/\S/));
  let depth = 0;
  for (const { 0: mark, index } of text.slice(0, LONGEST_VALUE).matchAll(marks)) {
    if ("([".includes(mark)) depth++;
    else if (")]".includes(mark)) {
      if (--depth < 0) return index;
    } else if (mark !== "." ? index >= from : !depth && !(SENTENCES.includes(kind) && text[index + 1] === " "))
      return index;
  }
  return Math.min(text.length, LONGEST_VALUE);
}

const isUnfinished = (value: string): boolean =>
  /^\s*$|([,;+×/-]|\b(or|and|to|by|plus))$/.test(value) || value.split(/[([]/).length > value.split(/[)\]]/).length;

/** With no label after it, a value also ends with its line. What follows may be the next monster's name. */
function lastLengthOf(field: Labelled): number {
  const [first = "", ...lines] = field.text.slice(0, limitOf(field)).split("\n");
  const [, figure] = /^( ?\d[\d,]*) \p{Lu}\p{L}/u.exec(first) ?? [];
  if (figure && field.kind === "other") return figure.length;
  const goesOn = SENTENCES.includes(field.kind) ? /^[(+/×\p{Ll}]/u : /^[(+/×]|^(or|and) /;
  let value = first;
  for (const line of lines) {
    const isSentence = /^\+\d+ \p{L}.*\p{L}\.$/u.test(line);
    if (!isUnfinished(value) && (!goesOn.test(line) || isSentence)) break;
    value += `\n${line}`;
  }
  return value.length;
}

const hasWordsAfter = (field: Labelled, length: number): boolean => /\p{L}{2}/u.test(field.text.slice(length));
const breaksOff = (field: Labelled): boolean => hasWordsAfter(field, limitOf(field));
const holdsName = (field: Labelled): boolean =>
  hasWordsAfter(field, lastLengthOf(field)) && !/\d'\)?\s*$/.test(field.text.slice(0, LONGEST_VALUE));

const repeats = (group: Labelled[], { kind }: Labelled): boolean =>
  !REPEATABLE.includes(kind) && group.some((earlier) => earlier.kind === kind);
const has = (group: Labelled[], ...kinds: Kind[]): boolean => group.some(({ kind }) => kinds.includes(kind));

const MAX_FIELDS = 40;

/** A word in the prose above a name looked like a label. */
const wasProse = (piece: Labelled[], { kind, text }: Labelled): boolean =>
  !has(piece, "ac", "hd") && kind !== "advanced" && /\n\p{Lu}[^\n\d]{1,60}(\n|: )$/u.test(text);

/** A label that comes again starts a new monster, together with the fields that led up to it. */
function piecesOf(fields: Labelled[]): Labelled[][] {
  const pieces: Labelled[][] = [];
  for (const field of fields) {
    const piece = pieces.at(-1) ?? [];
    const last = piece.at(-1);
    if (!last || breaksOff(last) || wasProse(piece, last) || piece.length >= MAX_FIELDS) pieces.push([]);
    else if (repeats(piece, field)) {
      const named = piece.findLastIndex(holdsName);
      const isNew = named > piece.findIndex(({ kind }) => kind === field.kind) - 1;
      const ledIn = piece.findLastIndex(({ kind }) => !LEAD_INS.includes(kind));
      if (isNew || field.kind === "ac" || field.kind === "hd") pieces.push(piece.splice((isNew ? named : ledIn) + 1));
    }
    pieces.at(-1)?.push(field);
  }
  return pieces;
}

function isRestOf(piece: Labelled[], earlier: Labelled[]): boolean {
  const gap = earlier.at(-1)?.text ?? "";
  return (
    piece.length > 1 &&
    (earlier.length > 1 || has(earlier, "ac", "hd")) &&
    earlier.length < MAX_FIELDS &&
    gap.length < LONGEST_GAP &&
    gap.endsWith("\n") &&
    has([...earlier, ...piece], "ac") &&
    !piece.some((field) => repeats(earlier, field))
  );
}

const tidy = (value: string): string =>
  value
    .replace(/\n/g, " ")
    .trim()
    .replace(/[\s,;.]{1,9}$/, "");

/** A field's own figures, and then something like "burning flail (2d6)". */
const FIGURES_THEN_ATTACKS =
  /^([-\d][\d+*/'"-]*(?: ?[([][^)\]]{1,12}[)\]])*)[,; ]+((?:\d+ ?×? ?)?\p{L}[\p{L} '-]{1,40} ?\([^)]*\d[^)]*\).*)$/u;

/** Some books print the attacks after another field, with no label of their own. */
function withUnlabelledAttacks(values: Printed): Printed {
  for (const kind of values.attacks === undefined ? (["ac", "hd", "hp", "move", "morale"] as const) : []) {
    const [, figures, attacks] = FIGURES_THEN_ATTACKS.exec(values[kind] ?? "") ?? [];
    if (attacks && /\dd\d|\(\d+-\d/.test(attacks)) return { ...values, [kind]: figures, attacks };
  }
  return values;
}

function runOf(fields: Labelled[]): Run {
  const run: Run = { start: fields[0]?.start ?? 0, end: 0, values: {} };
  fields.forEach((field, index) => {
    const length = index === fields.length - 1 ? lastLengthOf(field) : limitOf(field);
    const value = tidy(field.text.slice(0, length));
    const known = run.values[field.kind];
    run.values[field.kind] = known && REPEATABLE.includes(field.kind) ? `${known}; ${value}` : (known ?? value);
    run.end = field.end + length;
  });
  return { ...run, values: withUnlabelledAttacks(run.values) };
}

export function runsIn(fields: Labelled[]): Run[] {
  const joined: Labelled[][] = [];
  for (const piece of piecesOf(fields)) {
    const earlier = joined.at(-1);
    if (earlier && isRestOf(piece, earlier)) earlier.push(...piece);
    else joined.push(piece);
  }
  return joined.filter((group) => has(group, "ac", "hd", "hp")).map(runOf);
}
