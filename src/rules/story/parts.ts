// A page plays many actions on one card.
import type { ActionContext } from "../engine/context";
import { partyOn } from "../party/place";
import { fortuneOf } from "../party/treasure";

/** Plays one of them for the party, apart from the card's own heading and finds. */
export async function asPart(context: ActionContext, play: (part: ActionContext) => unknown): Promise<ActionContext> {
  const party = partyOn(context.draft);
  const part = context.part(party.id);
  part.wealthBefore = fortuneOf(party);
  await play(part);
  context.encounterChecks += part.encounterChecks;
  context.met.push(...part.met);
  context.shows = part.shows ?? context.shows;
  return part;
}
