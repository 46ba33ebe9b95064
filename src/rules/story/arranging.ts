// People lay out a branch in more than one way. These bring them all to one.
import { isElseLine, OUTCOME_STEPS, outcomeStepIn, stepIn } from "./lines";
import type { ScriptLine } from "./script";

/** "[[/if a]] x [[/else]] y" is two lines. What is under it belongs to the last. */
function splitAtBranches(line: ScriptLine): ScriptLine[] {
  const at = line.steps.findIndex(({ kind }, index) => {
    const before = line.steps.slice(0, index);
    if (kind === "else") return index > 0;
    return kind in OUTCOME_STEPS && before.some((step) => step.kind !== "if" && step.kind !== "else");
  });
  if (at < 0) return [line];
  const rest = splitAtBranches({ ...line, steps: line.steps.slice(at) });
  return [{ ...line, steps: line.steps.slice(0, at), lines: [] }, ...rest];
}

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
  const own = withOutcomesAdopted(grouped.flatMap(splitAtBranches), parent);
  for (const line of own) {
    line.parent = parent;
    line.lines = arranged(line.lines, line);
  }
  return own;
}
