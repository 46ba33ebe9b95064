// A page as something to play: sections, their lines, and each line's steps.
import { BUTTON_PATTERN } from "../buttons/pattern";
import { arranged } from "./arranging";
import { withBulletsLevelled } from "./bullet-levels";
import type { OutlineRow } from "./markers";

export interface PageStep {
  /** The word after the slash, or "narration" for a quote. */
  kind: string;
  written: string;
  label: string;
  /** How many buttons of its kind come before it on the page, in notes too. */
  index: number;
}

export interface ScriptLine extends Pick<OutlineRow, "guessedLevel"> {
  /** Its place among the page's paragraphs, items and headings, from 1. */
  number: number;
  words: string;
  steps: PageStep[];
  /** What belongs to it. */
  lines: ScriptLine[];
  parent?: ScriptLine;
  section: ScriptSection;
}

export interface ScriptSection {
  /** Blank at the top of the page. */
  heading: string;
  lines: ScriptLine[];
}

export interface Script {
  sections: [ScriptSection, ...ScriptSection[]];
  /** The words of all the page's buttons, by kind. */
  buttons: Map<string, string[]>;
  /** The GM's notes, as lines that are never played. */
  notes: ScriptLine[];
}

/** Foundry's own commands, which are no steps. */
const DICE_COMMAND = /^(?:r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll)$/;
const LINK = /@\w+\[[^\]]{0,200}\](?:\{([^}]{0,200})\})?/g;

/** As the page shows it: with single spaces, and none of the marks that a paste leaves unseen. */
const tidied = (words: string): string =>
  words
    .replace(/[\u200b\u200e\u200f\u00ad\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** What players are read of a quote. A button or a link leaves only its label. */
export const narrationIn = (words: string): string =>
  tidied(
    tidied(words)
      .replace(
        BUTTON_PATTERN,
        (_, kind: string, written = "", label?: string) => label ?? (DICE_COMMAND.test(kind) ? String(written) : ""),
      )
      .replace(LINK, "$1")
      .replace(/\[\[([^\]]{0,200})\]\]/g, "$1"),
  );

function buttonsIn(words: string, known: Script["buttons"]): PageStep[] {
  return [...words.matchAll(BUTTON_PATTERN)].map(([, name = "", written = "", label = ""]) => {
    const kind = name.toLowerCase();
    const ofKind = known.get(kind) ?? [];
    known.set(kind, ofKind);
    return { kind, written: written.trim(), label, index: ofKind.push(written.trim()) - 1 };
  });
}

/** Undefined for a note. A button that was never closed is a step that can't be read, and not a note. */
function stepsOf({ kind, words }: OutlineRow, buttons: PageStep[]): PageStep[] | undefined {
  const step = (as: string, written: string): PageStep => ({ kind: as, written, label: "", index: 0 });
  if (kind === "quote") return narrationIn(words) ? [step("narration", narrationIn(words))] : [];
  if (kind !== "text" || buttons.some((button) => DICE_COMMAND.test(button.kind))) return undefined;
  const rest = words.replace(BUTTON_PATTERN, "").replace(/^[\s,.;]+/, "");
  if (/^\[\[?\//.test(rest)) return [...buttons, step("unclosed", rest)];
  return rest ? undefined : buttons;
}

/** An empty bullet is nothing, and doesn't part a menu. */
function withoutBlanks(lines: ScriptLine[]): ScriptLine[] {
  for (const line of lines) line.lines = withoutBlanks(line.lines);
  return lines.filter((line) => line.steps.length || line.lines.length);
}

export function scriptOf(rows: readonly OutlineRow[]): Script {
  let section: ScriptSection = { heading: "", lines: [] };
  const script: Script = { sections: [section], buttons: new Map(), notes: [] };
  let items: { indent: number; line: ScriptLine; isNote: boolean }[] = [];
  for (const [at, raw] of withBulletsLevelled(rows).entries()) {
    const row = { ...raw, words: tidied(raw.words) };
    const buttons = buttonsIn(row.words, script.buttons);
    if (row.kind === "heading") {
      // A heading that opens the page is its title.
      if (at > 0) script.sections.push((section = { heading: "", lines: [] }));
      section.heading = narrationIn(row.words);
      items = [];
      continue;
    }
    items = items.filter(({ indent }) => indent < row.indent);
    const above = items.at(-1);
    const steps = above?.isNote ? undefined : stepsOf(row, buttons);
    const line: ScriptLine = { number: at + 1, words: row.words, steps: steps ?? buttons, lines: [], section };
    if (row.guessedLevel) line.guessedLevel = row.guessedLevel;
    (steps ? (above?.line ?? section).lines : script.notes).push(line);
    if (row.isItem) items.push({ indent: row.indent, line, isNote: !steps });
  }
  for (const each of script.sections) each.lines = arranged(withoutBlanks(each.lines));
  return script;
}
