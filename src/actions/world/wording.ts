import type { GameRoll } from "../../dice/rolls";
import { actorAt } from "../../foundry/documents";
import { t, withoutOverrides } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { signed, sum, type Term } from "../../rules/dice/terms";
import { lineFor, type CardLine } from "../../rules/engine/event-words";
import type { Row } from "../../rules/engine/events";
import type { Face } from "../../rules/engine/resolve";
import type { Label, TextData } from "../../rules/text";
import type { CardState } from "../pipeline/card";
import { isKnown, knowsNumbers } from "./secrets";
import { faceOf } from "./snapshots";

/** How someone looks to this user. Players learn nothing of a hidden token. */
export function seenAs(uuid: string, faces: readonly Face[] = []): Face {
  const actor = actorAt(uuid);
  const face = faces.find(({ id }) => id === uuid) ?? (actor && faceOf(actor));
  // Someone new has no picture until Foundry gives them one.
  if (face && isKnown(face))
    return { ...face, name: withoutOverrides(face.name), img: face.img || (actor?.img ?? iconPath("type:retainer")) };
  return { id: "", name: t("Card.Unseen"), img: iconPath("unseen"), hidden: true };
}

function word(value: TextData[string], faces: readonly Face[]): string | number {
  if (typeof value !== "object") return value;
  return "who" in value ? seenAs(value.who, faces).name : say(value, faces);
}

/** A label as plain text in this user's language. */
export function say(label: Label, faces: readonly Face[] = []): string {
  if (typeof label === "string") return withoutOverrides(label);
  const { key, data } = label;
  return t(key, data && Object.fromEntries(Object.entries(data).map(([name, value]) => [name, word(value, faces)])));
}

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

/** The rows of a card that this user may read. Even a nameless row would give away someone hidden. */
export const rowsSeen = ({ rows, faces }: Pick<CardState, "rows" | "faces">): Row[] =>
  rows.filter(({ who, secret }) => game.user.isGM || (!secret && seenAs(who, faces).id !== ""));

/** The lines of a card that this user may read, each with whom it is about. */
export const linesSeen = (card: Pick<CardState, "rows" | "faces">): (CardLine & { who: string })[] =>
  rowsSeen(card).flatMap((row) => {
    const line = lineFor(row);
    return line ? { ...line, who: row.who } : [];
  });

/** A line's words and its number, with the number's unit if it has one. */
export function lineWords({ label, amount, unit }: CardLine, faces: readonly Face[]): { text: string; amount: string } {
  const text = say(label, faces);
  if (amount === undefined || !unit) return { text, amount: String(amount ?? "") };
  const key = { gold: "Chip.Price", xp: "Chip.XP", hp: "Chip.HP" }[unit];
  return { text, amount: t(key, { price: amount, xp: amount, hp: amount }) };
}
