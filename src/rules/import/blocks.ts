import { splitOnLabels, type Kind, type Labelled } from "./labels";

/** One monster's text, cut into its name and fields. */
export interface Block {
  name: string | null;
  /** The line above the first label, which names the columns when variants stand side by side. */
  heading: string;
  values: Partial<Record<Kind, string>>;
  /** Lines that were not read. */
  unused: string[];
}

const LONGEST_VALUE = 400;
const LEAD_INS: Kind[] = ["appearing", "alignment", "move"];

const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());

const isUnfinished = (value: string): boolean =>
  /^$|([,+×/-]|\b(or|and))$/.test(value) || (value.match(/[([]/g) ?? []).length > (value.match(/[)\]]/g) ?? []).length;

/** A block's last field ends with its line, or its sentence. What follows may be the next monster's name. */
function cutLast(text: string): { value: string; rest: string } {
  const [first = "", ...lines] = linesOf(text);
  let [value, taken] = [first, 0];
  while (
    taken < lines.length &&
    value.length < LONGEST_VALUE &&
    lines[taken] &&
    (isUnfinished(value) || /^[(+/×]|^(or|and) /.test(lines[taken] ?? ""))
  )
    value += ` ${lines[taken++] ?? ""}`;
  const stop = value.search(/\. /);
  const rest = lines.slice(taken);
  return stop < 0
    ? { value, rest: ["", ...rest].join("\n") }
    : { value: value.slice(0, stop), rest: [value.slice(stop + 2), ...rest].join("\n") };
}

const tidyName = (line: string): string =>
  line
    .slice(-LONGEST_VALUE)
    .replace(/[\s:,;[(-]{1,9}$/, "")
    .replace(/ ?\([\dd+ -]{1,12}\)$/i, "")
    .replace(/\*{1,9}$/, "")
    .trim();

const isTitle = (line: string, next = ""): boolean =>
  line.length <= 60 &&
  /^["'<]?\p{L}/u.test(line) &&
  !/[.!?]$|: ./.test(line) &&
  !/^\p{Ll}/u.test(next) &&
  (line.match(/ \p{Ll}{4}/gu) ?? []).length < 3;

function nameIn(head: string, skip = 0): Pick<Block, "name" | "heading" | "unused"> {
  const lines = linesOf(head);
  const last = lines.length - 1;
  const inline = tidyName(lines[last] ?? "") !== "";
  const titles = lines.flatMap((line, index) => (isTitle(line, lines[index + 1]) ? [index] : []));
  const at = inline ? last : (titles.at(-1 - skip) ?? -1);
  return {
    name: tidyName(lines[at] ?? "") || null,
    heading: lines[titles.at(-1) ?? -1] ?? "",
    unused: lines.filter((line, index) => line && index !== at),
  };
}

const holdsName = ({ text }: Labelled): boolean =>
  linesOf(cutLast(text).rest).some((line) => /\p{L}/u.test(line) && !/\d'/.test(line));

/** A second AC or HD starts a new monster, together with the fields that led up to it. */
function groupFields(fields: Labelled[]): Labelled[][] {
  const groups: Labelled[][] = [[]];
  let seen = new Set<Kind>();
  for (const field of fields) {
    const group = groups.at(-1) ?? [];
    if ((field.kind === "ac" || field.kind === "hd") && seen.has(field.kind)) {
      const start = group.findLastIndex((earlier) => !LEAD_INS.includes(earlier.kind) || holdsName(earlier)) + 1;
      groups.push(group.splice(start));
      seen = new Set();
    }
    seen.add(field.kind);
    groups.at(-1)?.push(field);
  }
  return groups.filter((group) => group.some(({ kind }) => kind === "ac" || kind === "hd"));
}

const tidyValue = (value: string): string =>
  value
    .slice(0, LONGEST_VALUE)
    .replace(/\n/g, " ")
    .trim()
    .replace(/[\s,;.]{1,9}$/, "");

export const hasColumns = (values: Block["values"]): boolean =>
  /^-?\d+(\s-?\d+)+$/.test(values.ac ?? "") && /^\S+\s\d/.test(values.hd ?? "");

export function blocksIn(cleaned: string): Block[] {
  const { head, fields } = splitOnLabels(cleaned);
  const groups = groupFields(fields);
  let before = head;
  return groups.map((group, number) => {
    const values: Block["values"] = {};
    const strays: string[] = [];
    let after = "";
    group.forEach(({ kind, text }, index) => {
      // A field wraps freely up to the next label, but never across a blank line or into ability text.
      const [paragraph = ""] = text.split(/\n\n|\n(?=▶)/, 1);
      const { value, rest } =
        index === group.length - 1 ? cutLast(text) : { value: paragraph, rest: text.slice(paragraph.length) };
      values[kind] ??= tidyValue(value);
      if (index === group.length - 1) after = rest;
      else strays.push(rest);
    });
    const named = nameIn(before, Number(hasColumns(values)));
    before = after;
    const leftOver = [...strays, number === groups.length - 1 ? after : ""].flatMap(linesOf).filter(Boolean);
    return { ...named, values, unused: [...named.unused, ...leftOver] };
  });
}
