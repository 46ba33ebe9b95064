// A card as what each player reads, one screenful at a time.
import type { CardMessage } from "../../actions/cards/card";
import { lineWords } from "../../actions/cards/lines";
import { rowsSeen, say, seenAs } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { lineFor } from "../../rules/engine/event-words";
import type { Row } from "../../rules/engine/events";
import type { Appearance } from "../../rules/engine/resolve";
import type { StoryState, Utterance } from "../../rules/story/state";
import { asSentence, sentenceOf } from "../show/sentences";

type StageLook = Pick<StoryState["stage"], "picture" | "cast">;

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
  isFinale?: boolean;
}

const MAX_NEWS = 4;
/** About what the window holds beside a portrait and a menu. */
const SCREENFUL = 170;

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

/** In a fight the battle screen tells what happens, so only what is said is read here. */
export function passagesOn({ id, system }: CardMessage, isInFight: boolean): Passage[] {
  const passages: Passage[] = [];
  let stage: StageLook = { picture: "", cast: [] };
  const begin = (more: Partial<Passage> = {}): Passage => {
    const passage = { card: id, news: [], stage, ...more };
    passages.push(passage);
    return passage;
  };
  for (const row of rowsSeen(system)) {
    const last = passages.at(-1);
    const news = isInFight ? [] : newsOf(row, system.faces);
    if (row.event === "staged") stage = row;
    else if (row.event === "narrated")
      for (const words of screenfulsOf(row.words)) begin({ name: row.name, img: row.img, words });
    else if (row.event === "finale") begin({ words: t("Story.TheEnd"), isFinale: true });
    else if (news.length) {
      const hasRoom = last && !last.words && !last.shop && last.news.length < MAX_NEWS && last.stage === stage;
      const passage = hasRoom ? last : begin();
      passage.news.push(...news);
      if (row.event === "shopOpened") passage.shop = row.shop;
    }
  }
  const isShownByHand = system.request.action === "setStage" && (stage.picture || stage.cast.length > 0);
  if (isShownByHand) begin();
  const [first] = passages;
  if (first && system.request.action === "chooseInStory") first.chosen = say(system.outcome.title, system.faces);
  return passages;
}
