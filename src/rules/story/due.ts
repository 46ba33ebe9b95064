// What the story has to do by itself.
import { dutyDue } from "../referee/duties";
import { ifReadable } from "../refusal";
import { cursorFor } from "./bookmarks";
import { fightBookmarkIn, outcomeOfFight, roundDue } from "./fighting";
import { storyOn } from "./memory";
import { ownMenuAt } from "./menus";
import type { Bookmark, StoryState } from "./state";
import type { StorySetting } from "./storybook";

export type StoryDue = "fight" | "round" | "cue" | "place" | "duty";

/** Whether another page may be played now, and this one taken up again after it. */
export const mayInterrupt = ({ bookmarks }: Pick<StoryState, "bookmarks">): boolean =>
  (bookmarks.at(-1)?.waits ?? "choice") === "choice" && !fightBookmarkIn({ bookmarks });

/** A menu that can't be read is played again, so that the GM is told why. */
function hasMenu(setting: StorySetting, bookmark: Bookmark): boolean {
  return ifReadable(() => ownMenuAt(setting, bookmark).choices.length > 0) ?? false;
}

/** A fight has ended or begun a round, a page has been called for, the menu that it stood at has gone, or a referee is wanted. */
export function storyDue(setting: StorySetting): StoryDue | undefined {
  const story = storyOn(setting.draft);
  const bookmark = story.bookmarks.at(-1);
  const { fight } = fightBookmarkIn(story) ?? {};
  if (story.isHeld) return undefined;
  if (fight && bookmark?.waits === "fight" && outcomeOfFight(setting, fight)) return "fight";
  if (dutyDue(setting.draft)) return "duty";
  const hasArrived = !fight && story.cues.some(({ isArrival }) => isArrival);
  if (hasArrived || (story.cues.length && mayInterrupt(story))) return "cue";
  if (!bookmark) return undefined;
  if (bookmark.waits !== "fight") return hasMenu(setting, bookmark) ? undefined : "place";
  const round = ifReadable(() => {
    const cursor = cursorFor(setting.book, bookmark);
    return fight && cursor && roundDue(setting.book, cursor, fight);
  });
  return round ? "round" : undefined;
}
