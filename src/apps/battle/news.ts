// What has just happened, in sentences.
import { isRaised, type CardMessage } from "../../actions/cards/card";
import { isCommitted } from "../../actions/cards/ledger";
import { explain, linesSeen, rollTip } from "../../actions/cards/lines";
import { say, seenAs } from "../../actions/cards/wording";
import { GameRoll } from "../../dice/rolls";
import { t } from "../../foundry/i18n";
import { storyOf } from "../show/retelling";
import { cardsOf } from "./offers";

const NEWS_CARDS = 3;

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
