// A card's lines and numbers in this user's words.
import type { GameRoll } from "../../dice/rolls";
import { t } from "../../foundry/i18n";
import { signed, sum, type Term } from "../../rules/dice/terms";
import { lineFor, type CardLine } from "../../rules/engine/event-words";
import type { Appearance } from "../../rules/engine/resolve";
import { knowsNumbers } from "../world/secrets";
import type { CardState } from "./card";
import { rowsSeen, say } from "./wording";

/** "+5 = level 2 + INT 3" */
export function explain(terms: readonly Term[], total = signed(sum(terms))): string {
  const parts = terms
    .filter(({ value }) => value)
    .map(({ label, value }) => `${value < 0 ? "−" : "+"} ${say(label)} ${Math.abs(value)}`);
  return parts.length ? `${total} = ${parts.join(" ").replace(/^\+ /, "")}` : total;
}

/** One short line for the dice: "[4, 6] +3 = INT 3". */
export function rollTip({ faces, notes: { roller, parts } }: GameRoll): string {
  return [`[${faces.join(", ")}]`, parts.length && knowsNumbers(roller) ? explain(parts) : ""].join(" ").trim();
}

/** The lines of a card that this user may read, each with whom it is about. */
export const linesSeen = (card: Pick<CardState, "rows" | "faces">): (CardLine & { who: string })[] =>
  rowsSeen(card).flatMap((row) => {
    const line = lineFor(row);
    return line ? { ...line, who: row.who } : [];
  });

/** A line's words and its number, with the number's unit if it has one. */
export function lineWords(
  { label, amount, unit }: CardLine,
  faces: readonly Appearance[],
): { text: string; amount: string } {
  const text = say(label, faces);
  if (amount === undefined || !unit) return { text, amount: String(amount ?? "") };
  const key = { gold: "Chip.Price", xp: "Chip.XP", hp: "Chip.HP" }[unit];
  return { text, amount: t(key, { price: amount, xp: amount, hp: amount }) };
}
