import { has } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { mention, text } from "../text";

export type Reaction = "intercept" | "riposte" | "parry" | "interrupt";

export const hasSpent = ({ fight }: Creature, use: string): boolean =>
  fight.usedThisRound.includes(use) || fight.usedThisFight.includes(use);

export const mayReact = (draft: Draft, creature: Creature, reaction: Reaction): boolean =>
  !draft.combat || !(hasSpent(creature, reaction) || hasSpent(creature, draft.rules.reactionSlot(reaction)));

export interface Spend {
  who: string;
  use: string;
  per: "round" | "fight";
  /** Refuse if it is already spent. Actions and moves are only shown, never policed. */
  once?: boolean;
}

/** Nothing is counted outside a fight, where there are no rounds. */
export function spend(draft: Draft, { who, use, per, once }: Spend): void {
  if (!draft.combat || (draft.combat.late && per === "round")) return;
  const creature = draft.creature(who);
  if (!hasSpent(creature, use)) creature.fight[per === "round" ? "usedThisRound" : "usedThisFight"].push(use);
  else if (once) draft.require(false, "Refuse.Spent", { name: mention(creature), per: text(`Per.${per}`) });
  creature.fight.combat = draft.combat.id;
}

export function react(context: ActionContext, creature: Creature, reaction: Reaction): void {
  const slot = context.rules.reactionSlot(reaction);
  if (reaction === "parry")
    context.onConfirm({ kind: "spend", who: creature.id, use: reaction, per: "fight", once: true });
  if (slot !== "parry") context.onConfirm({ kind: "spend", who: creature.id, use: slot, per: "round", once: true });
}

/** Marks that a creature has acted, which ends the offers that were open until then. */
export function markActed(draft: Draft, { who, token, use }: { who: string; token: string; use: string }): void {
  const creature = draft.creature(who);
  // It may have fallen while this was on its way.
  if (use && creature.fight.fallen)
    draft.require(false, "Refuse.Unable", { name: mention(creature), condition: text("Prompt.Down") });
  // Acting out of turn is the start of a turn too.
  const beginsTurn = !draft.combat || (use === "action" && !hasSpent(creature, "action"));
  if (beginsTurn && creature.effects.length)
    creature.effects = creature.effects.filter(({ until }) => until !== "turnStart");
  if (use) spend(draft, { who, use, per: "round" });
  if (use === "action" && has(creature, "sheltered"))
    creature.effects = creature.effects.filter(({ conditions }) => !conditions.includes("sheltered"));
  creature.fight.lastAct = token;
}

export function takeAction(context: ActionContext, creature: Creature, use = "action"): void {
  context.now({ kind: "act", who: creature.id, token: context.token, use });
}
