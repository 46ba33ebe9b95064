// A map that is written in our letters: rows of marks, and then what any small letters stand for.
import {
  AREA_KINDS,
  MARKS,
  MAX_SIDE,
  planOfLines,
  squareKey,
  squaresIn,
  squaresWhere,
  type MapPlan,
  type Square,
  type StoryArea,
} from "../maps/plan";
import { singularsOf } from "../plurals";
import { refuse } from "../refusal";
import { readCondition } from "../story/conditions";
import { plainWords, valueNameIn } from "../story/values";
import type { TextData } from "../text";
import { isOneOf } from "../vocabulary";

/** The size of each piece of furniture, by name. */
export type Furnishings = Partial<Record<string, { width: number; height: number }>>;

type Meaning = { prop: string } | { lever: string } | Pick<StoryArea, "kind" | "when">;

const LEGEND_LINE = /^\s*([a-z]|everywhere)\s*[:=]\s*(\p{L}{2}.*)$/iu;
const EVERYWHERE = "everywhere";
const ROOM_NUMBER = /^[1-9A-Z]$/;
const KNOWN: readonly string[] = Object.values(MARKS);

function meaningOf(written: string, furnishings: Furnishings): Meaning {
  const words = plainWords(written);
  const [, kind = "", when = ""] = /^(\w+) (?:if|when|while) (.+)$/.exec(words.replace(/^color\b/, "colour")) ?? [];
  if (isOneOf(AREA_KINDS, kind)) {
    readCondition(when, () => false);
    return { kind, when };
  }
  const [isLever, value = "lever"] = /^lever(?: (.+))?$/.exec(words) ?? [];
  if (isLever) return { lever: valueNameIn(value) };
  const prop = [words, ...singularsOf(words)]
    .map((name) => name.replaceAll(" ", "-"))
    .find((name) => Object.hasOwn(furnishings, name));
  return prop ? { prop } : refuse("Map.UnknownMeaning", { words: written.trim() });
}

/** Without a code fence, the blank lines around it, or an indent that every row shares. */
function rowsIn(lines: string[]): string[] {
  const rows = lines.filter((line) => !line.trim().startsWith("```")).map((line) => line.trimEnd());
  const drawn = rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1);
  // A word processor or a chat puts a blank line after every row.
  const isDoubleSpaced = drawn.length > 2 && drawn.every((row, at) => Boolean(row) === (at % 2 === 0));
  const kept = isDoubleSpaced ? drawn.filter(Boolean) : drawn;
  const indent = kept.reduce((least, row) => (row ? Math.min(least, row.search(/\S/)) : least), Infinity);
  return kept.map((row) => row.slice(indent));
}

/** As people count. */
export const rowAndColumn = ({ x, y }: Square): TextData => ({ row: y + 1, column: x + 1 });

export function requireMapSize(columns: number, rows: number): void {
  if (columns > MAX_SIDE || rows > MAX_SIDE) refuse("Map.TooBig", { columns, rows, max: MAX_SIDE });
}

/** Water over a secret door, or grey on it and not on the wall beside it, would give it away. */
export const mayCover = (kind: StoryArea["kind"], mark: string): boolean =>
  kind !== "flood" || (mark !== MARKS.rock && mark !== MARKS.secret);

class LetterReader {
  readonly plan: MapPlan;
  readonly #areas = new Map<string, StoryArea>();
  readonly #furnished = new Set<string>();

  constructor(
    look: string,
    private readonly legend: Map<string, Meaning>,
    private readonly furnishings: Furnishings,
  ) {
    this.plan = planOfLines([], look);
  }

  /** The mark that a letter leaves. */
  read(letter: string, square: Square): string {
    if (letter === " ") return MARKS.rock;
    if (KNOWN.includes(letter)) return letter;
    if (ROOM_NUMBER.test(letter) && !this.legend.has(letter)) return this.#number(parseInt(letter, 36), square);
    const meaning = this.legend.get(letter) ?? refuse("Map.UnknownLetter", { letter, ...rowAndColumn(square) });
    if ("lever" in meaning) {
      this.plan.levers.push({ ...square, value: meaning.lever });
      return MARKS.lever;
    }
    if ("prop" in meaning) this.#furnish(meaning.prop, square);
    else this.addTo(letter, meaning, [square]);
    return "kind" in meaning && meaning.kind === "bridge" ? MARKS.water : MARKS.floor;
  }

  #number(number: number, square: Square): string {
    if (this.plan.rooms.some((room) => room.number === number))
      refuse("Map.NumberTwice", { number, ...rowAndColumn(square) });
    this.plan.rooms.push({ ...square, number });
    return MARKS.floor;
  }

  /** A large piece may be written on its first square alone, or on all of them. */
  #furnish(kind: string, { x, y }: Square): void {
    if (this.#furnished.has(squareKey({ x, y }))) return;
    const { width = 1, height = 1 } = this.furnishings[kind] ?? {};
    for (const square of squaresIn({ x, y, width, height })) this.#furnished.add(squareKey(square));
    this.plan.props.push({ kind, x, y });
  }

  addTo(letter: string, meaning: Pick<StoryArea, "kind" | "when">, squares: Square[]): void {
    const area = this.#areas.get(letter) ?? { ...meaning, squares: [] };
    for (const square of squares) area.squares.push(square);
    this.#areas.set(letter, area);
    this.plan.areas = [...this.#areas.values()];
  }
}

export function planInLetters(written: string, look: string, furnishings: Furnishings): MapPlan {
  // Folding also turns an autocorrected ellipsis back into three squares of floor.
  const lines = written
    .normalize("NFKC")
    .replace(/[\u200b-\u200f\u00ad\ufeff]/g, "")
    .replaceAll("\t", "    ")
    .split(/\r\n?|[\n\u2028]/);
  const rows = rowsIn(lines.filter((line) => !LEGEND_LINE.test(line)));
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (!columns) refuse("Map.Empty");
  requireMapSize(columns, rows.length);
  const legend = new Map<string, Meaning>();
  for (const [, letter = "", words = ""] of lines.map((line) => LEGEND_LINE.exec(line) ?? []))
    // A word processor begins each line with a capital.
    for (const written of letter ? [letter, letter.toLowerCase()] : [])
      legend.set(written, meaningOf(words, furnishings));
  const reader = new LetterReader(look, legend, furnishings);
  const { plan } = reader;
  plan.lines = rows.map((row, y) =>
    Array.from(row.padEnd(columns), (letter, x) => reader.read(letter, { x, y })).join(""),
  );
  const whole = legend.get(EVERYWHERE);
  if (whole && "kind" in whole)
    reader.addTo(
      EVERYWHERE,
      whole,
      squaresWhere(plan, (mark) => mayCover(whole.kind, mark)),
    );
  return plan;
}
