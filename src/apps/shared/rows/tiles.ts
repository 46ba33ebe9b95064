import { explain } from "../../../actions/cards/lines";
import { t } from "../../../foundry/i18n";
import { armourTerms } from "../../../rules/creatures/modifiers";
import type { Carrier, Creature } from "../../../rules/creatures/types";
import { sum } from "../../../rules/dice/terms";
import { gauge, type Gauge, type TileView } from "../kit/widgets";

export const goldTile = ({ gold }: Carrier): TileView => ({
  label: t("Pool.gold"),
  value: gold,
  path: "system.gold",
  tip: t("Sheet.SignedHint"),
});

export function armourTile(creature: Creature): TileView {
  const terms = armourTerms(creature);
  return { label: t("Field.ac"), value: sum(terms), tip: explain(terms, String(sum(terms))) };
}

export const magicDefenseTile = ({ magicDefense }: Creature): TileView => ({
  label: t("Sheet.MagicDefense"),
  value: magicDefense,
  tip: t("Field.magicDefense"),
});

export const hitPointGauge = ({ hp }: Creature): Gauge => ({ ...gauge("hp", hp), path: "system.hp.value" });
