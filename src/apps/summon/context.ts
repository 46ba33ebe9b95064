import { say, seenAs } from "../../actions/cards/wording";
import { draftAround } from "../../actions/world/drafts";
import { t } from "../../foundry/i18n";
import { routineOf } from "../../rules/combat/routines";
import type { Summon } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import type { Nexus } from "../../rules/items/types";
import { nameOfAction, powerFor } from "../../rules/summons/direct";
import { nexusOf } from "../../rules/summons/coming-and-going";
import { ENTITY_ACTIONS } from "../../rules/vocabulary";
import { defenseGroups, type CreatureContext } from "../creature/context";
import { fightGroups } from "../creature/situation";
import { creatureOf } from "../play/snapshot";
import { button, type RowView, type TileView } from "../shared/kit/widgets";
import { actionChips } from "../shared/rows/action-chips";
import { armourTile, magicDefenseTile } from "../shared/rows/tiles";

export interface SummonContext extends Pick<CreatureContext, "situation" | "defenses"> {
  subtitle: string;
  /** Empty while it is not out. */
  dice: number[];
  tiles: TileView[];
  actions: RowView[];
  faces: number;
}

function actionRows(draft: Draft, entity: Summon, faces: Nexus["faces"]): RowView[] {
  return ENTITY_ACTIONS.map((action): RowView => {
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
}

export function summonContext(actor: Actor.Implementation): SummonContext {
  const entity = creatureOf(actor) as Summon;
  const draft = draftAround({ actor: entity.id });
  const faces = nexusOf(draft, entity)?.faces ?? [];
  return {
    subtitle: draft.find(entity.summoner)
      ? t("Sheet.SummonedBy", { name: seenAs(entity.summoner).name })
      : t("Sheet.Unbound"),
    dice: entity.dice,
    tiles: [armourTile(entity), magicDefenseTile(entity)],
    situation: fightGroups(draft, entity),
    defenses: defenseGroups(entity),
    actions: actionRows(draft, entity, faces),
    faces: faces.length,
  };
}
