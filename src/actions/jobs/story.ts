// The story goes on by itself when a fight ends, a round begins, a page is called for, or its menu has gone.
import { PUBLIC } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import { runningCombats } from "../../foundry/tokens";
import { subjectOf, uuidOf } from "../../rules/engine/differences";
import type { Request } from "../../rules/engine/requests";
import { fingerprint } from "../../rules/schema/values";
import { storyDue, type StoryDue } from "../../rules/story/due";
import { isFightOver } from "../../rules/story/endings";
import { fightBookmarkIn } from "../../rules/story/fighting";
import type { StoryState } from "../../rules/story/state";
import { isTold, recentCards, type Card, type CardMessage } from "../cards/card";
import { messageData } from "../cards/composing";
import { seenAs } from "../cards/wording";
import { beatenBy } from "../commit/claiming";
import { creation } from "../commit/comings-and-goings";
import { plainWork } from "../commit/event-plan";
import type { Job } from "../commit/host";
import { removal } from "../commit/store";
import type { Work } from "../commit/writer";
import { storedStory } from "../records/party";
import { journalPageAt, sourceOfPage } from "../story/pages";
import { currentMarks, currentMenu, isCarriedBy, storySetting } from "../story/storybook";
import { momentOf } from "../world/moments";

function causeOf(due: StoryDue, { bookmarks }: StoryState): CardMessage | undefined {
  const combat = fightBookmarkIn({ bookmarks })?.fight?.combat;
  const bringsAbout: Record<StoryDue, (card: Card) => boolean> = {
    cue: ({ differences }) => differences.some((one) => "path" in one && one.path === "system.story.cues"),
    fight: ({ at, differences }) =>
      (at?.combat === combat && beatenBy(differences).length > 0) ||
      differences.some((one) => one.op === "delete" && uuidOf(one) === combat),
    round: ({ at, differences }) => at?.combat === combat || differences.some((one) => subjectOf(one) === combat),
    place: () => false,
    duty: () => true,
  };
  return recentCards().findLast(({ system }) => system.status === "done" && bringsAbout[due](system));
}

/** The request is posted like anyone's. One that was refused isn't posted again until something has changed. */
function posting(request: Request, key: string, follows = ""): Work | undefined {
  if (recentCards().some(({ system }) => system.key === key && system.status !== "undone")) return undefined;
  const faces = [seenAs(PARTY_UUID)];
  const card = { key, request, follows, faces, at: momentOf(request), status: "pending" } as const;
  return plainWork(key, [creation("", "ChatMessage", messageData({ card, audience: PUBLIC }))]);
}

/** The next choice ends a fight that is over, as End the fight would. Undoing that choice doesn't bring it back. */
function endingOfOldFight(): Work | undefined {
  const { draft } = storySetting();
  const over = runningCombats().find(({ uuid }) => isFightOver(draft, uuid));
  return over && plainWork(`end:${over.uuid}`, removal("", "Combat", over.id ?? ""));
}

export const moveStoryOn: Job = (waiting) => {
  const story = storedStory();
  if (waiting?.system.request.action === "chooseInStory") return endingOfOldFight();
  if (!story || (waiting && isTold(waiting.system.request))) return undefined;
  const due = storyDue(storySetting());
  const { stop } = story;
  if (due) {
    const pages = [...story.bookmarks, ...story.cues].flatMap(({ page }) => journalPageAt(page) ?? []);
    const cause = causeOf(due, story);
    const key = `story:${due}:${stop}:${cause?.id ?? ""}:${fingerprint(pages.map(sourceOfPage))}`;
    return posting({ action: "goOnWithStory", actor: PARTY_UUID, due }, key, cause?.id);
  }
  // A player's leaving may have left the others agreed.
  const marks = currentMarks();
  const agreed = marks.length
    ? currentMenu().choices.find((one) => !one.obstacle && isCarriedBy(marks, one))
    : undefined;
  const key = agreed?.key ?? "";
  return agreed && posting({ action: "chooseInStory", actor: PARTY_UUID, stop, key }, `story:${stop}:${key}`);
};
