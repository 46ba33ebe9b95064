// Questions about a script's lines.
import type { PageStep, Script, ScriptLine } from "./script";

export const ROLL_STEPS = ["check", "skill", "save", "trap"];
/** The steps that test how another came out, and the steps that each belongs under. */
export const OUTCOME_STEPS: Partial<Record<string, string[]>> = {
  pass: [...ROLL_STEPS, "pay"],
  fail: [...ROLL_STEPS, "pay"],
  won: ["fight"],
  fled: ["fight"],
  lost: ["fight"],
};

export const stepIn = (line: ScriptLine | undefined, ...kinds: string[]): PageStep | undefined =>
  line?.steps.find(({ kind }) => kinds.includes(kind));

export const isChoiceLine = (line: ScriptLine | undefined): boolean => stepIn(line, "choice") !== undefined;
export const isElseLine = (line: ScriptLine | undefined): boolean => line?.steps[0]?.kind === "else";
export const outcomeStepIn = (line: ScriptLine): PageStep | undefined => stepIn(line, ...Object.keys(OUTCOME_STEPS));

export const siblingsOf = (line: ScriptLine): ScriptLine[] => (line.parent ?? line.section).lines;

/** The lines that it is under, the nearest first. */
export const linesAbove = ({ parent }: ScriptLine): ScriptLine[] => (parent ? [parent, ...linesAbove(parent)] : []);

export const allLinesIn = (lines: readonly ScriptLine[]): ScriptLine[] =>
  lines.flatMap((line) => [line, ...allLinesIn(line.lines)]);

const flattened = new WeakMap<Script, ScriptLine[]>();

export function linesOfScript(script: Script): readonly ScriptLine[] {
  const all = flattened.get(script) ?? script.sections.flatMap(({ lines }) => allLinesIn(lines));
  flattened.set(script, all);
  return all;
}

/** A command or a round, which is played while the fight above it goes on. */
export const isPlayedMidFight = (line: ScriptLine): boolean =>
  stepIn(line.parent, "fight") !== undefined && stepIn(line, "choice", "round") !== undefined;

/** The choices that follow one another, with this one among them. */
export function menuAround(line: ScriptLine): ScriptLine[] {
  const siblings = siblingsOf(line);
  const at = siblings.indexOf(line);
  const start = siblings.findLastIndex((other, index) => index < at && !isChoiceLine(other)) + 1;
  const end = siblings.findIndex((other, index) => index > at && !isChoiceLine(other));
  return siblings.slice(start, end < 0 ? undefined : end);
}

/** The roll, payment or fight whose outcome a line tests. */
export const ownerOfOutcome = (line: ScriptLine, outcome: string): ScriptLine | undefined =>
  linesAbove(line).find((above) => stepIn(above, ...(OUTCOME_STEPS[outcome] ?? [])));

/** Whether a fight has a line of its own for this outcome. An `else` after another outcome is one. */
export function hasLineFor(fight: ScriptLine, outcome: string): boolean {
  const isOwn = (line: ScriptLine): boolean =>
    stepIn(line, outcome) !== undefined && ownerOfOutcome(line, outcome) === fight;
  const isElse = (line: ScriptLine, at: number): boolean =>
    isElseLine(line) && stepIn(fight.lines[at - 1], "won", "fled", "lost") !== undefined;
  return allLinesIn(fight.lines).some(isOwn) || fight.lines.some(isElse);
}

export const CONDITION_STEPS = ["if", "once", "else", "round", "choice", ...Object.keys(OUTCOME_STEPS)];
