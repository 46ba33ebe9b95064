// Remembering which `once` lines have been played, through any edit of their page.
import { idIn } from "../engine/board";
import type { ActionContext } from "../engine/context";
import { linesOfScript, stepIn } from "./lines";
import { storyOn } from "./memory";
import type { ScriptLine } from "./script";
import { followLines, sketchOf } from "./sketches";
import type { OnceRecord, StoryState } from "./state";
import type { StoryPage } from "./storybook";

interface OnceLedger {
  lines: ScriptLine[];
  /** One for each of those, and then any played line that has been deleted, in case it is put back. */
  entries: OnceRecord["lines"];
}

/** A line that has been rewritten beyond knowing is taken for the same one, since the other mistake would pay twice. */
function ledgerOf({ once }: Pick<StoryState, "once">, { uuid, script }: StoryPage): OnceLedger {
  const lines = linesOfScript(script).filter((line) => stepIn(line, "once"));
  const sketches = lines.map(sketchOf);
  const before = once.find(({ page }) => page === idIn(uuid))?.lines ?? [];
  const became = followLines(
    before.map(({ sketch }) => sketch),
    sketches,
    (index) => !before[index]?.isGone,
  );
  const played = new Set([...became].flatMap(([from, to]) => (before[from]?.isPlayed ? [to] : [])));
  const gone = before.filter(({ isPlayed }, index) => isPlayed && !became.has(index));
  return {
    lines,
    entries: [
      ...sketches.map((sketch, index) => ({ sketch, isPlayed: played.has(index) })),
      ...gone.map((entry) => ({ ...entry, isGone: true })),
    ],
  };
}

export function linesPlayedOnce(story: Pick<StoryState, "once">, page: StoryPage): ScriptLine[] {
  const { lines, entries } = ledgerOf(story, page);
  return lines.filter((_, index) => entries[index]?.isPlayed);
}

export const hasBeenPlayed = (story: Pick<StoryState, "once">, page: StoryPage, line: ScriptLine): boolean =>
  linesPlayedOnce(story, page).includes(line);

export function markOnce(context: ActionContext, page: StoryPage, line: ScriptLine, isPlayed = true): void {
  const story = storyOn(context.draft);
  const { lines, entries } = ledgerOf(story, page);
  const own = {
    page: idIn(page.uuid),
    lines: entries.map((entry, index) => (lines[index] === line ? { ...entry, isPlayed } : entry)),
  };
  const once = [...story.once.filter((other) => other.page !== own.page), own];
  context.now({ kind: "changeStory", story: { once } });
}
