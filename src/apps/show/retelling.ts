// A card in sentences.
import type { CardMessage } from "../../actions/cards/card";
import { lineWords } from "../../actions/cards/lines";
import { rowsSeen, seenAs } from "../../actions/cards/wording";
import { GameRoll } from "../../dice/rolls";
import { t } from "../../foundry/i18n";
import { lineFor } from "../../rules/engine/event-words";
import { strikerIn } from "../../rules/engine/events";
import { headlineOf } from "./headlines";
import { asSentence, sentenceOf } from "./sentences";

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

export const successOn = ({ rolls }: CardMessage): boolean | undefined =>
  rolls.findLast((roll) => roll instanceof GameRoll)?.notes.success;

/** How a check or a skill came out, for a card that says nothing else. */
function verdictOf(card: CardMessage): string[] {
  const success = successOn(card);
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
