// Who gets a GM's card: only those who know of something that it is about.
import { actorAt } from "../../foundry/documents";
import type { Audience } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import type { ActorState } from "../../rules/creatures/types";
import { changedIn } from "../../rules/engine/compare";
import type { Draft } from "../../rules/engine/draft";
import type { Request } from "../../rules/engine/requests";
import { isHidden, knowsOf } from "../world/secrets";
import { othersIn } from "./permissions";

function subjectsOf(request: Request, draft: Draft): ActorState[] {
  const named = new Set([request.actor, ...othersIn(request)]);
  // The party asks for many things that are not about it.
  named.delete(PARTY_UUID);
  return [...new Set([...named, ...changedIn(draft)])].flatMap((id) => draft.find(id) ?? []);
}

/** Going by the draft, since the card itself may be what reveals it. */
function willKnowOf(user: User.Implementation, subject: ActorState): boolean {
  if (subject.type === "quest") return subject.stage !== "secret";
  const actor = actorAt(subject.id);
  const isRevealed = actor && !subject.hidden && isHidden(actor);
  return !actor || isRevealed === true || knowsOf(user, actor);
}

/** A narrower audience for a card that some player knows nothing about. Undefined if it can go to everyone. */
export function backstageAudience(request: Request, draft: Draft): Audience | undefined {
  const subjects = subjectsOf(request, draft);
  if (!game.user.isGM || !subjects.length) return undefined;
  const onlookers = game.users.filter((user) => user.isGM || subjects.some((subject) => willKnowOf(user, subject)));
  return onlookers.length < game.users.size ? { whisper: onlookers.map(({ id }) => id), blind: false } : undefined;
}
