// Each event as a sentence, for the battle screen's messages and for screen readers.
import { say } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import { countedLabel } from "../../rules/buttons/kind";
import { dispatch, ignored, type ForEachEvent, type Row } from "../../rules/engine/events";

export interface Telling {
  /** Whom it happened to. */
  name: string;
  /** Who did it, unless that is the card's own actor. */
  by: string;
  /** Its line on the card. */
  words: { text: string; amount: string };
}

export const asSentence = (words: string): string =>
  /[.!?…。！？]["”」]?$/.test(words) ? words : t("News.Sentence", { words });

const DEFENSES = { immune: "News.Immune", weak: "News.Weak", resist: "News.Resisted" };
const FATES = { defeated: "News.Defeated", dead: "News.Dies", unconscious: "News.Falls" };

const asOnCard = (_: unknown, { name, words }: Telling): string =>
  asSentence(t("News.Does", { name, move: `${words.text} ${words.amount}`.trim() }));

const asItStands = (_: unknown, { words }: Telling): string => asSentence(words.text);

const saying =
  (key: string) =>
  (row: Row, { name }: Telling): string =>
    t(key, { name, amount: ("amount" in row ? row.amount : undefined) ?? 0 });

/** Someone who had nothing to recover isn't mentioned. */
const recovering =
  (key: string) =>
  (row: Row<"healed" | "manaGained">, telling: Telling): string | undefined =>
    row.amount ? saying(key)(row, telling) : undefined;

const movingGoods =
  (key: string) =>
  ({ item, amount = 1 }: Row<"received" | "handedOver">, { name }: Telling): string =>
    t(key, { name, item: say(countedLabel(item, String(amount))) });

function hitSentence(row: Row<"hit">, telling: Telling): string {
  const { how, cause, amount, defended } = row;
  const { name, by, words } = telling;
  if (amount === undefined) return asOnCard(row, telling);
  if (amount === 0) return t("News.Unharmed", { name });
  const isRemarkable = cause !== undefined || how === "critical" || how === "surprise";
  const hit = by ? t("News.HitBy", { by, name, amount }) : t("News.Hit", { name, amount });
  return [isRemarkable && asSentence(words.text), hit, defended && t(DEFENSES[defended])].filter(Boolean).join(" ");
}

const SENTENCES: ForEachEvent<string | undefined, [Telling]> = {
  hit: hitSentence,
  missed: (_, { name, by }) => (by ? t("News.MissedBy", { by, name }) : t("News.Missed", { name })),
  blocked: (row, telling) => (row.how === "parried" ? saying("News.Parries") : asOnCard)(row, telling),
  healed: (row, telling) => (row.isRaised ? asOnCard : recovering("News.Healed"))(row, telling),
  fell: ({ fate }, { name }) => t(FATES[fate], { name }),
  afflicted: (row, telling) => (row.conditions.includes("fled") ? saying("News.Flees") : asOnCard)(row, telling),
  manaGained: (row, telling) => (row.isTemporary ? asOnCard : recovering("News.Mana"))(row, telling),
  xpGained: (row, telling) => (row.amount < 0 ? asOnCard : saying("News.XP"))(row, telling),
  goldGained: saying("News.Gold"),
  summoned: saying("News.Arrives"),
  departed: saying("News.Departs"),
  transformed: saying("News.Emerges"),
  said: asItStands,
  received: movingGoods("News.Receives"),
  handedOver: movingGoods("News.HandsOver"),
  narrated: ({ name, words }) => (name ? t("Button.Says", { name, words }) : words),
  happened: asItStands,
  shopOpened: asItStands,
  finale: asItStands,
  tried: ({ label, passed }, { name }) => t(passed ? "News.Passes" : "News.Fails", { name, roll: say(label) }),
  titled: asItStands,
  pictured: asItStands,
  travelled: asItStands,
  setOff: ignored,
  flourished: ignored,
  staged: ignored,
  pageOpened: ignored,
  chose: ignored,
  noted: asOnCard,
  cured: asOnCard,
  rallied: asOnCard,
  goldSpent: saying("News.Spends"),
  traded: (_, { name, words }) => t("News.Traded", { name, words: words.text, price: words.amount }),
  levelled: ({ level }, { name }) => t("News.Levelled", { name, level }),
  arrived: ({ place }) => t("Travel.Arrived", { name: place }),
  diceChanged: ignored,
  beaten: ignored,
  questMoved: ignored,
  answered: ignored,
};

export const sentenceOf = (row: Row, telling: Telling): string | undefined => dispatch(SENTENCES, row, telling);
