// Headings, quotes and lists that are marked by their first characters: Markdown, and a word processor's bullets.

/** One block of a page, before it is known what belongs to what. */
export interface OutlineRow {
  /** Text may be a line of steps. A note never is, whatever it holds. */
  kind: "heading" | "quote" | "text" | "note";
  words: string;
  /** A list item holds the rows after it that are further in. */
  indent: number;
  isItem: boolean;
  /** Which of a word processor's bullets it has, when that is all that is left of its level. */
  bullet?: number;
  /** From 1, when neither its bullet nor its steps settle it. */
  guessedLevel?: number;
}

export const LEVEL_WIDTH = 4;
const TAB = " ".repeat(LEVEL_WIDTH);
/** A word processor's bullets, from its first level to its third, after which they repeat. */
export const BULLETS = [/[•·●\uf0b7]/, /[o◦○]/, /[§▪■\uf0a7]/];
const LIST_MARKER = /^(?:([•·●\uf0b7◦○§▪■\uf0a7])\s*|(o)(?:\t|\s\s|\s(?=\[\[))|(?:[-*+–—]|\d{1,3}[.)]|[a-z][.)])\s+)/;
const HEADING = /^#{1,6}\s+(.*?)(?:\s#+)?$/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;

/** Without Markdown's emphasis and escapes. The stars of "2*3" and the bar of "old_well" are neither. */
const withoutMarkup = (words: string): string =>
  words
    .replace(/(?<![\p{L}\p{N}\\])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]{1,2000})(?<=\S)\1(?![\p{L}\p{N}])/gu, "$2")
    .replace(/\\([!-/:-@[-`{-~])/g, "$1");

function rowOfLine(line: string): OutlineRow {
  const [spaces = ""] = /^\s*/.exec(line) ?? [];
  const [marker = "", glyph, letter] = LIST_MARKER.exec(line.trimStart()) ?? [];
  const bulletLevel = BULLETS.findIndex((bullet) => bullet.test(glyph ?? letter ?? ""));
  const indent = Math.max(spaces.replaceAll("\t", TAB).length, bulletLevel * LEVEL_WIDTH);
  const words = line.trim().slice(marker.length).trim();
  const row = { indent, isItem: marker !== "", ...(bulletLevel >= 0 && !spaces && { bullet: bulletLevel }) };
  const [, heading] = HEADING.exec(words) ?? [];
  if (heading !== undefined && !marker) return { ...row, kind: "heading", words: heading };
  if (/^>(?!=)/.test(words)) return { ...row, kind: "quote", words: words.replace(/^[>\s]+/, "") };
  return { ...row, kind: "text", words };
}

function carriesOn(open: OutlineRow, row: OutlineRow): boolean {
  if (row.isItem || open.kind === "heading") return false;
  const isSteps = row.words.startsWith("[[/");
  // Steps straight under a quote are not more of its words.
  return row.kind === open.kind || (row.kind === "text" && !isSteps);
}

/** A line with no marker of its own carries on the one above it. */
export function rowsOfText(text: string): OutlineRow[] {
  const rows: OutlineRow[] = [];
  let open: OutlineRow | undefined;
  for (const line of text.split(/\r\n?|\n/)) {
    const row = rowOfLine(line);
    if (UNDERLINE.test(row.words) && open?.kind === "text" && !open.isItem) open.kind = "heading";
    if (UNDERLINE.test(row.words) || row.words.startsWith("```") || (!row.words && !row.isItem)) open = undefined;
    else if (open && carriesOn(open, row)) open.words += ` ${row.words}`;
    else rows.push((open = row));
  }
  return rows.map((row) => ({ ...row, words: withoutMarkup(row.words) }));
}
