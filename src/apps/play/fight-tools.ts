import { draftAround, fightersIn } from "../../actions/world/drafts";
import { flagPath } from "../../foundry/documents";
import { inform, t, warn } from "../../foundry/i18n";
import { PARTY_UUID, patch } from "../../foundry/system";
import { actorUuids, isLurking, userTargets } from "../../foundry/tokens";
import { isMonster } from "../../rules/combat/morale";
import { creaturesOn } from "../../rules/combat/sides";
import { isOut } from "../../rules/creatures/conditions";
import { act } from "../shared/kit/act";
import { pick } from "../shared/kit/prompts";

/** The selected monsters attack, or with none selected, all those in the fight. */
export function monstersAttack(combat: Combat.Implementation): Promise<unknown> | null {
  const draft = draftAround({ actor: PARTY_UUID, combat: combat.uuid });
  const monstersOf = (uuids: string[]) =>
    creaturesOn(draft, uuids).filter((creature) => isMonster(creature) && !isOut(creature));
  const selected = monstersOf(actorUuids(canvas.tokens?.controlled.map(({ document }) => document) ?? []));
  const attackers = (selected.length ? selected : monstersOf(fightersIn(combat)).filter(({ hidden }) => !hidden)).map(
    ({ id }) => id,
  );
  const targets = actorUuids(userTargets()).filter((uuid) => !attackers.includes(uuid));
  if (attackers.length) return act({ action: "assault", actor: PARTY_UUID, combat: combat.uuid, attackers, targets });
  warn(t("Refuse.NoAttackers"));
  return null;
}

export async function askSurprise(combat: Combat.Implementation): Promise<unknown> {
  const choices = (["foe", "party"] as const).flatMap((side) =>
    [false, true].map((certain) => ({
      side,
      certain,
      label: t(`Surprise.${side}`),
      note: t(certain ? "Surprise.Certain" : "Surprise.Roll"),
    })),
  );
  const chosen = await pick(t("Action.Surprise"), choices);
  if (!chosen) return null;
  const { side, certain } = chosen;
  if (!combat.combatants.some(isLurking))
    return act({ action: "surprise", actor: PARTY_UUID, combat: combat.uuid, side, certain });
  // Its card would tell the players that a fight is coming.
  inform(t("Surprise.OnStart"));
  return combat.update(patch({ [flagPath("surprise")]: side, [flagPath("certain")]: certain }));
}
