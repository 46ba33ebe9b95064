import type { Creature } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { refuse } from "../refusal";
import { mention } from "../text";

/** Each character has one full-turn task in a town turn. */
export function occupy(draft: Draft, { who }: { who: string }): void {
  const creature = draft.creature(who);
  if (creature.type !== "character") refuse("Refuse.NotCharacter");
  draft.require(draft.place === "town", "Refuse.NotInTown");
  draft.require(!creature.busy, "Refuse.Busy", { name: mention(creature) });
  creature.busy = true;
}

export function takeTask(context: ActionContext, creature: Creature): void {
  context.now({ kind: "occupy", who: creature.id });
}
