// A card as what each player reads, one screenful at a time.
import { isTold, type CardMessage } from "../../actions/cards/card";
import { lineWords } from "../../actions/cards/lines";
import { rowsSeen, say, seenAs } from "../../actions/cards/wording";
import { storedStory } from "../../actions/records/party";
import { snapshotAt } from "../../actions/world/snapshots";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { isSite } from "../../rules/creatures/types";
import { lineFor } from "../../rules/engine/event-words";
import type { EventOf, Row } from "../../rules/engine/events";
import type { Appearance } from "../../rules/engine/resolve";
import type { StoryState, Utterance } from "../../rules/story/state";
import { sceneryOf, siteNow } from "../show/backdrop";
import { storyOf } from "../show/retelling";
import { asSentence, sentenceOf } from "../show/sentences";
import { isFromPage, isOuting } from "./launch";
import { smallEventIn, smallEventOn, type SmallEvent } from "./small-events";

export interface StageLook extends Pick<StoryState["stage"], "picture" | "cast"> {
  /** The picture of the place, for when the page has set none. */
  scenery: string;
}

/** What takes the whole stage for a passage. */
export type StageFeature =
  | { kind: "title"; heading: string; title: string }
  | { kind: "picture" | "credits"; picture: string }
  | { kind: "journey"; leg: EventOf<"setOff">; days: number; isStopped: boolean };

export interface Passage extends Partial<Utterance> {
  /** The id of the card that it is from. */
  card: string;
  /** What happened, for a passage that has no words of its own. */
  news: { text: string; tone: string }[];
  stage: StageLook;
  /** The choice that led to it. */
  chosen?: string;
  /** The UUID of a shop that opens as it is read. */
  shop?: string;
  feature?: StageFeature;
  event?: SmallEvent;
  sound?: string;
}

const MAX_NEWS = 4;
/** About what the window holds beside a portrait and a menu. */
const SCREENFUL = 170;
/** Where each kind of night is spent. */
const NIGHTS: Partial<Record<string, { picture: string; sound: string }>> = {
  lodge: { picture: "inn", sound: "rest" },
  camp: { picture: "camp", sound: "camp" },
};

/** Whole sentences, as many as fit. One that is longer than that stands alone, and scrolls. */
function screenfulsOf(words: string): string[] {
  const parts: string[] = [];
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: "sentence" }).segment(words)) {
    const last = parts.at(-1);
    if (last !== undefined && last.length + segment.length <= SCREENFUL) parts[parts.length - 1] = last + segment;
    else parts.push(segment);
  }
  return parts.map((part) => part.trim());
}

function newsOf(row: Row, faces: readonly Appearance[]): Passage["news"] {
  const line = lineFor(row);
  const words = line && lineWords(line, faces);
  if (!words) return [];
  const isAside = row.event === "noted" && row.who === PARTY_UUID;
  const sentence = isAside
    ? asSentence(words.text)
    : sentenceOf(row, { name: seenAs(row.who, faces).name, by: "", words });
  return sentence ? [{ text: sentence, tone: line.tone ?? "plain" }] : [];
}

export const stageNow = (): StageLook => {
  const { picture = "", cast = [] } = storedStory()?.stage ?? {};
  return { picture, cast, scenery: sceneryOf(siteNow()) };
};

/** The world has moved on by the time that a card is read, so a card with a journey begins where that did. */
function openingStage({ system: { request, rows } }: CardMessage): StageLook {
  const from = rows.find((row) => row.event === "setOff")?.from;
  const origin = snapshotAt(from ?? "");
  const scenery = sceneryOf(isSite(origin) ? origin : siteNow());
  return isTold(request) ? { picture: "", cast: [], scenery } : { ...stageNow(), scenery };
}

class PassageWriter {
  readonly passages: Passage[] = [];
  #stage: StageLook;
  /** The journey that is being told, whose every night isn't worth a line. */
  #journey: (Passage & { feature: { kind: "journey" } }) | undefined;
  #lastEnding = "";

  constructor(
    private readonly card: CardMessage,
    private readonly isInFight: boolean,
  ) {
    this.#stage = openingStage(card);
  }

  begin(more: Partial<Passage> = {}): Passage {
    const passage = { card: this.card.id, news: [], stage: this.#stage, ...more };
    this.passages.push(passage);
    return passage;
  }

  say({ name, img, mood, words }: Utterance): void {
    for (const screenful of screenfulsOf(words)) this.begin({ name, img, mood, words: screenful });
  }

  add(row: Row): void {
    const news = this.isInFight ? [] : newsOf(row, this.card.system.faces);
    if (row.event === "staged") this.#stage = { ...this.#stage, picture: row.picture, cast: row.cast };
    else if (this.#journey) this.#addToJourney(this.#journey, row, news);
    else if (row.event === "narrated") this.say(row);
    else if (row.event === "setOff") this.#setOff(row);
    else if (row.event === "titled")
      this.begin({ feature: { kind: "title", heading: say(row.heading), title: row.title }, news, sound: "chapter" });
    else if (row.event === "pictured") this.#showEnding(row);
    else if (row.event === "finale")
      this.begin({ words: t("Story.TheEnd"), feature: { kind: "credits", picture: this.#lastEnding || "starfall" } });
    else if (!this.isInFight) this.#addNews(row, news);
  }

  #showEnding({ picture, words }: Row<"pictured">): void {
    const feature = { kind: "picture", picture } as const;
    this.#lastEnding = picture;
    for (const screenful of words ? screenfulsOf(words) : [""]) this.begin({ feature, words: screenful });
  }

  #setOff(leg: Row<"setOff">): void {
    const feature = { kind: "journey", leg, days: 0, isStopped: true } as const;
    this.#journey = Object.assign(this.begin({ sound: "steps" }), { feature });
    this.#stage = { picture: "", cast: [], scenery: sceneryOf(siteNow()) };
  }

  #addToJourney(journey: Passage & { feature: { kind: "journey" } }, row: Row, news: Passage["news"]): void {
    if (row.event === "travelled") {
      journey.feature.days = row.days;
      journey.news.unshift(...news);
      this.#journey = undefined;
    } else if (row.event === "noted" || row.event === "fell") journey.news.push(...news);
  }

  #addNews(row: Row, news: Passage["news"]): void {
    const last = this.passages.at(-1);
    const event = smallEventIn(row, this.card.system.outcome.isFind === true);
    if (
      last?.feature?.kind === "journey" &&
      last.feature.isStopped &&
      (row.event === "arrived" || row.event === "noted")
    ) {
      last.news.push(...news);
      last.feature.isStopped = row.event !== "arrived";
      return;
    }
    if (!news.length && !event) return;
    const isOpen = last && !last.words && !last.shop && !last.feature && last.stage === this.#stage;
    // Each event has a passage to itself, but a quest's reward belongs to the quest.
    const isReward = last?.event?.isQuest === true && row.event !== "tried" && row.event !== "questMoved";
    const isAnother = event !== undefined && last?.event !== undefined && last.event.title !== event.title && !isReward;
    const isFull = (last?.news.length ?? 0) >= (row.event === "questMoved" ? 1 : MAX_NEWS);
    const passage = isOpen && !isFull && !isAnother ? last : this.begin();
    passage.news.push(...news);
    passage.event ??= event;
    if (row.event === "shopOpened") passage.shop = row.shop;
  }
}

/** Whether a card is read passage by passage. Any other is only noticed. */
export const isScene = (card: CardMessage): boolean =>
  isFromPage(card) || isOuting(card) || card.system.request.action === "speak" || card.system.request.action in NIGHTS;

/** The choice that a card came of, if any did. */
export function choiceOn({ system: { request, outcome, rows, faces } }: CardMessage): string | undefined {
  if (request.action !== "chooseInStory") return undefined;
  return say(rows.find((row) => row.event === "chose")?.label ?? outcome.title, faces);
}

/** In a fight the battle screen tells what happens, so only what is said is read here. */
export function passagesOn(card: CardMessage, isInFight: boolean): Passage[] {
  const { request, faces } = card.system;
  const writer = new PassageWriter(card, isInFight);
  const night = NIGHTS[request.action];
  if (night) {
    const news = [
      { text: t("Game.Night"), tone: "plain" },
      ...rowsSeen(card.system).flatMap((row) => newsOf(row, faces)),
    ];
    writer.begin({ news, sound: night.sound, stage: { ...stageNow(), picture: night.picture, cast: [] } });
    return writer.passages;
  }
  if (request.action === "speak") writer.say(request);
  for (const row of rowsSeen(card.system)) writer.add(row);
  const { picture, cast } = stageNow();
  if (request.action === "setStage" && (picture || cast.length > 0)) writer.begin();
  const [first] = writer.passages;
  if (first) first.chosen = choiceOn(card);
  return writer.passages;
}

/** Any other card, told all at once. */
export function noticeOf(card: CardMessage): Passage {
  const { remarks, prose = [] } = card.system.outcome;
  const isForParty = card.system.request.actor === PARTY_UUID;
  const asides = (isForParty ? [...remarks, ...prose] : []).map((label) => asSentence(say(label, card.system.faces)));
  const news = [storyOf(card), ...asides].filter(Boolean).map((text) => ({ text, tone: "plain" }));
  return { card: card.id, news, stage: stageNow(), event: smallEventOn(card) };
}
