// Reaching a target, and moving to or from it.
import type { Creature } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { Weapon } from "../items/types";
import { text, type Text } from "../text";
import type { Position } from "../vocabulary";
import { is, isMissile } from "./weapon-traits";

/** Why a target can't be reached with a weapon, or (null) with a spell. */
export function obstacleTo(
  draft: Draft,
  attacker: Creature,
  target: Creature,
  weapon: Weapon | null,
  thrown = false,
): Text | null {
  const melee = weapon && !isMissile(weapon, thrown) ? weapon : null;
  return (
    draft.combat &&
    draft.rules.field.obstacle(draft, attacker, target, melee, weapon !== null && is(weapon, "longRange"))
  );
}

export function requireReach(
  draft: Draft,
  attacker: Creature,
  target: Creature,
  weapon: Weapon | null,
  thrown = false,
): void {
  const obstacle = obstacleTo(draft, attacker, target, weapon, thrown);
  if (obstacle) draft.require(false, obstacle.key, obstacle.data);
}

export function place(draft: Draft, change: { who: string; position: Position; announce?: boolean }): void {
  const creature = draft.creature(change.who);
  creature.fight.position = change.position;
  if (draft.combat) creature.fight.combat = draft.combat.id;
  if (change.announce) draft.report(creature, text(`Position.${change.position}`));
}

/** A melee attack draws both sides into the melee. Any other only gives away a hiding place. */
export function engage(context: ActionContext, attacker: Creature, drawnIn?: Creature): void {
  if (drawnIn && context.draft.combat) context.rules.field.closeIn(context, attacker, drawnIn);
  if (attacker.fight.position === "concealed")
    context.onConfirm({ kind: "place", who: attacker.id, position: "range" });
}
