import { hasText, t } from "../../foundry/i18n";
import { hasSpent } from "../../rules/combat/spending";
import { sustainedBy } from "../../rules/creatures/lasting-effects";
import type { Creature, LastingEffect } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { asButton } from "../shared/kit/menu";
import { button, chips, type Chip, type Group, type RowView } from "../shared/kit/widgets";
import { conditionNames, modifierChips } from "../shared/rows/effect-chips";
import { STEAL } from "./common-moves";
import { fightMoves } from "./moves";

function stanceTags(draft: Draft, creature: Creature): Chip[] {
  const { position } = creature.fight;
  const placed = position === "concealed" || (draft.combat !== null && draft.rules.field.hasMelee);
  return chips(
    placed && t(`Position.${position}`),
    hasSpent(creature, "action") && t("Sheet.ActionSpent"),
    hasSpent(creature, "move") && t("Sheet.MoveSpent"),
  );
}

function effectRow({
  id,
  name,
  img,
  conditions,
  modifiers,
  until,
  sustains,
  carried,
  eachRound = [],
  immunities,
}: LastingEffect): RowView {
  const [hint] = conditions
    .filter((condition) => hasText(`ConditionHint.${condition}`))
    .map((condition) => t(`ConditionHint.${condition}`));
  return {
    subject: id,
    name,
    img,
    chips: [
      ...chips(hint ?? "", typeof until === "number" && t("Chip.UntilRound", { round: until })),
      ...modifierChips(modifiers),
      ...eachRound.map(({ formula: dice, type }) => ({
        text: type
          ? t("Effect.damageEachRound.line", { dice, type: t(`Damage.${type}`) })
          : t("Effect.healEachRound.line", { dice }),
      })),
      ...chips(immunities ? t("Effect.immunity.line", { conditions: conditionNames(immunities) }) : ""),
    ],
    buttons: [
      ...(sustains?.burst
        ? [button("burst", "Action.Burst", { tip: `${sustains.burst.damage} ${t(`Damage.${sustains.burst.type}`)}` })]
        : []),
      ...(carried
        ? []
        : [button("endEffect", "Action.End", { name: `${t("Action.End")}: ${name}`, quiet: !sustains })]),
    ],
  };
}

/** Where a creature stands, its standing orders, and what is on it. */
export function fightGroups(draft: Draft, creature: Creature): Group[] {
  const markers = sustainedBy(creature);
  const isOfOwnSpell = ({ casting }: LastingEffect): boolean =>
    markers.some((marker) => marker.casting?.id === casting?.id);
  const others = creature.effects.filter((effect) => !isOfOwnSpell(effect)).map(effectRow);
  const tags = stanceTags(draft, creature);
  // Steal has its button among the skills.
  const buttons = fightMoves(draft, creature)
    .filter(({ id }) => id !== STEAL)
    .map(asButton);
  return [
    ...(tags.length || buttons.length ? [{ tags, buttons }] : []),
    ...(markers.length ? [{ title: t("Sheet.Sustaining"), rows: markers.map(effectRow) }] : []),
    ...(others.length ? [{ title: t("Sheet.Effects"), rows: others }] : []),
  ];
}
