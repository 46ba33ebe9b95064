import { actorAt } from "../../foundry/documents";
import { t, withoutOverrides } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { iconPath } from "../../foundry/system";
import type { Row } from "../../rules/engine/events";
import type { Appearance } from "../../rules/engine/resolve";
import type { Label, TextData } from "../../rules/text";
import { isKnown } from "../world/secrets";
import { appearanceOf } from "../world/snapshots";
import type { CardState } from "./card";

/** How someone looks to this user. Players learn nothing of a hidden token. */
export function seenAs(uuid: string, faces: readonly Appearance[] = []): Appearance {
  const actor = actorAt(uuid);
  const face = faces.find(({ id }) => id === uuid) ?? (actor && appearanceOf(actor));
  // Someone new has no picture until Foundry gives them one.
  if (face && isKnown(face))
    return { ...face, name: withoutOverrides(face.name), img: face.img || (actor?.img ?? iconPath("type:retainer")) };
  return { id: "", name: t("Card.Unseen"), img: iconPath("unseen"), hidden: true };
}

function word(value: TextData[string], faces: readonly Appearance[]): string | number {
  if (typeof value !== "object") return value;
  return "who" in value ? seenAs(value.who, faces).name : say(value, faces);
}

/** A label as plain text in this user's language. */
export function say(label: Label, faces: readonly Appearance[] = []): string {
  if (typeof label === "string") return withoutOverrides(label);
  const { key, data } = label;
  return t(key, data && Object.fromEntries(Object.entries(data).map(([name, value]) => [name, word(value, faces)])));
}

/** The rows of a card that this user may read. Even a nameless row would give away someone hidden. */
export const rowsSeen = ({ rows, faces }: Pick<CardState, "rows" | "faces">): Row[] =>
  rows.filter(({ who, secret }) => isReferee() || (!secret && seenAs(who, faces).id !== ""));
