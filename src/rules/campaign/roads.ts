// Where the party is, and where it can go.
import { isSite, type Site } from "../creatures/types";
import type { Draft } from "../engine/draft";
import { partyOn } from "../party/place";
import type { Link } from "../schema/fields";

export type Road = Site["roads"][number];

export function siteAt(draft: Draft, id: string): Site | undefined {
  const actor = id ? draft.find(id) : undefined;
  return isSite(actor) ? actor : undefined;
}

/** The place that the party is at or last left. One that has never travelled starts from its town. */
export function originOf(draft: Draft): Site | undefined {
  const { place, location, town } = partyOn(draft);
  return siteAt(draft, place === "town" ? town : location) ?? siteAt(draft, town);
}

/** The place that the party is in, and not on a road from or outside the walls of. */
export function siteHere(draft: Draft): Site | undefined {
  const { place, journey } = partyOn(draft);
  const origin = originOf(draft);
  return !journey.to && (origin?.type === "town") === (place === "town") ? origin : undefined;
}

/** A road runs both ways, whichever end lists it. */
export function roadsFrom(draft: Draft, from: Site): Road[] {
  const back = draft.world.content.sites().flatMap((id) => {
    const other = siteAt(draft, id);
    const road = other?.roads.find(({ to }) => to.uuid === from.id);
    return other && road ? [{ ...road, to: { uuid: id, name: other.name } }] : [];
  });
  return [...from.roads, ...back].filter(
    ({ to }, index, all) =>
      to.uuid && to.uuid !== from.id && all.findIndex((other) => other.to.uuid === to.uuid) === index,
  );
}

export const roadBetween = (draft: Draft, from: Site | undefined, to: string): Road | undefined =>
  from && roadsFrom(draft, from).find((road) => road.to.uuid === to);

/** The road that the party is on. */
export const roadHere = (draft: Draft): Road | undefined =>
  roadBetween(draft, originOf(draft), partyOn(draft).journey.to);

/** What may be met where the party is. A road with no table has that of either end, and a place with none the party's. */
export function wanderersHere(draft: Draft): { table: Link; odds: number } {
  const party = partyOn(draft);
  const road = roadHere(draft);
  const origin = originOf(draft);
  const tables = [road, siteAt(draft, party.journey.to), origin].map((source) => source?.encounters);
  return {
    table: tables.find((table) => table?.uuid) ?? { uuid: party.encounters, name: "" },
    odds: (road ?? origin)?.odds ?? 1,
  };
}

/** The ways that the party can take, with the days left on each. On a road, that is onward or back. */
export function waysOn(draft: Draft): { to: Link; days: number }[] {
  const { journey } = partyOn(draft);
  const origin = originOf(draft);
  const road = roadHere(draft);
  if (!origin) return [];
  if (!journey.to) return roadsFrom(draft, origin);
  // The road may have been deleted with the place that it led to.
  const onward = road ? [{ to: road.to, days: Math.max(0, road.days - journey.days) }] : [];
  return [...onward, { to: { uuid: origin.id, name: origin.name }, days: journey.days }];
}
