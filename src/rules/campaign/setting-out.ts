// The players choose a road together, as they would a page's choice.
import { delvingOf, isAtWayIn } from "../delving/state";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { partyOn } from "../party/place";
import { mealsFrom } from "../party/supplies";
import { livingMembers } from "../party/time";
import { refuse } from "../refusal";
import { peopleOn } from "../retainers/employment";
import { storyOn } from "../story/memory";
import { mention, text, type Text } from "../text";
import { originOf, siteHere, waysOn } from "./roads";
import { travel } from "./travel";

export interface WayOrder {
  to: string;
  /** Where and when the party stood as the road was picked. */
  stop: string;
}

export function crossroadsOf(draft: Draft): string {
  const { journey, clock } = partyOn(draft);
  return [originOf(draft)?.id, journey.to, journey.days, clock].join("|");
}

/** Deep in a dungeon, or with something on the road, it is the GM who says when the party gets away. */
export function mayLeaveFreely(draft: Draft): boolean {
  const delving = delvingOf(draft);
  if (delving) return isAtWayIn(delving);
  const here = siteHere(draft);
  return here !== undefined && (here.type === "town" || here.kind === "wilds");
}

/** A pick from a crossroads that the party has left is refused without a word. */
export function requireWayOpen(draft: Draft, { to, stop }: WayOrder): void {
  if (stop !== crossroadsOf(draft)) refuse("Refuse.Duplicate");
  if (draft.combat) refuse("Refuse.InCombat");
  if (storyOn(draft).bookmarks.length) refuse("Story.Busy");
  if (!waysOn(draft).some((way) => way.to.uuid === to)) refuse("Refuse.NoRoad", { name: mention(draft.actor(to)) });
}

export function setOut(context: ActionContext, order: WayOrder): Promise<void> {
  requireWayOpen(context.draft, order);
  // No one player may take back what they all agreed on.
  context.usedChance = true;
  return travel(context, order);
}

/** Why the party would go hungry on a journey. Food that would spoil before it could be eaten doesn't count. */
export function hungerWarning(draft: Draft, days: number): Text | undefined {
  const mouths = livingMembers(draft).length;
  const needed = mouths * days;
  const has = mealsFrom([partyOn(draft), ...peopleOn(draft)], mouths, days);
  return has < needed ? text("Travel.ShortOfRations", { needed, has }) : undefined;
}
