// Reading a step's words, and finding what is wrong with a line.
import { placeAmong } from "../buttons/identity";
import type { ButtonKind, Press } from "../buttons/kind";
import { BUTTON_KINDS } from "../buttons/registry";
import type { Draft } from "../engine/draft";
import { asRefused, refuse } from "../refusal";
import type { Destination } from "./destinations";
import {
  allLinesIn,
  isChoiceLine,
  isElseLine,
  linesAbove,
  OUTCOME_STEPS,
  outcomeStepIn,
  siblingsOf,
  stepIn,
} from "./lines";
import { storyOn } from "./memory";
import type { PageStep, ScriptLine } from "./script";
import { treasurePlaceOn } from "./spent";
import { problemAt, type StoryPage, type WritersStorybook } from "./storybook";
import { withValues } from "./values";

export async function readStep(
  { draft, book }: { draft: Draft; book: WritersStorybook },
  page: StoryPage,
  { kind: name, written, label, index }: PageStep,
): Promise<{ kind: ButtonKind; press: Press }> {
  if (name === "unclosed") refuse("Story.Unclosed");
  const kind = (await BUTTON_KINDS.get(name)?.()) ?? refuse("Story.NoSuchStep", { word: name });
  // Only treasure has a use for its place, and a page may have hundreds of other buttons.
  const among = name === "treasure" ? treasurePlaceOn(page, index) : placeAmong("", [written], 0);
  const place = { ...among, uuid: page.uuid, label };
  const words = kind.takesValues ? withValues(written, storyOn(draft)) : written;
  return { kind, press: (await kind.read(words, book.directory, place)).press };
}

/** Refuses a line that has a step in the wrong place. */
export function requireWellPlaced(line: ScriptLine): void {
  const siblings = siblingsOf(line);
  const before = siblings[siblings.indexOf(line) - 1];
  const outcome = outcomeStepIn(line)?.kind ?? "";
  const owners = OUTCOME_STEPS[outcome];
  if (owners && !linesAbove(line).some((above) => stepIn(above, ...owners)))
    refuse(owners.includes("fight") ? "Story.NeedsFight" : "Story.NeedsRoll", { word: outcome });
  if (stepIn(line, "round") && !stepIn(line.parent, "fight")) refuse("Story.NeedsFight", { word: "round" });
  const followsCondition = stepIn(before, "if", "once", ...Object.keys(OUTCOME_STEPS)) !== undefined;
  const partsMenu = isChoiceLine(line) && !isChoiceLine(before);
  if (isElseLine(line) && (!followsCondition || partsMenu || stepIn(before, "round"))) refuse("Story.NeedsIf");
  if (line.steps.filter(({ kind }) => kind === "choice").length > 1) refuse("Story.OneChoice");
  if (isChoiceLine(line) && owners) refuse("Story.ChoiceUnder", { word: outcome });
}

/** Refuses a section that can't be read. A document that is missing stops only the step that needs it. */
export async function requireReadable(
  setting: { draft: Draft; book: WritersStorybook },
  { page, section }: Destination,
): Promise<void> {
  for (const line of allLinesIn(section.lines)) {
    try {
      requireWellPlaced(line);
      for (const step of line.steps.filter(({ kind }) => kind !== "narration"))
        await readStep(setting, page, step).catch((error: unknown) => {
          if (asRefused(error).refused.key !== "Refuse.Missing" || step.kind === "if") throw error;
        });
    } catch (error) {
      throw problemAt(page, line, error);
    }
  }
}
