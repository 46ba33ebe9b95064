import { seenAs } from "../../actions/cards/wording";
import type { Art } from "../../actions/library/art";
import { isKnown } from "../../actions/world/secrets";
import { t } from "../../foundry/i18n";
import { fighters, standing } from "../../rules/combat/sides";
import { isStandstill } from "../../rules/combat/standstill";
import type { Candidate } from "../play/targeting";
import { fromExtensions } from "../shared/kit/extensions";
import type { menuView } from "../shared/kit/menu";
import type { Button } from "../shared/kit/widgets";
import { backdropOf, pictureView } from "../show/backdrop";
import { rosterView } from "../show/roster";
import type { commandGroups } from "./command-groups";
import type { ForecastPanel } from "./forecast-panel";
import { latestNews } from "./news";
import { resultsView } from "./results";
import { stageView } from "./stage";
import type { BattleState } from "./state";
import { storyPips } from "./story-commands";

const UPCOMING = 8;

/** What everyone's screen shows of a fight, wherever their cursor is. */
export function fieldContext(
  art: Art,
  combat: Combat.Implementation,
  state: BattleState,
  candidates: Candidate[] | null,
) {
  const { draft, ending } = state;
  const acting = ending || !combat.started ? [] : state.acting.filter(isKnown).map(({ id }) => id);
  const order = standing(draft)
    .filter(isKnown)
    .map(({ id }) => id);
  const place = Math.max(0, order.indexOf(acting[0] ?? ""));
  const upcoming = acting.length
    ? [...order.slice(place), ...order.slice(0, place)].filter((id) => !acting.includes(id))
    : [];
  const names = acting.map((id) => seenAs(id).name).join(" + ");
  return {
    round: combat.started ? t("Card.Round", { round: combat.round }) : t("Battle.Preparing"),
    acting: names,
    waiting: names && !state.commander && t("News.Turn", { name: names }),
    upcoming: upcoming
      .slice(0, UPCOMING)
      .map((id) => seenAs(id).name)
      .join(" · "),
    status: fromExtensions((extension) => [extension.status?.(draft)])
      .filter(Boolean)
      .join(" · "),
    counters: storyPips(draft),
    stage: stageView(art, state, acting, candidates),
    backdrop: pictureView(art, backdropOf(combat)),
    results: resultsView(combat, state),
    news: latestNews(combat),
    standstill: combat.started && !ending && isStandstill(draft) && t("Battle.Standstill"),
    roster: rosterView(draft, fighters(draft), acting),
  };
}

export interface BattleContext extends ReturnType<typeof fieldContext> {
  commander?: string | false;
  /** The last command has yet to play out. */
  locked: boolean;
  tools: Button[];
  commandGroups: ReturnType<typeof commandGroups>;
  list?: ReturnType<typeof menuView>;
  aiming: { label: string; hint?: string; breakdown?: string[]; obstacles: string[] } | null;
  forecast: ForecastPanel["view"] | false;
}
