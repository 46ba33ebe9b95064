import { has } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { mention, text } from "../text";

export type Reaction = "intercept" | "riposte" | "parry" | "interrupt";

export const hasSpent = ({ fight }: Creature, use: string): boolean =>
  fight.usedThisRound.includes(use) || fight.usedThisFight.includes(use);

export const mayReact = (table: Table, creature: Creature, reaction: Reaction): boolean =>
  !table.combat || !(hasSpent(creature, reaction) || hasSpent(creature, table.rules.reactionSlot(reaction)));

export interface Spend {
  who: string;
  use: string;
  per: "round" | "fight";
  /** Refuse if it is already spent. Actions and moves are only shown, never policed. */
  once?: boolean;
}

/** Nothing is counted outside a fight, where there are no rounds. */
export function spend(table: Table, { who, use, per, once }: Spend): void {
  if (!table.combat || (table.combat.late && per === "round")) return;
  const creature = table.creature(who);
  if (!hasSpent(creature, use)) creature.fight[per === "round" ? "usedThisRound" : "usedThisFight"].push(use);
  else if (once) table.require(false, "Refuse.Spent", { name: mention(creature), per: text(`Per.${per}`) });
  creature.fight.combat = table.combat.id;
}

export function react(play: Play, creature: Creature, reaction: Reaction): void {
  const slot = play.rules.reactionSlot(reaction);
  if (reaction === "parry") play.cause({ kind: "spend", who: creature.id, use: reaction, per: "fight", once: true });
  if (slot !== "parry") play.cause({ kind: "spend", who: creature.id, use: slot, per: "round", once: true });
}

/** Marks that a creature has acted, which ends the offers that were open until then. */
export function act(table: Table, { who, token, use }: { who: string; token: string; use: string }): void {
  const creature = table.creature(who);
  // It may have fallen while this was on its way.
  if (use && creature.fight.fallen)
    table.require(false, "Refuse.Unable", { name: mention(creature), condition: text("Prompt.Down") });
  if (table.combat) {
    if (use) spend(table, { who, use, per: "round" });
  } else creature.effects = creature.effects.filter(({ until }) => until !== "turnStart");
  if (use === "action" && has(creature, "sheltered"))
    creature.effects = creature.effects.filter(({ conditions }) => !conditions.includes("sheltered"));
  creature.fight.lastAct = token;
}

export function takeAction(play: Play, creature: Creature, use = "action"): void {
  play.pay({ kind: "act", who: creature.id, token: play.token, use });
}
