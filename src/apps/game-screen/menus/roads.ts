import { say } from "../../../actions/cards/wording";
import { forParty } from "../../../actions/pipeline/party-actions";
import { behind } from "../../../actions/records/links";
import { playersOnline, storybook } from "../../../actions/story/storybook";
import { isKnown } from "../../../actions/world/secrets";
import { t } from "../../../foundry/i18n";
import { isReferee } from "../../../foundry/referee";
import { siteAt, waysOn } from "../../../rules/campaign/roads";
import { crossroadsOf, hungerWarning, mayLeaveFreely } from "../../../rules/campaign/setting-out";
import type { Draft } from "../../../rules/engine/draft";
import type { Link } from "../../../rules/schema/fields";
import { linkName } from "../../campaign/pick-link";
import { daysLabel, takeRoad } from "../../campaign/places";
import { regionView } from "../../campaign/region";
import { facesOn, type Panel, type ScreenEntry } from "../panel";

function wayEntry(draft: Draft, { to, days }: { to: Link; days: number }): ScreenEntry {
  const stop = crossroadsOf(draft);
  const warning = hungerWarning(draft, days);
  const isGM = isReferee();
  const go = () => (isGM ? takeRoad(to.uuid) : forParty({ action: "setOut", to: to.uuid, stop }));
  const way = {
    id: to.uuid,
    label: linkName(to),
    img: behind(to)?.img,
    note: daysLabel(days),
    faces: facesOn(stop, to.uuid),
  };
  if (!warning) return { ...way, run: go };
  const anyway = { id: "anyway", label: t("Travel.GoHungry"), wary: true, closesList: true, run: go };
  const host = { name: "", img: "", words: say(warning) };
  return { ...way, warning: t("Game.FewRations"), opens: () => ({ title: way.label, host, entries: [anyway] }) };
}

/** A player knows only the roads to places that they have been shown. */
export const waysKnown = (draft: Draft): { to: Link; days: number }[] =>
  waysOn(draft).filter(({ to }) => {
    const site = siteAt(draft, to.uuid);
    return site !== undefined && isKnown(site);
  });

function roadAdvice(draft: Draft): string {
  if (isReferee() || (playersOnline().length < 2 && mayLeaveFreely(draft))) return t("Game.RoadsPick");
  return t(mayLeaveFreely(draft) || !storybook.hasGM ? "Game.RoadsAgree" : "Game.RoadsGM");
}

export const roadsPanel = (draft: Draft): Omit<Panel, "title"> => ({
  entries: waysKnown(draft).map((way) => wayEntry(draft, way)),
  host: { name: "", img: "", words: waysKnown(draft).length ? roadAdvice(draft) : t("Game.NoRoads") },
  reading: () => ({ region: regionView(draft) }),
});
