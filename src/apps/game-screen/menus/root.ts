// The menu that is up when no list has been opened: the story's, or else what can be done where the party is.
import { obstacleOf, pickChoice } from "../../../actions/campaign/story";
import { recentCards, wasFought, type CardMessage } from "../../../actions/cards/card";
import { isCommitted } from "../../../actions/cards/ledger";
import { say } from "../../../actions/cards/wording";
import { isStoryUnderWay, storedStory } from "../../../actions/records/party";
import { currentRules } from "../../../actions/records/rules-in-force";
import { actorAt, combatAt } from "../../../foundry/documents";
import { t } from "../../../foundry/i18n";
import { isHost, isReferee, runsItself } from "../../../foundry/referee";
import { runningCombats } from "../../../foundry/tokens";
import { siteHere } from "../../../rules/campaign/roads";
import { crossroadsOf } from "../../../rules/campaign/setting-out";
import { mayLevelUp } from "../../../rules/creatures/advancement";
import type { Character } from "../../../rules/creatures/types";
import type { Draft } from "../../../rules/engine/draft";
import { partyOn } from "../../../rules/party/place";
import type { StoryMenu } from "../../../rules/story/menus";
import { openOffers, takeOffer } from "../../play/offers";
import { ownMembers } from "../../play/shopper";
import { creatureOf } from "../../play/snapshot";
import { openScreens } from "../../show/frame";
import { windows } from "../../windows";
import { isOuting } from "../launch";
import { isTellable } from "../log";
import { facesOn, opening, type ScreenEntry } from "../panel";
import { logEntry, partyMenuEntry, tasksMenu } from "./party";
import { roadsPanel, waysKnown } from "./roads";
import { doorEntries, merchantEntries, peopleEntries } from "./town";

/** An offer or a meeting that is this many cards old has been passed over. */
const FRESH_CARDS = 12;

export function choiceEntries({ choices, isMaps }: StoryMenu): ScreenEntry[] {
  const stop = storedStory()?.stop ?? "";
  const mostAppeal = Math.max(...choices.filter((choice) => !obstacleOf(choice)).map(({ appeal = 0 }) => appeal));
  return choices.map((choice) => {
    const obstacle = obstacleOf(choice);
    const hint = obstacle ?? choice.odds;
    return {
      id: `${stop} ${choice.key}`,
      label: say(choice.label),
      note: choice.price && say(choice.price),
      hint: hint && say(hint),
      warning: choice.warning && say(choice.warning),
      dim: obstacle !== undefined,
      wary: (choice.appeal ?? 0) < mostAppeal,
      isChoice: true,
      ...(isMaps && { isWide: false }),
      isAside: choice.pick.does === "handOver",
      faces: facesOn(stop, choice.key),
      run: () => pickChoice(choice, stop, isHost()),
    };
  });
}

/** The latest first. Whatever was left unanswered stays behind when the party travels, and a speech lapses with the next. */
function freshCards(): CardMessage[] {
  const told = recentCards()
    .slice(-FRESH_CARDS)
    .filter((card) => isTellable(card) && !combatAt(card.system.at?.combat ?? ""));
  const sinceTravel = told.slice(Math.max(0, told.findLastIndex(isOuting))).reverse();
  const isSpeech = ({ system }: CardMessage): boolean => system.request.action === "speak";
  return sinceTravel.filter((card) => !isSpeech(card) || card === sinceTravel.find(isSpeech));
}

/** What a card puts to this user, such as a reply or a save. Splitting the purse has its own place. */
export const cardOfferEntries = (card: CardMessage): ScreenEntry[] =>
  openOffers(card)
    .filter(({ value, die }) => !die && card.system.offers[Number(value)]?.group !== "split")
    .map(({ label, value }) => ({
      id: `${card.id}.${value}`,
      label,
      isWide: true,
      run: () => takeOffer(card, { value }),
    }));

function meetingEntries(): ScreenEntry[] {
  const met = freshCards().find(({ system }) => isCommitted(system) && system.outcome.met?.length);
  const isWaiting = met && isReferee() && !wasFought(met) && !runningCombats().length;
  return isWaiting
    ? [{ id: "meeting", label: t("Game.FightMet"), isWide: true, run: () => windows.fightAgainst(met) }]
    : [];
}

/** With no GM to say so, a level would go unnoticed. */
function levelEntries(): ScreenEntry[] {
  if (!runsItself() || runningCombats().length || isStoryUnderWay()) return [];
  return ownMembers()
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .filter((hero) => hero.type === "character" && mayLevelUp(currentRules(), creatureOf(hero) as Character))
    .map((hero) => ({
      id: `level ${hero.uuid}`,
      label: t("Request.Roll", { name: hero.name, roll: t("Show.LevelUp") }),
      run: () => windows.levelUp(hero),
    }));
}

/** Whatever waits for this user's answer. */
export function pendingEntries(): ScreenEntry[] {
  const [fight] = runningCombats();
  const toFight = fight && !openScreens.battle;
  return [
    ...(toFight ? [{ id: "battle", label: t("Battle.Title"), isWide: true, run: () => windows.battle(fight) }] : []),
    ...freshCards()
      .flatMap(cardOfferEntries)
      .map((entry) => ({ ...entry, note: "!" })),
    ...meetingEntries(),
    ...levelEntries(),
  ];
}

export function placeEntries(draft: Draft): ScreenEntry[] {
  if (runningCombats().length) return [];
  const ways = waysKnown(draft);
  const hasGate = !isStoryUnderWay() && (ways.length > 0 || siteHere(draft)?.type === "town");
  const faces = ways.flatMap(({ to }) => facesOn(crossroadsOf(draft), to.uuid) ?? []);
  const road = partyOn(draft).journey.to ? "Travel.Onward" : "Party.SetOut";
  const people = peopleEntries(draft);
  return [
    ...(people.length ? [opening("Story.Talk", () => ({ entries: people }))] : []),
    ...doorEntries(draft),
    ...(hasGate ? [opening(road, () => roadsPanel(draft), { id: "gate", faces })] : []),
  ];
}

const gmEntries = (): ScreenEntry[] => (isReferee() ? [opening("Battle.GM", () => ({ entries: tasksMenu() }))] : []);

export const idleEntries = (draft: Draft): ScreenEntry[] => [
  ...pendingEntries(),
  ...merchantEntries(draft).map((entry) => ({ ...entry, isWide: true, isAside: false })),
  ...placeEntries(draft),
  partyMenuEntry(draft),
  ...gmEntries(),
];

/** A page's menu leaves room for these under it. */
export function asideEntries(draft: Draft, isLarge: boolean): ScreenEntry[] {
  const here = placeEntries(draft);
  const around = here.length ? [opening("Game.Around", () => ({ entries: here }))] : [];
  const lists = isLarge ? [...around, partyMenuEntry(draft)] : [];
  return [
    ...(openScreens.battle ? [] : pendingEntries()),
    ...merchantEntries(draft).map((entry) => ({ ...entry, isWide: true })),
    ...lists.map((entry) => ({ ...entry, isAside: true })),
  ];
}

/** A map's menu has the rest of what can be done there under it. */
export const exploringAsides = (draft: Draft): ScreenEntry[] => [
  ...pendingEntries().filter(({ id }) => id !== "battle"),
  ...[...placeEntries(draft), partyMenuEntry(draft), ...gmEntries()].map((entry) => ({ ...entry, isAside: true })),
];

/** Every list that can be opened from outside the menu too: by a door, a key or a page. */
export const everyList = (draft: Draft): ScreenEntry[] => [
  ...asideEntries(draft, true),
  ...placeEntries(draft),
  ...gmEntries(),
  logEntry(),
];
