import type { ActorState } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { refuse } from "../refusal";
import { text } from "../text";

/** The actor with this id, which must be of this type. */
export function preparedAt<Type extends ActorState["type"]>(
  draft: Draft,
  id: string,
  type: Type,
): ActorState & { type: Type } {
  const actor = draft.actor(id);
  return actor.type === type ? (actor as ActorState & { type: Type }) : refuse("Refuse.ActorGone");
}

export function setHidden(draft: Draft, { who, hidden }: { who: string; hidden: boolean }): void {
  draft.actor(who).hidden = hidden;
}

/** Lets the players see a chest, a person or a place, or takes that back. */
export function reveal(context: ActionContext, { to, hidden = false }: { to: string; hidden?: boolean }): void {
  const { name, img } = context.draft.actor(to);
  context.headline(name, img);
  context.remark(text(hidden ? "Prepared.Hidden" : "Prepared.Found"));
  context.now({ kind: "setHidden", who: to, hidden });
  if (!hidden) context.shows = to;
}
