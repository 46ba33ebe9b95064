import { currentRules } from "../../actions/world/rules-in-force";
import { explain } from "../../actions/world/wording";
import type { MonsterData } from "../../data/actors/monster";
import { t } from "../../foundry/i18n";
import { classOf, titleOf } from "../../rules/creatures/classes";
import { armourTerms } from "../../rules/creatures/modifiers";
import type { Carrier, Creature } from "../../rules/creatures/types";
import { signed, sum, term } from "../../rules/dice/terms";
import { text } from "../../rules/text";
import { gauge } from "../shared/kit/widgets";

export const goldTile = ({ gold }: Carrier) => ({
  label: t("Pool.gold"),
  value: gold,
  path: "system.gold",
  tip: t("Sheet.SignedHint"),
});

export function armourTile(creature: Creature) {
  const terms = armourTerms(creature);
  return { label: t("Field.ac"), value: sum(terms), tip: explain(terms, String(sum(terms))) };
}

export const hitPointGauge = ({ hp }: Creature) => ({ ...gauge("hp", hp), path: "system.hp.value" });

function manaGauge(creature: Creature) {
  const { mana } = creature;
  const terms = currentRules().magic.manaTerms(creature);
  const tip = explain([...terms, term(text("Field.bonuses"), mana.max - sum(terms))], String(mana.max));
  return {
    ...gauge("mana", mana, tip),
    path: "system.mana.value",
    badge: mana.temp ? t("Sheet.TempMana", { mana: mana.temp }) : "",
  };
}

export function classLine(creature: Creature): string {
  const name = classOf(creature)?.name;
  return name
    ? [`${name} ${creature.level}`, titleOf(creature)].filter(Boolean).join(" · ")
    : t(creature.type === "retainer" ? "Retainer.LevelZero" : "Sheet.NoClass");
}

export const characterHeader = (creature: Creature) => ({
  subtitle: classLine(creature),
  gauges: [hitPointGauge(creature), ...(creature.mana.max || creature.mana.temp ? [manaGauge(creature)] : [])],
  tiles: [
    armourTile(creature),
    { label: t("Sheet.Die"), value: `d${creature.hitDie}`, tip: t("Sheet.DieHint") },
    goldTile(creature),
  ],
});

export const monsterHeader = (
  creature: Creature,
  { size, hitDice, hitDiceModifier, magicDefense, danger }: MonsterData,
) => ({
  subtitle: [
    t(`Size.${size}`),
    ...creature.tags.map((tag) => t(`Tag.${tag}`)),
    ...(danger ? [t(`Danger.${danger}`)] : []),
  ].join(" · "),
  gauges: [hitPointGauge(creature)],
  tiles: [
    armourTile(creature),
    {
      label: t("Sheet.HitDice"),
      value: `${hitDice}${hitDiceModifier ? signed(hitDiceModifier) : ""}`,
      tip: t("Field.hitDice"),
    },
    { label: t("Sheet.MagicDefense"), value: magicDefense, tip: t("Field.magicDefense") },
  ],
});
