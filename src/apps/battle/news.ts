// What has just happened, in sentences.
import { isCommitted } from "../../actions/commit/ledger";
import { isRaised, type CardMessage } from "../../actions/pipeline/card";
import { explain, rollTip, rowsSeen, rowWords, say, seenAs } from "../../actions/world/wording";
import { GameRoll } from "../../dice/rolls";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import type { Row } from "../../rules/engine/draft";
import { changesOn, keyOf, verdictOn } from "../shared/show/script";
import { cardsOf } from "./offers";

const NEWS_CARDS = 3;

/** Rows that have a sentence of their own. */
const SENTENCES: Record<string, string> = {
  "Row.Miss": "News.Missed",
  "Row.Healed": "News.Healed",
  "Row.ManaGained": "News.Mana",
  "Row.Unharmed": "News.Unharmed",
  "Row.Defeated": "News.Defeated",
  "Row.Arrives": "News.Arrives",
  "Row.Departs": "News.Departs",
  "Row.Becomes": "News.Emerges",
  "Row.Parried": "News.Parries",
  "Condition.dead": "News.Dies",
  "Condition.unconscious": "News.Falls",
  "Condition.fled": "News.Flees",
  "Row.GoldGained": "News.Gold",
  "Field.xp": "News.XP",
};

export interface Headline {
  /** A language key that takes `name` and `move`. */
  key: string;
  name: string;
  move: string;
  /** Whoever raises their hands for it, if it is a spell or an item. */
  caster?: string;
}

/** These happen to their actor, and their rows say it all. */
const SUFFERED = ["damage", "healing", "adjust", "reconcile", "inflict"];

export function headlineOf(card: CardMessage): Headline | undefined {
  const { outcome, request, faces, rows } = card.system;
  if (SUFFERED.includes(request.action)) return undefined;
  const [{ id, name }, move] = [seenAs(request.actor, faces), say(outcome.title, faces)];
  if (request.actor === PARTY_UUID) return { key: "News.Happens", name: "", move };
  if (!id) return { key: "News.Happens", name: "", move: t("Card.UnseenActs") };
  const kinds = changesOn(card).map(({ kind }) => kind);
  if (kinds.includes("arrive")) return { key: "News.Summons", name, move, caster: id };
  if (rows.some(({ by }) => by === id)) return { key: "News.Attacks", name, move };
  if (kinds.includes("payForStone")) return { key: "News.Casts", name, move, caster: id };
  return ["use", "land", "direct", "burst"].includes(request.action)
    ? { key: "News.Uses", name, move, caster: id }
    : { key: "News.Does", name, move };
}

/** What a row says that someone receives. */
export function itemIn({ label, amount = 1 }: Row): string {
  const item = typeof label === "string" ? undefined : label.data?.item;
  return `${typeof item === "string" ? item : say(label)}${amount > 1 ? ` × ${amount}` : ""}`;
}

const asSentence = (words: string): string =>
  /[.!?…。！？]["”」]?$/.test(words) ? words : t("News.Sentence", { words });

function sentenceFor(row: Row, { system: { faces, request } }: CardMessage): string {
  const { name } = seenAs(row.who, faces);
  const [key, amount, verdict] = [keyOf(row.label), row.amount ?? 0, verdictOn(row)];
  const words = rowWords(row, faces);
  const by = row.by && row.by !== request.actor ? seenAs(row.by, faces).name : "";
  if (row.tone === "hurt" && row.terms) {
    const hit = by ? t("News.HitBy", { by, name, amount }) : t("News.Hit", { name, amount });
    return [
      !["Row.Hit", "Row.Hurt", "Row.Half"].includes(key) && asSentence(words.text),
      hit,
      verdict && t(verdict.sentence),
    ]
      .filter(Boolean)
      .join(" ");
  }
  if (key === "Row.Says") return asSentence(words.text);

  if (key === "Row.Miss" && by) return t("News.MissedBy", { by, name });
  if (key === "Row.Receives") return t("News.Receives", { name, item: itemIn(row) });
  const own = amount < 0 ? undefined : SENTENCES[key];
  return own ? t(own, { name, amount }) : t("News.Other", { name, words: `${words.text} ${words.amount}`.trim() });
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
  const rows = rowsSeen(card.system)
    .filter((row) => !row.dice || keyOf(row.label) === "Row.Arrives")
    .filter((row) => row.who !== request.actor || say(row.label, card.system.faces) !== move);
  const headline = key ? [t(key, { name, move })] : [];
  return [
    ...headline.map(asSentence),
    ...(rows.length ? rows.map((row) => sentenceFor(row, card)) : verdictOf(card)),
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
    ...rowsSeen(system).flatMap(({ who, terms, amount }) =>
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
