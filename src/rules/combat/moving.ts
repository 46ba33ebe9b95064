import { passes } from "../checks/checks";
import { bareCondition, has, requireAble } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import { refuse } from "../refusal";
import { text } from "../text";
import { takeAction } from "./spending";

/** Spends the move. Someone prone uses it to stand. */
export function move(context: ActionContext, { to }: { to: "melee" | "range" }): void {
  const { creature, draft } = context;
  requireAble(draft, creature);
  const prone = has(creature, "prone");
  if (!prone && !(draft.combat && context.rules.field.hasMelee)) refuse("Refuse.NoCombat");
  context.headline(text(prone ? "Action.StandUp" : "Action.Move"));
  takeAction(context, creature, "move");
  context.now(
    prone
      ? { kind: "cure", who: creature.id, conditions: ["prone"] }
      : { kind: "place", who: creature.id, position: to, announce: true },
  );
}

export async function escape(context: ActionContext, creature: Creature): Promise<void> {
  takeAction(context, creature);
  const away =
    !context.rules.field.isEngaged(context.draft, creature) || (await passes(context, creature, "dex", "save"));
  if (away) context.onConfirm({ kind: "afflict", who: creature.id, effect: bareCondition("fled", "fightEnd") });
  else context.note(creature, text("Row.Cornered"));
}

export async function flee(context: ActionContext): Promise<void> {
  if (!context.draft.combat) refuse("Refuse.NoCombat");
  requireAble(context.draft, context.creature);
  context.headline(text("Action.Flee"));
  await escape(context, context.creature);
}
