// What has just happened, in sentences.
import { isRaised, type CardMessage } from "../../actions/cards/card";
import { isCommitted } from "../../actions/cards/ledger";
import { explain, linesSeen, lineWords, rollTip } from "../../actions/cards/lines";
import { rowsSeen, say, seenAs } from "../../actions/cards/wording";
import { GameRoll } from "../../dice/rolls";
import { t } from "../../foundry/i18n";
import { lineFor } from "../../rules/engine/event-words";
import { strikerIn } from "../../rules/engine/events";
import { headlineOf } from "../show/headlines";
import { asSentence, sentenceOf } from "../show/sentences";
import { cardsOf } from "./offers";

const NEWS_CARDS = 3;

/** A line that only repeats the card's heading is left out. */
function sentencesOn({ system }: CardMessage, move: string): string[] {
  const { faces, request } = system;
  return rowsSeen(system).flatMap((row) => {
    const line = lineFor(row);
    const words = line && lineWords(line, faces);
    if (!words || (row.who === request.actor && words.text === move)) return [];
    const striker = strikerIn(row);
    const by = striker && striker !== request.actor ? seenAs(striker, faces).name : "";
    return sentenceOf(row, { name: seenAs(row.who, faces).name, by, words }) ?? [];
  });
}

/** How a check or a skill came out, for a card that says nothing else. */
function verdictOf({ rolls }: CardMessage): string[] {
  const success = rolls.findLast((roll) => roll instanceof GameRoll)?.notes.success;
  return success === undefined ? [] : [asSentence(t(success ? "Card.Success" : "Card.Failure"))];
}

/** A card as one paragraph, for the message panel and for screen readers. */
export function storyOf(card: CardMessage): string {
  const { request, status, held } = card.system;
  if (request.action === "speak")
    return request.name ? t("Button.Says", { name: request.name, words: request.words }) : request.words;
  const { key = "", name = "", move = "" } = headlineOf(card) ?? {};
  const sentences = sentencesOn(card, move);
  const headline = key ? [t(key, { name, move })] : [];
  return [
    ...headline.map(asSentence),
    ...(sentences.length ? sentences : verdictOf(card)),
    ...(status === "waiting" && held ? [t("Card.AwaitingGM")] : []),
  ].join(" ");
}

/** What a card's tooltips say, for those who have no pointer to hover with. */
function breakdownOf({ rolls, system }: CardMessage): string[] {
  const seen = rolls
    .filter((roll) => roll instanceof GameRoll)
    .filter(({ notes }) => seenAs(notes.roller, system.faces).id !== "");
  return [
    ...seen.map((roll) => `${say(roll.notes.label, system.faces)} ${roll.total ?? 0}: ${rollTip(roll)}`),
    ...linesSeen(system).flatMap(({ who, terms, amount }) =>
      terms && terms.length > 1 ? `${seenAs(who, system.faces).name}: ${explain(terms, String(amount))}` : [],
    ),
  ];
}

/** The last action that still stands, and whatever the passing of time has added to it. */
export function latestNews(combat: Combat.Implementation) {
  const cards = cardsOf(combat).filter(({ system }) => isCommitted(system));
  const latest = cards
    .slice(
      Math.max(
        0,
        cards.findLastIndex(({ system }) => !isRaised(system.request)),
      ),
    )
    .slice(-NEWS_CARDS);
  const stories = latest.length || combat.round !== 1 ? latest.map(storyOf) : [t("News.Begins")];
  return { stories, breakdown: latest.flatMap(breakdownOf) };
}
