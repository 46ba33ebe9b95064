// What the game screen's templates are given.
import { cardAt } from "../../actions/cards/card";
import type { Art } from "../../actions/library/art";
import { isStoryUnderWay, storedStory } from "../../actions/records/party";
import { isKnown } from "../../actions/world/secrets";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isReferee, runsItself } from "../../foundry/referee";
import { hasGameScreen } from "../../foundry/system";
import { siteHere } from "../../rules/campaign/roads";
import type { Draft } from "../../rules/engine/draft";
import { timeAt } from "../../rules/party/clock";
import { partyOn } from "../../rules/party/place";
import { stockOf } from "../../rules/party/supplies";
import type { Utterance } from "../../rules/story/state";
import { whereabouts } from "../campaign/region";
import { shopper } from "../play/shopper";
import { button, type Button } from "../shared/kit/widgets";
import { fillsWindow } from "../show/frame";
import { rosterView } from "../show/roster";
import { asSentence } from "../show/sentences";
import { chartView, roomFromAbove, wordsOnRoom } from "./exploring";
import { featureView, haltView } from "./features";
import { LOG, PARTY_MENU } from "./menus/party";
import { publicWordsIn, type Panel, type ScreenEntry } from "./panel";
import { choiceOn, stageNow, type Passage } from "./passages";
import { partyInSight, portraitView, roomView, sceneView } from "./scene";
import type { ScreenSize } from "./sizes";

/** Where one user is: what they are reading, and which list they have open. */
export interface Standpoint {
  size: ScreenSize;
  passage?: Passage;
  /** The latest thing that happened without a scene of its own. */
  notice?: Passage;
  panel?: Panel;
  entries: ScreenEntry[];
  heading?: string;
  /** The doors and people that can be clicked. */
  spots: ScreenEntry[];
  isStoryWaiting: boolean;
  /** The menu is a map's. */
  isExploring: boolean;
}

function barView(draft: Draft, { size, passage }: Standpoint, isShrunk: boolean) {
  const party = partyOn(draft);
  const { day, hour, minute } = timeAt(party.clock);
  const time = [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");
  const rations = [party, ...partyInSight(draft)].reduce((count, carrier) => count + stockOf(carrier, "ration"), 0);
  const tool = (action: string, key: string, icon: string): Button =>
    button(action, key, { icon, quiet: true, tip: t(key) });
  const own = [
    tool("partyMenu", PARTY_MENU, "users"),
    tool("log", LOG, "scroll"),
    isShrunk
      ? tool("shrink", "Game.Grow", "up-right-and-down-left-from-center")
      : tool("shrink", "Game.Shrink", "down-left-and-up-right-to-center"),
  ];
  const facts = [
    t("Party.Clock", { day, time }),
    t("Game.Rations", { count: rations }),
    t("Game.Purse", { gold: party.gold }),
  ];
  // How a journey ends isn't told until it has.
  const isOnTheRoad = passage?.feature?.kind === "journey";
  return {
    place: isOnTheRoad ? t("Game.OnTheRoad") : whereabouts(draft),
    facts: isOnTheRoad ? "" : facts.join(" · "),
    tools: [
      ...(isReferee() ? [tool("story", "Story.Window", "book-open")] : []),
      ...(hasGameScreen() ? own : []),
      tool("options", "Show.Options", "sliders"),
      ...(size === "large"
        ? [button("fill", "Show.Fill", { icon: "expand", pressed: fillsWindow() ? "true" : "false" })]
        : []),
    ],
  };
}

function stageFor(art: Art, draft: Draft, { size, passage, notice, panel, spots }: Standpoint) {
  if (size === "box" || size === "overFight") return undefined;
  if (panel?.host?.name && (panel.room ?? panel.showsGold) && !panel.reading) {
    const { picture, scenery } = stageNow();
    return roomView(art, draft, panel.room ?? (picture || scenery), panel.host);
  }
  if (passage?.feature) return featureView(art, draft, passage.feature, passage.stage);
  const stage = passage?.stage ?? stageNow();
  const isHalted = !passage && !stage.picture && !stage.cast.length && partyOn(draft).journey.to !== "";
  if (isHalted && !panel) return haltView(art, draft);
  const isBare = !stage.picture && !stage.cast.length && !passage?.img;
  const above = isBare ? roomFromAbove(draft) : undefined;

  return {
    ...(above ? { above } : sceneView(art, draft, { stage, speaker: passage, cheers: passage?.event?.cheers, spots })),
    event: passage?.event ?? notice?.event,
    isFleeting: !passage?.event,
    eventKey: (passage ?? notice)?.card,
  };
}

/** The choice that the story's menu has come of, as a sentence. */
function lastChoice(): string {
  const card = cardAt(storedStory()?.stop ?? "");
  const choice = card && choiceOn(card);
  return choice ? asSentence(choice) : "";
}

/** With nothing to read, the box holds the last that was said, or else what the place is like. */
function idleWords(draft: Draft): Partial<Utterance> {
  const bookmark = storedStory()?.bookmarks.at(-1);
  if (bookmark?.prompt) return bookmark.prompt;
  if (bookmark?.kind === "fight" && bookmark.waits === "step") return { words: t("Game.FightAhead") };
  const attempt = bookmark?.waits === "step" && lastChoice();
  if (attempt) return { words: attempt };
  // A page's own picture may be of somewhere else.
  if (isStoryUnderWay() && stageNow().picture) return { words: lastChoice() };
  const here = siteHere(draft);
  const description = here && isKnown(here) ? actorAt(here.id)?.system.description : "";
  return { words: wordsOnRoom(draft) ?? (publicWordsIn(description ?? "") || whereabouts(draft)) };
}

function wordsView(art: Art, draft: Draft, { passage, notice, panel }: Standpoint) {
  if (passage)
    return { ...passage, portrait: portraitView(art, passage), isFinale: passage.feature?.kind === "credits" };
  const said = panel ? (panel.host ?? {}) : idleWords(draft);
  const isDescription = !said.name && !panel && !isStoryUnderWay();
  const makesWay = notice !== undefined && (isDescription || panel !== undefined);
  return {
    ...said,
    ...(makesWay && { name: "", words: "" }),
    portrait: portraitView(art, said),
    news: notice?.news,
    isTyped: true,
    isDescription: isDescription || Boolean(panel && !panel.room),
  };
}

function menuPartView(draft: Draft, { panel, entries, heading, isStoryWaiting }: Standpoint) {
  const member = panel?.showsGold ? draft.find(shopper() ?? "") : undefined;
  return {
    heading: panel?.title ?? heading,
    gold: member && `${member.name} · ${t("Chip.Price", { price: member.gold })}`,
    isList: panel !== undefined,
    isEmptyList: panel?.entries.length === 0 && !panel.reading && !panel.room,
    isStoryWaiting,
    isHostAway: runsItself() && !game.users.activeGM,
    entries: entries.map((entry) => ({
      ...entry,
      action: entry.isChoice ? "choose" : "entry",
      isWide: entry.isWide ?? entry.isChoice,
      starts: !entry.dim && !entry.wary,
    })),
  };
}

export async function screenContext(art: Art, draft: Draft, standpoint: Standpoint, isShrunk: boolean) {
  const reading = await standpoint.panel?.reading?.();
  return {
    bar: barView(draft, standpoint, isShrunk),
    stage: stageFor(art, draft, standpoint),
    said: wordsView(art, draft, standpoint),
    chart: standpoint.panel || standpoint.size === "overFight" ? undefined : chartView(draft),
    menu: menuPartView(draft, standpoint),
    roster: rosterView(draft, partyInSight(draft)),
    reading: reading && {
      ...reading,
      members: reading.members?.map((row) => ({ ...row, img: "", portrait: portraitView(art, row) })),
    },
  };
}
