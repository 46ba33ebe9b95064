import { knowsNumbers } from "../../actions/world/secrets";
import { t } from "../../foundry/i18n";
import type { Character } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { LISTED_KINDS, type Browsable, type Sought } from "../../rules/items/browsing";
import { livingMembers } from "../../rules/party/time";
import { parseNumber } from "../../rules/typed-number";
import { DAMAGE_TYPES, RARITIES, SCHOOLS } from "../../rules/vocabulary";
import { kindLabel } from "./rows";

/** What each box holds, as it was typed or chosen. */
export type Boxes = Record<"words" | "kind" | "school" | "element" | "rarity" | "price" | "level" | "user", string>;

export const emptyBoxes = (kind = ""): Boxes => ({
  words: "",
  kind,
  school: "",
  element: "",
  rarity: "",
  price: "",
  level: "",
  user: "",
});

const LIMITS = { price: "Catalogue.MaxPrice", level: "Catalogue.MaxLevel" };

const heroesIn = (draft: Draft): Character[] => livingMembers(draft).filter(({ id }) => knowsNumbers(id));

export const soughtIn = (draft: Draft, boxes: Boxes): Sought => ({
  ...boxes,
  price: parseNumber(boxes.price)?.value,
  level: parseNumber(boxes.level)?.value,
  user: heroesIn(draft).find(({ id }) => id === boxes.user),
});

/** A limit that can't be read is ignored, and this says so. */
export const misreadIn = (boxes: Boxes): string[] =>
  (["price", "level"] as const).flatMap((name) =>
    boxes[name].trim() && !parseNumber(boxes[name])
      ? t("Input.NotNumber", { field: t(LIMITS[name]), value: boxes[name] })
      : [],
  );

export function filtersView(draft: Draft, boxes: Boxes, entries: Browsable[]) {
  const select = (name: keyof Boxes, key: string, choices: (readonly [value: string, label: string])[]) => ({
    name,
    label: t(key),
    options: [["", t("Sheet.Any")], ...choices].map(([value, label]) => ({ value, label, on: value === boxes[name] })),
  });
  const labelled = (values: readonly string[], group: string) =>
    values.map((value) => [value, t(`${group}.${value}`)] as const);
  const kinds = LISTED_KINDS.filter((kind) => entries.some(({ type }) => type === kind));
  return {
    words: boxes.words,
    selects: [
      select(
        "kind",
        "Catalogue.Kind",
        kinds.map((kind) => [kind, kindLabel(kind)]),
      ),
      select(
        "user",
        "Catalogue.User",
        heroesIn(draft).map(({ id, name }) => [id, name]),
      ),
      select("school", "Field.school", labelled(SCHOOLS, "School")),
      select("element", "Catalogue.Element", labelled(DAMAGE_TYPES, "Damage")),
      select("rarity", "Field.rarity", labelled(RARITIES, "Rarity")),
    ],
    limits: [
      { name: "price", label: t(LIMITS.price), value: boxes.price },
      { name: "level", label: t(LIMITS.level), value: boxes.level, hint: t("Catalogue.LevelHint") },
    ],
  };
}
