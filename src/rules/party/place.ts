import type { Party } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { refuse } from "../refusal";
import { text } from "../text";
import { isOneOf, PLACES, type Place } from "../vocabulary";

export function partyOn(draft: Draft): Party {
  const party = draft.actor(draft.world.partyId);
  return party.type === "party" ? party : refuse("Refuse.ActorGone");
}

export function setPlace(context: ActionContext, { place }: { place: string }): void {
  if (!isOneOf(PLACES, place)) refuse("Refuse.Unknown", { value: place, choices: PLACES.join(", ") });
  context.headline(text(`Place.${place}`));
  context.now({ kind: "moveParty", place });
}

export function moveParty(draft: Draft, { place }: { place: Place }): void {
  const party = partyOn(draft);
  party.place = place;
  if (place === "town") Object.assign(party, { location: "", delving: "", journey: { to: "", days: 0 } });
}
