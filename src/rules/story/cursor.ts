// Moving through a section's lines.
import {
  allLinesIn,
  isChoiceLine,
  isElseLine,
  isPlayedMidFight,
  linesAbove,
  menuAround,
  outcomeStepIn,
  siblingsOf,
} from "./lines";
import type { PageStep, ScriptLine, ScriptSection } from "./script";
import { hashOf } from "./sketches";
import type { Bookmark, LineResult, PlayedStep } from "./state";
import type { StoryPage } from "./storybook";

type Carried = Pick<Bookmark, "prompt" | "fight" | "commander" | "lastMenu" | "cameFrom">;

/** Where a page is being played. */
export class Cursor {
  /** Undefined once there is nothing more to play. */
  line: ScriptLine | undefined;
  stepIndex = 0;
  readonly results = new Map<ScriptLine, LineResult>();
  played: PlayedStep[] = [];
  /** What was played before an edit sent the story back to the top, and so isn't to be played again. */
  repeats: PlayedStep[] = [];
  /** The line that it is on has been picked, so its menu and its conditions are behind it. */
  isPicked = false;

  constructor(
    readonly page: StoryPage,
    readonly section: ScriptSection,
    readonly carried: Carried = {},
  ) {
    this.line = section.lines[0];
  }

  get step(): PageStep | undefined {
    return this.line?.steps[this.stepIndex];
  }

  /** The results of its line and of those above it, the nearest first. */
  get resultsInForce(): (LineResult | undefined)[] {
    return (this.line ? [this.line, ...linesAbove(this.line)] : []).map((line) => this.results.get(line));
  }

  /** Whom a step that names nobody is about: the hero who last rolled, or else whoever gave the command. */
  get hero(): string | undefined {
    return this.resultsInForce.find((result) => result?.hero)?.hero ?? this.carried.commander;
  }

  moveTo(line: ScriptLine | undefined, isPicked = false): void {
    Object.assign(this, { line, stepIndex: 0, isPicked });
  }

  /** Notes how its step came out, and goes on. */
  resolve(result?: LineResult): void {
    const { line, step } = this;
    if (!line || !step) return;
    if (step.kind !== "narration")
      this.played.push({ kind: step.kind, hash: hashOf(step.written), ...(result && { result }) });
    if (result) this.results.set(line, result);
    this.stepIndex = result?.cutsShort ? line.steps.length : this.stepIndex + 1;
  }

  /** Whether its line is one that the line above it has no use for now. */
  get isOnIdleLine(): boolean {
    const { line } = this;
    if (!line?.parent || this.isPicked) return false;
    const isBranch = outcomeStepIn(line) !== undefined || isElseLine(line);
    return isPlayedMidFight(line) || (this.results.get(line.parent)?.cutsShort === true && !isBranch);
  }

  /** Goes on to what is under its line. */
  descend(): void {
    if (this.line?.lines.length) this.moveTo(this.line.lines[0]);
    else this.leave(true);
  }

  /** Goes on past its line, and past the rest of its menu. One that was played is also past its `else`. */
  leave(wasPlayed: boolean): void {
    const { line } = this;
    if (!line) return;
    if ((wasPlayed || this.isPicked) && isPlayedMidFight(line)) {
      this.moveTo(undefined);
      return;
    }
    const siblings = siblingsOf(line);
    const last = isChoiceLine(line) ? (menuAround(line).at(-1) ?? line) : line;
    const next = siblings.slice(siblings.indexOf(last) + 1).find((other) => !wasPlayed || !isElseLine(other));
    this.moveTo(next ?? line.parent);
    if (!next) this.leave(true);
  }

  /** If its step was played before the story went back to the top, how it came out then. It may have been reworded since. */
  takeRepeat(): PlayedStep | undefined {
    const { step, repeats } = this;
    if (!step || !repeats.length) return undefined;
    const stillThere = allLinesIn(this.section.lines).flatMap(({ steps }) =>
      steps.map(({ written }) => hashOf(written)),
    );
    const ofKind = repeats.filter(({ kind }) => kind === step.kind);
    const repeat =
      ofKind.find(({ hash }) => hash === hashOf(step.written)) ?? ofKind.find(({ hash }) => !stillThere.includes(hash));
    this.repeats = repeats.filter((other) => other !== repeat);
    return repeat;
  }
}
