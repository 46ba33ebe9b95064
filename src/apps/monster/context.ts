import { explain } from "../../actions/cards/lines";
import { draftAround } from "../../actions/world/drafts";
import { t } from "../../foundry/i18n";
import { checkTerms } from "../../rules/checks/checks";
import { attitudeOf, moraleTerms } from "../../rules/combat/morale";
import { writtenHitDice } from "../../rules/creatures/monsters";
import type { Monster } from "../../rules/creatures/types";
import { creatureContext, type CreatureContext } from "../creature/context";
import { creatureOf } from "../play/snapshot";
import { pips, type Chance } from "../shared/kit/pips";
import type { Chip, Gauge, TileView } from "../shared/kit/widgets";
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
