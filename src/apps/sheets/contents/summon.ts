import { draftAround } from "../../../actions/world/snapshots";
import { say, seenAs } from "../../../actions/world/wording";
import { t } from "../../../foundry/i18n";
import { routineOf } from "../../../rules/combat/routines";
import type { Summon } from "../../../rules/creatures/types";
import type { Draft } from "../../../rules/engine/draft";
import { nameOfAction, powerFor } from "../../../rules/summons/direct";
import { nexusOf } from "../../../rules/summons/presence";
import { ENTITY_ACTIONS } from "../../../rules/vocabulary";
import { ACTOR_COMMANDS } from "../../play/actor-commands";
import { button, type RowView, type Section } from "../../shared/kit/widgets";
import { actionChips } from "../../views/action-chips";
import { creatureOf } from "../../views/creature";
import { fightGroups } from "../../views/fight";
import { armourTile } from "../../views/headers";
import { defenseGroups } from "../../views/side";
import type { Contents } from "../actor-sheet";

function actionSections(draft: Draft, entity: Summon): Section[] {
  const faces = nexusOf(draft, entity)?.faces ?? [];
  const rows = ENTITY_ACTIONS.map((action): RowView => {
    const power = powerFor(entity, action);
    const chips = power
      ? actionChips(draft.rules, entity, power)
      : routineOf(entity, 1).flatMap((weapon) => [{ text: weapon.name }, ...actionChips(draft.rules, entity, weapon)]);
    const name = say(nameOfAction(entity, action));
    const numbers = faces.flatMap((face, index) => (face.action === action ? [index + 1] : []));
    const command = button("direct", "Action.Command", {
      value: action,
      quiet: true,
      name: `${t("Action.Command")}: ${name}`,
      tip: t(action === "special" ? "Sheet.CommandSpecialHint" : "Sheet.CommandHint"),
    });
    return {
      name,
      chips,
      tags: numbers.length ? [{ text: numbers.join(", ") }] : [],
      buttons: entity.dice.length ? [command] : [],
    };
  });
  const buttons = [
    { action: "direct", label: t("Action.RollAction", { faces: faces.length }) },
    button("dismiss", "Action.Dismiss", { quiet: true }),
  ];
  return [entity.dice.length ? { rows, buttons } : { rows, note: t("Sheet.NotSummoned") }];
}

export const summonContents: Contents = {
  commands: ACTOR_COMMANDS,
  view(actor) {
    const entity = creatureOf(actor) as Summon;
    const draft = draftAround({ actor: entity.id });
    return {
      header: {
        subtitle: draft.find(entity.summoner)
          ? t("Sheet.SummonedBy", { name: seenAs(entity.summoner).name })
          : t("Sheet.Unbound"),
        dice: entity.dice,
        tiles: [
          armourTile(entity),
          { label: t("Sheet.MagicDefense"), value: entity.magicDefense, tip: t("Field.magicDefense") },
        ],
      },
      side: { groups: [...fightGroups(draft, entity), ...defenseGroups(entity)] },
      pages: { actions: actionSections(draft, entity) },
    };
  },
};
