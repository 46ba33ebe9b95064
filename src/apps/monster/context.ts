import { draftAround } from "../../actions/world/snapshots";
import { explain } from "../../actions/world/wording";
import { t } from "../../foundry/i18n";
import { checkTerms } from "../../rules/checks/checks";
import { attitudeOf, moraleTerms } from "../../rules/combat/morale";
import { writtenHitDice } from "../../rules/creatures/monsters";
import type { Monster } from "../../rules/creatures/types";
import { creatureContext, type CreatureContext } from "../shared/creature/context";
import { creatureOf } from "../shared/creature/snapshot";
import { pips, type Chance, type Chip, type Gauge, type TileView } from "../shared/kit/widgets";
import { armourTile, hitPointGauge, magicDefenseTile } from "../shared/rows/tiles";

export interface MonsterContext extends CreatureContext {
  subtitle: string;
  health: Gauge;
  tiles: TileView[];
  morale: Chance;
  attitude: Chip[];
  saveTip: string;
}

export async function monsterContext(actor: Actor.Implementation): Promise<MonsterContext> {
  const monster = creatureOf(actor) as Monster;
  const { size, tags, danger } = monster;
  return {
    ...(await creatureContext(actor, draftAround({ actor: monster.id }), monster)),
    subtitle: [
      t(`Size.${size}`),
      ...tags.map((tag) => t(`Tag.${tag}`)),
      ...(danger ? [t(`Danger.${danger}`)] : []),
    ].join(" · "),
    health: hitPointGauge(monster),
    tiles: [
      armourTile(monster),
      {
        label: t("Sheet.HitDice"),
        value: writtenHitDice(monster),
        tip: t("Field.hitDice"),
      },
      magicDefenseTile(monster),
    ],
    morale: { action: "morale", name: t("Field.morale"), ...pips(moraleTerms(monster)) },
    attitude: [{ text: t(`Attitude.${attitudeOf(monster)}`), tip: t("Field.attitude") }],
    saveTip: explain(checkTerms(monster, "con", "save")),
  };
}
