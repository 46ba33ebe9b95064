// The region map: the places that this user knows, and the roads between them.
import { seenAs } from "../../actions/cards/wording";
import { behind, regionSpots } from "../../actions/records/links";
import { isKnown } from "../../actions/world/secrets";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { originOf, roadHere, roadsFrom, siteAt, siteHere, waysOn } from "../../rules/campaign/roads";
import type { Draft } from "../../rules/engine/draft";
import { partyOn } from "../../rules/party/place";
import { button, chips, type RowView } from "../shared/kit/widgets";
import { linkName } from "./pick-link";
import { daysLabel } from "./places";

export interface RegionView {
  src: string;
  pins: { id: string; name: string; img: string; x: number; y: number; isSecret: boolean; label: string }[];
  roads: { x1: number; y1: number; x2: number; y2: number; x: number; y: number; days: string; isSecret: boolean }[];
  party?: { x: number; y: number; img: string };
  /** The same roads in words, from where the party is. */
  ways: RowView[];
}

export function regionView(draft: Draft): RegionView {
  const party = partyOn(draft);
  const origin = originOf(draft);
  const road = roadHere(draft);
  const spots = new Map(
    [...regionSpots()].flatMap(([id, spot]) => {
      const site = siteAt(draft, id);
      return site && isKnown(site) ? [[id, { ...spot, site }] as const] : [];
    }),
  );
  const roads = [...spots.values()].flatMap((from) =>
    roadsFrom(draft, from.site).flatMap(({ to: link, days }) => {
      const to = spots.get(link.uuid);
      if (!to || link.uuid < from.site.id) return [];
      const isSecret = isReferee() && (from.site.hidden || to.site.hidden);
      return {
        x1: from.x,
        y1: from.y,
        x2: to.x,
        y2: to.y,
        x: (from.x + to.x) / 2,
        y: (from.y + to.y) / 2,
        days: days ? daysLabel(days) : "",
        isSecret,
      };
    }),
  );
  const from = spots.get(origin?.id ?? "");
  const to = spots.get(party.journey.to) ?? from;
  const share = road?.days ? Math.min(0.85, party.journey.days / road.days) : 0;
  return {
    src: party.map,
    pins: [...spots.values()].map(({ x, y, site: { id, name, img, hidden } }) => ({
      id,
      name,
      img,
      x,
      y,
      isSecret: hidden && isReferee(),
      label: hidden && isReferee() ? `${name} (${t("Prepared.Hidden")})` : name,
    })),
    roads,
    party: from && to && { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, img: party.img },
    ways: waysOn(draft)
      .filter((way) => isReferee() || spots.has(way.to.uuid))
      .map(({ to: link, days }) => ({
        subject: link.uuid,
        name: linkName(link),
        img: behind(link)?.img,
        chips: chips(daysLabel(days)),
        buttons: isReferee() ? [button("travel", "Travel.Go", { name: t("Travel.To", { name: linkName(link) }) })] : [],
      })),
  };
}

/** Where the party is, in a few words. */
export function whereabouts(draft: Draft): string {
  const { place, journey } = partyOn(draft);
  const here = siteHere(draft);
  if (journey.to && siteAt(draft, journey.to)) return t("Travel.OnRoad", { name: seenAs(journey.to).name });
  return here && isKnown(here) ? here.name : t(`Place.${place}`);
}
