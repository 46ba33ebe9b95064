import { explain } from "../../../actions/cards/lines";
import { t } from "../../../foundry/i18n";
import { chanceOf } from "../../../rules/checks/skills";
import type { Term } from "../../../rules/dice/terms";

export type Chance = ReturnType<typeof pips> & { action: string; value?: string; name: string };

export function pips(terms: readonly Term[]) {
  const chance = chanceOf(terms);
  const label = t("Sheet.InSix", { chance });
  return { chance, label, tip: explain(terms, label), pips: Array.from({ length: 6 }, (_, index) => index < chance) };
}
