import type { Offer } from "../../rules/engine/offers";
import { requirePossible } from "../../rules/engine/requests";
import { refusalOf } from "../../rules/refusal";
import type { CardMessage } from "../cards/card";
import { mayAsk } from "../cards/permissions";
import { draftAround } from "../world/drafts";

export const offerKey = (message: CardMessage, { group }: Offer): string => `offer:${message.id}:${group}`;

/** Whether this user could take an offer: it is theirs, unused, and would be granted. */
export function isOpen(message: CardMessage, offer: Offer): boolean {
  const { status, spent } = message.system;
  const { request } = offer;
  if (
    status !== "done" ||
    spent.includes(offerKey(message, offer)) ||
    !mayAsk(game.user, { request, follows: message.id })
  )
    return false;
  const draft = draftAround(request);
  if (!draft.find(request.actor) || (request.combat && !draft.combat)) return false;
  return !refusalOf(() => {
    requirePossible(draft, request);
  });
}
