import { seenAs } from "../../actions/world/wording";
import { hasText, t } from "../../foundry/i18n";
import { inMelee } from "../../rules/combat/positions";
import { heldWith } from "../../rules/combat/reactions";
import { hasSpent } from "../../rules/combat/spending";
import { has } from "../../rules/creatures/conditions";
import { sustainedBy } from "../../rules/creatures/lasting-effects";
import { hasTalent } from "../../rules/creatures/modifiers";
import type { Creature, LastingEffect } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { button, type Button, type Chip, type Group, type RowView } from "../shared/kit/widgets";
import { chips, modifierChips } from "./item-chips";

export function moveButtons(draft: Draft, creature: Creature): Button[] {
  if (has(creature, "prone")) return [button("move", "Action.StandUp")];
  if (!draft.combat) return [];
  const step = inMelee(creature)
    ? button("move", "Action.FallBack", { value: "range", quiet: true })
    : button("move", "Action.Engage", { value: "melee", quiet: true });
  return [...(draft.rules.field.hasMelee ? [step] : []), button("flee", "Action.Flee", { quiet: true })];
}

export function orderButtons(creature: Creature): Button[] {
  const { guarding, parries } = creature.fight;
  const guard = {
    action: "guard",
    quiet: true,
    label: guarding ? t("Sheet.Guarding", { name: seenAs(guarding).name }) : t("Action.Guard"),
  };
  const parry = button("toggleParry", "Action.Parry", {
    pressed: parries ? "true" : "false",
    tip: t("PropertyHint.parry"),
  });
  return [...(hasTalent(creature, "intercept") ? [guard] : []), ...(heldWith(creature, "parry") ? [parry] : [])];
}

function stanceTags(draft: Draft, creature: Creature): Chip[] {
  const { position } = creature.fight;
  const placed = position === "concealed" || (draft.combat !== null && draft.rules.field.hasMelee);
  return chips(
    placed && t(`Position.${position}`),
    hasSpent(creature, "action") && t("Sheet.ActionSpent"),
    hasSpent(creature, "move") && t("Sheet.MoveSpent"),
  );
}

function effectRow({ id, name, img, conditions, modifiers, until, sustains, carried }: LastingEffect): RowView {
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
  const marker = sustainedBy(creature);
  const others = creature.effects.filter(({ casting }) => !marker || casting?.id !== marker.casting?.id).map(effectRow);
  const [tags, buttons] = [stanceTags(draft, creature), [...moveButtons(draft, creature), ...orderButtons(creature)]];
  return [
    ...(tags.length || buttons.length ? [{ tags, buttons }] : []),
    ...(marker ? [{ title: t("Sheet.Sustaining"), rows: [effectRow(marker)] }] : []),
    ...(others.length ? [{ title: t("Sheet.Effects"), rows: others }] : []),
  ];
}
