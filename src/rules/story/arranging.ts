// People lay out a branch in more than one way. These bring them all to one.
import { isElseLine, OUTCOME_STEPS, outcomeStepIn, stepIn } from "./lines";
import type { ScriptLine } from "./script";

/** In "[[/pass]] x [[/if a]] y [[/else]] z" the `else` is that of the `if`, so both go under what comes before them. */
function withBranchUnder(line: ScriptLine): ScriptLine {
  const kinds = line.steps.map(({ kind }) => kind);
  const at = kinds.lastIndexOf("if", kinds.indexOf("else", 1));
  const hasOwnStart = kinds.slice(0, Math.max(0, at)).some((kind) => !["if", "once", "else"].includes(kind));
  if (!kinds.includes("else", 1) || !hasOwnStart) return line;
  return { ...line, steps: line.steps.slice(0, at), lines: [{ ...line, steps: line.steps.slice(at) }] };
}

/** Makes several lines of one. What is under it belongs to the last. */
const splitting = (beginsLine: (kind: string, before: string[]) => boolean) =>
  function split(line: ScriptLine): ScriptLine[] {
    const kinds = line.steps.map(({ kind }) => kind);
    const at = kinds.findIndex((kind, index) => index > 0 && beginsLine(kind, kinds.slice(0, index)));
    if (at < 0) return [line];
    return [{ ...line, steps: line.steps.slice(0, at), lines: [] }, ...split({ ...line, steps: line.steps.slice(at) })];
  };

const splitAtElse = splitting((kind) => kind === "else");
const splitAtOutcomes = splitting(
  (kind, before) => kind in OUTCOME_STEPS && before.some((other) => other !== "if" && other !== "else"),
);

function belongsUnder(line: ScriptLine, above: ScriptLine, parent: ScriptLine | undefined): boolean {
  const owners = stepIn(line, "round") ? ["fight"] : (OUTCOME_STEPS[outcomeStepIn(line)?.kind ?? ""] ?? []);
  const isAnotherOutcome = outcomeStepIn(above) !== undefined;
  const isInPlace = stepIn(parent, ...owners) !== undefined;
  return !isInPlace && !isAnotherOutcome && stepIn(above, ...owners) !== undefined;
}

/** A paragraph can have no list under it, so outcomes that follow a roll or a fight are its own. */
function withOutcomesAdopted(lines: ScriptLine[], parent: ScriptLine | undefined): ScriptLine[] {
  const kept: ScriptLine[] = [];
  for (const line of lines) {
    const above = kept.at(-1);
    (above && belongsUnder(line, above, parent) ? above.lines : kept).push(line);
  }
  return kept;
}

/** A fight's commands and rounds may be grouped under a condition, which then holds for each. */
function ungrouped(line: ScriptLine): ScriptLine[] {
  const isCondition = line.steps.every(({ kind }) => kind === "if");
  const isGroup = isCondition && line.lines.length > 0 && line.lines.every((one) => stepIn(one, "choice", "round"));
  const guarded = (one: ScriptLine) => ({
    ...one,
    steps: one.steps.toSpliced(Number(isElseLine(one)), 0, ...line.steps),
  });
  return isGroup ? line.lines.map(guarded) : [line];
}

export function arranged(lines: ScriptLine[], parent?: ScriptLine): ScriptLine[] {
  const grouped = stepIn(parent, "fight") ? lines.flatMap(ungrouped) : lines;
  const own = withOutcomesAdopted(grouped.flatMap(splitAtOutcomes).map(withBranchUnder).flatMap(splitAtElse), parent);
  for (const line of own) {
    line.parent = parent;
    line.lines = arranged(line.lines, line);
  }
  return own;
}
