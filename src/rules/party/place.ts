import type { Party } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { refuse } from "../refusal";
import { text } from "../text";
import { isOneOf, PLACES, type Place } from "../vocabulary";

export function partyOn(table: Table): Party {
  const party = table.actor(table.world.partyId);
  return party.type === "party" ? party : refuse("Refuse.ActorGone");
}

export function setPlace(play: Play, { place }: { place: string }): void {
  if (!isOneOf(PLACES, place)) refuse("Refuse.Unknown", { value: place, choices: PLACES.join(", ") });
  play.headline(text(`Place.${place}`));
  play.pay({ kind: "moveParty", place });
}

export function moveParty(table: Table, { place }: { place: Place }): void {
  partyOn(table).place = place;
}
