// What the players are told of a choice before they take it.
import { waysOn } from "../campaign/roads";
import { testLabel } from "../campaign/roll-requests";
import { hungerWarning } from "../campaign/setting-out";
import { ifReadable } from "../refusal";
import { mention, text, type Text } from "../text";
import { stepIn } from "./lines";
import type { ScriptLine } from "./script";
import type { StoryPage, StorySetting } from "./storybook";
import { likelihoodOf, oddsOf, rollAheadOf, triersOf } from "./tries";

/** A save or a trap comes as a surprise. */
function oddsAhead(setting: StorySetting, page: StoryPage, line: ScriptLine): Text | undefined {
  const ahead = ifReadable(() => rollAheadOf(setting, page, line));
  if (!ahead || ahead.challenge.test.kind === "save") return undefined;
  const { challenge, isForAll } = ahead;
  const roll = testLabel(challenge.test);
  const [best] = triersOf(setting.draft, challenge).sort(
    (a, b) => likelihoodOf(b, challenge.test) - likelihoodOf(a, challenge.test),
  );
  if (isForAll || !best) return text(best ? "Story.AllRoll" : "Story.NobodyCan", { roll });
  return text("Story.BestOdds", { roll, name: mention(best), odds: oddsOf(best, challenge.test) });
}

function hungerAhead({ draft, book }: StorySetting, line: ScriptLine): Text | undefined {
  const step = [line, ...line.lines.slice(0, 1)].map((one) => stepIn(one, "travel")).find(Boolean);
  const to = step && (book.actorNamed(step.written, "town") ?? book.actorNamed(step.written, "place"));
  const way = to ? waysOn(draft).find((one) => one.to.uuid === to) : undefined;
  return way && hungerWarning(draft, way.days);
}

export function outlookOn(setting: StorySetting, page: StoryPage, line: ScriptLine): { odds?: Text; warning?: Text } {
  const odds = oddsAhead(setting, page, line);
  const warning = hungerAhead(setting, line);
  return { ...(odds && { odds }), ...(warning && { warning }) };
}
