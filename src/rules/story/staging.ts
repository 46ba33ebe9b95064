// Steps that set the stage, or open something for the players.
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { partyOn } from "../party/place";
import { plainName, text, type Label } from "../text";
import { townAt } from "../town/stock";
import { storyOn } from "./memory";
import type { Voice } from "./state";

export const MAX_CAST = 6;

export interface StageOrder {
  picture?: string;
  music?: string;
  enters?: Voice;
  /** Blank for everyone. */
  exits?: string;
}

export function changeStage(draft: Draft, { picture, music, enters, exits }: StageOrder): void {
  const story = storyOn(draft);
  const leaving = exits ?? enters?.name;
  const staying = story.stage.cast.filter(({ name }) => leaving !== "" && plainName(name) !== plainName(leaving ?? ""));
  const cast = [...staying, ...(enters ? [enters] : [])].slice(-MAX_CAST);
  story.stage = { picture: picture ?? story.stage.picture, music: music ?? story.stage.music, cast };
  draft.record(partyOn(draft), { event: "staged", picture: story.stage.picture, cast });
}

export function setStage(context: ActionContext, { picture, music, enters, exits }: StageOrder): void {
  context.headline(text("Story.Staged"), "story:book");
  context.now({ kind: "changeStage", picture, music, enters, exits });
}

export function showTitle(context: ActionContext, { heading, title }: { heading: Label; title: string }): void {
  context.headline(text("Story.Staged"), "story:book");
  context.record(partyOn(context.draft), { event: "titled", heading, title });
}

export function showEnding(context: ActionContext, { picture, words }: { picture: string; words: string }): void {
  context.headline(text("Story.Staged"), "story:book");
  context.record(partyOn(context.draft), { event: "pictured", picture, words });
}

export function rollCredits(context: ActionContext): void {
  context.headline(text("Story.TheEnd"), "story:book");
  context.now({ kind: "changeStory", story: { ended: true } });
  context.record(partyOn(context.draft), { event: "finale" });
}

/** The party may trade there until it makes its next choice, moves on or lets time pass. */
export function openShop(context: ActionContext, { to }: { to: string }): void {
  const { name, img, hidden } = townAt(context.draft, to);
  context.headline(name, img);
  if (hidden) context.now({ kind: "setHidden", who: to, hidden: false });
  context.now({ kind: "changeStory", story: { merchant: to } });
  context.record(partyOn(context.draft), { event: "shopOpened", shop: to, name });
  context.shows = to;
}
