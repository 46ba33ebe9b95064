import { t } from "../../../foundry/i18n";
import { isReferee } from "../../../foundry/referee";
import type { Page } from "../../../rules/party/book";
import { button, chips, type RowView } from "../kit/widgets";
import { conditionNames } from "./effect-chips";

/** What the party knows of a kind's defenses. */
export const defenseLines = (page: Page): string[] => [
  ...(["weak", "resist", "immune"] as const).flatMap((list) =>
    page[list].length ? t(`Book.${list}`, { types: page[list].map((type) => t(`Damage.${type}`)).join(", ") }) : [],
  ),
  ...(page.conditions.length ? [t("Row.Immune", { condition: conditionNames(page.conditions) })] : []),
];

export const pageRow = (page: Page): RowView => ({
  subject: page.kind,
  name: page.name,
  img: page.img,
  tags: chips(t(page.health ? "Book.Studied" : "Book.Met")),
  chips: chips(page.health && t("Book.Health", { hp: page.health }), ...defenseLines(page)),
  buttons: isReferee()
    ? [
        button("forget", "Action.Remove", {
          icon: "xmark",
          quiet: true,
          label: t("Effect.Remove", { name: page.name }),
        }),
      ]
    : [],
});
