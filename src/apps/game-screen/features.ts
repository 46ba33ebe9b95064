// What takes the whole stage: the road, a title card, an ending picture or the credits.
import { say } from "../../actions/cards/wording";
import type { Art } from "../../actions/library/art";
import { deedsTonight, pastEvenings } from "../../actions/records/chronicle";
import { regionSpots } from "../../actions/records/links";
import { isPlayedBy, knowsNumbers } from "../../actions/world/secrets";
import { actorAt } from "../../foundry/documents";
import { isReferee } from "../../foundry/referee";
import { iconPath } from "../../foundry/system";
import type { MapSpot } from "../../rules/campaign/spots";
import { has } from "../../rules/creatures/conditions";
import type { Draft } from "../../rules/engine/draft";
import { recapOf } from "../../rules/party/chronicle";
import { regionView } from "../campaign/region";
import { classLine } from "../shared/rows/people";
import { pictureView } from "../show/backdrop";
import { spriteOf, type SpriteView } from "../show/sprite";
import type { StageFeature, StageLook } from "./passages";
import { partyInSight } from "./scene";

type Journey = StageFeature & { kind: "journey" };

/** The marker stops short of a place that the party hasn't reached. */
const FURTHEST = 0.85;

function spotOnRoad({ leg }: Journey, days: number, hasArrived: boolean): MapSpot {
  const spots = regionSpots();
  const to = spots.get(leg.to) ?? { x: 50, y: 50 };
  const from = spots.get(leg.from) ?? to;
  const share = hasArrived ? 1 : Math.min(FURTHEST, (leg.behind + days) / (leg.length || 1));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function walkerOf(art: Art, draft: Draft): SpriteView | undefined {
  const leader = partyInSight(draft).find((member) => !has(member, "dead"));
  const actor = leader && actorAt(leader.id);
  return actor && spriteOf(art, actor);
}

function roadView(art: Art, draft: Draft, start: MapSpot, end: MapSpot) {
  return {
    region: { ...regionView(draft), party: undefined },
    tent: iconPath("time:sleep"),
    focus: (start.y + end.y) / 2,
    walker: { sprite: walkerOf(art, draft), ...end, isMirrored: end.x > start.x },
    start,
  };
}

/** The party has stopped between two places. */
export function haltView(art: Art, draft: Draft) {
  const here = regionView(draft).party ?? { x: 50, y: 50 };
  return { road: roadView(art, draft, here, here) };
}

function creditsView(draft: Draft) {
  const playerOf = (id: string) => game.users.find((user) => !isReferee(user) && isPlayedBy(actorAt(id), user));
  const deeds = [...pastEvenings().flatMap((evening) => evening.deeds), ...deedsTonight()];
  return {
    cast: partyInSight(draft).map((member) => ({
      name: member.name,
      role: [knowsNumbers(member.id) && classLine(member), playerOf(member.id)?.name].filter(Boolean).join(" · "),
    })),
    deeds: deeds.length ? recapOf(deeds).map((line) => say(line)) : [],
  };
}

export function featureView(art: Art, draft: Draft, feature: StageFeature, { picture, scenery }: StageLook) {
  if (feature.kind === "title") return { backdrop: pictureView(art, picture || scenery), titleCard: feature };
  if (feature.kind !== "journey")
    return {
      backdrop: { ...pictureView(art, feature.picture), isWhole: true },
      credits: feature.kind === "credits" && creditsView(draft),
    };
  const { days, isStopped } = feature;
  const road = roadView(art, draft, spotOnRoad(feature, 0, false), spotOnRoad(feature, days, !isStopped));
  return { road: { ...road, days, isStopped } };
}
