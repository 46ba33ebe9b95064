// Reading and changing what the party remembers.
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { partyOn } from "../party/place";
import type { Link } from "../schema/fields";
import type { PageCue, StoryState } from "./state";

export const storyOn = (draft: Draft): StoryState => partyOn(draft).story;

export function changeStory(draft: Draft, { story }: { story: Partial<StoryState> }): void {
  Object.assign(storyOn(draft), story);
}

export function cuePage(draft: Draft, { page, isArrival }: PageCue): void {
  const story = storyOn(draft);
  story.cues = [...story.cues, { page, isArrival }];
}

/** Has the page that something names played, as soon as the story is free to. */
export function callForPage(context: ActionContext, { page }: { page: Link }, isArrival = false): void {
  if (page.uuid) context.now({ kind: "cuePage", page: page.uuid, isArrival });
}

/** A scene's picture, music and people stay behind when the party moves on, and so does a merchant. */
export function leaveScene(draft: Draft): void {
  const { picture, cast } = storyOn(draft).stage;
  if (picture || cast.length) draft.record(partyOn(draft), { event: "staged", picture: "", cast: [] });

  changeStory(draft, { story: { stage: { picture: "", music: "", cast: [] }, merchant: "" } });
}
