import { actorAt } from "../foundry/documents";
import { t } from "../foundry/i18n";
import { iconPath } from "../foundry/system";
import { signed, sum, type Term } from "../rules/dice/terms";
import type { Face } from "../rules/engine/resolve";
import type { Label, TextData } from "../rules/text";
import { faceOf } from "./world";

/** How someone looks to this user. Players learn nothing of a hidden token. */
export function seenAs(uuid: string, faces: readonly Face[] = []): Face {
  const actor = actorAt(uuid);
  const face = faces.find(({ id }) => id === uuid) ?? (actor && faceOf(actor));
  if (face && (!face.hidden || game.user.isGM)) return face;
  return { id: "", name: t("Card.Unseen"), img: iconPath("unseen"), hidden: true };
}

function word(value: TextData[string], faces: readonly Face[]): string | number {
  if (typeof value !== "object") return value;
  return "who" in value ? seenAs(value.who, faces).name : say(value, faces);
}

/** A label as plain text in this user's language. */
export function say(label: Label, faces: readonly Face[] = []): string {
  if (typeof label === "string") return label;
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

/** Whether this user may know an actor's numbers. */
export function knowsNumbers(uuid: string): boolean {
  const actor = actorAt(uuid);
  return (
    game.user.isGM ||
    (actor !== undefined && (actor.type !== "monster" || actor.testUserPermission(game.user, "OBSERVER")))
  );
}
