// Check this journal: what would go wrong, found before anyone plays it.
import { BUTTON_KINDS } from "../buttons/registry";
import { singularsOf } from "../plurals";
import { asRefused, ifReadable, refusalOf } from "../refusal";
import { plainName, text, type Text } from "../text";
import { isOneOf, SUPPLIES } from "../vocabulary";
import { clausesOf, readCondition, type StoryCondition } from "./conditions";
import { destinationOf } from "./destinations";
import type { Teller } from "./doing";
import {
  isChoiceLine,
  isElseLine,
  isPlayedMidFight,
  linesOfScript,
  menuAround,
  OUTCOME_STEPS,
  ROLL_STEPS,
  siblingsOf,
  stepIn,
} from "./lines";
import { storyOn } from "./memory";
import { priceIn } from "./menus";
import { readStep, requireWellPlaced } from "./reading-steps";
import type { PageStep, ScriptLine, ScriptSection } from "./script";
import type { Storybook, StoryPage, StorySetting } from "./storybook";
import { readSetting, valuesMentioned } from "./values";

export interface PageFinding {
  page: StoryPage;
  section: ScriptSection;
  line?: ScriptLine;
  problem: Text;
  /** It stops the page from being played. */
  isError: boolean;
}

interface PlacedStep {
  page: StoryPage;
  line: ScriptLine;
  step: PageStep;
}

type Checker = Pick<Teller, "draft" | "book">;

const ONLY_WHEN_PLAYED = ["choice", "else", "once", "round", ...Object.keys(OUTCOME_STEPS)];

/** Notes count, since their buttons work by hand. */
const stepsOn = (page: StoryPage): PlacedStep[] =>
  [...linesOfScript(page.script), ...page.script.notes].flatMap((line) =>
    line.steps.map((step) => ({ page, line, step })),
  );

const finding = ({ page, line }: Omit<PlacedStep, "step">, problem: Text, isError = false): PageFinding => ({
  page,
  section: line.section,
  line,
  problem,
  isError,
});

async function unreadable(checker: Checker, placed: PlacedStep): Promise<PageFinding[]> {
  const { page, line, step } = placed;
  const isNote = page.script.notes.includes(line);
  if (step.kind === "narration" || (isNote && !BUTTON_KINDS.has(step.kind))) return [];
  if (isNote && ONLY_WHEN_PLAYED.includes(step.kind))
    return [finding(placed, text("Story.InNote", { word: step.kind }))];
  try {
    const { press } = await readStep(checker, page, step);
    const missing = "request" in press && "missing" in press.request ? (press.request.missing ?? []) : [];
    return missing.map((name) => finding(placed, text("Refuse.Missing", { name }), true));
  } catch (error) {
    return [finding(placed, asRefused(error).refused, true)];
  }
}

function clausesIn({ book }: StorySetting, { kind, written }: PageStep): StoryCondition[] {
  const condition = kind === "if" ? ifReadable(() => readCondition(written, book.isName)) : undefined;
  return condition ? clausesOf(condition) : [];
}

/** The values that a page sets or tests. */
export const valuesOn = (checker: StorySetting, page: StoryPage): string[] =>
  stepsOn(page).flatMap(({ step }) => [...valuesSet(step), ...valuesTested(checker, step)]);

const valuesSet = ({ kind, written }: PageStep): string[] =>
  kind === "set" ? (ifReadable(() => [readSetting(written).name]) ?? []) : [];

const valuesTested = (checker: StorySetting, step: PageStep): string[] => [
  ...clausesIn(checker, step).flatMap((clause) => (clause.is === "on" || clause.is === "compared" ? clause.name : [])),
  ...([...ROLL_STEPS, "pay", "damage", "heal"].includes(step.kind) ? valuesMentioned(step.written) : []),
];

/** Things that are asked for, and that no item anywhere is called. */
async function unknownGoods(checker: Checker, placed: PlacedStep): Promise<PageFinding[]> {
  const { step } = placed;
  const paid = step.kind === "pay" ? ifReadable(() => priceIn(checker, step.written)) : undefined;
  const had = clausesIn(checker, step).flatMap((clause) => (clause.is === "had" ? clause.price.goods : []));
  const found: PageFinding[] = [];
  for (const { name } of [...(paid?.goods ?? []), ...had]) {
    const isSupply = singularsOf(plainName(name)).some((one) => isOneOf(SUPPLIES, one));
    if (!isSupply && !checker.book.isName(name) && !(await checker.book.directory.goods(name)))
      found.push(finding(placed, text("Refuse.Missing", { name })));
  }
  return found;
}

/** A menu is safe if one choice always shows and costs nothing, or if it has an `else` to fall back on. */
function mayComeUpEmpty(line: ScriptLine): boolean {
  const menu = isChoiceLine(line) && !isPlayedMidFight(line) ? menuAround(line) : [];
  if (menu[0] !== line) return false;
  const siblings = siblingsOf(line);
  const hasFallback = isElseLine(siblings[siblings.indexOf(line) + menu.length]);
  return !hasFallback && menu.every((choice) => stepIn(choice, "if", "once", "pay"));
}

function unreached(pages: readonly StoryPage[], everyStep: PlacedStep[], book: Storybook): PageFinding[] {
  const goes = everyStep.filter(({ step }) => step.kind === "go");
  const reached = goes.map(({ page, step }) => ifReadable(() => destinationOf(book, page.uuid, step.written))?.section);
  return pages.flatMap((page) =>
    page.script.sections
      .slice(1)
      .filter((section) => section.lines.length && !reached.includes(section))
      .map((section) => ({ page, section, problem: text("Story.Unreached"), isError: false })),
  );
}

/** `everywhere` are all the world's pages, any of which may set a value or go to a section. */
export async function checkPages(
  checker: Checker,
  pages: readonly StoryPage[],
  everywhere: readonly StoryPage[],
): Promise<PageFinding[]> {
  const everyStep = [...new Set([...pages, ...everywhere])].flatMap(stepsOn);
  const stored = storyOn(checker.draft).values.map(({ name }) => name);
  const known = new Set([...stored, ...everyStep.flatMap(({ step }) => valuesSet(step))]);
  const findings = unreached(pages, everyStep, checker.book);
  for (const page of pages) {
    for (const line of linesOfScript(page.script)) {
      const misplaced = refusalOf(() => {
        requireWellPlaced(line);
      });
      if (misplaced) findings.push(finding({ page, line }, misplaced, true));
      if (line.guessedLevel)
        findings.push(finding({ page, line }, text("Story.LevelGuessed", { level: line.guessedLevel })));
      if (mayComeUpEmpty(line)) findings.push(finding({ page, line }, text("Story.MayBeEmpty")));
    }
    for (const placed of stepsOn(page)) {
      const unset = valuesTested(checker, placed.step).filter((name) => !known.has(name));
      findings.push(
        ...(await unreadable(checker, placed)),
        ...(await unknownGoods(checker, placed)),
        ...[...new Set(unset)].map((name) => finding(placed, text("Story.NeverSet", { name }))),
      );
    }
  }
  const numberOf = ({ line, section }: PageFinding): number => (line ?? section.lines[0])?.number ?? 0;
  return findings.sort((a, b) => pages.indexOf(a.page) - pages.indexOf(b.page) || numberOf(a) - numberOf(b));
}
