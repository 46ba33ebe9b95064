import { rely, type Offer } from "../../rules/engine/offers";
import { asRefused } from "../../rules/refusal";
import { draftAround } from "../world/snapshots";
import type { CardMessage } from "./card";
import { mayAsk } from "./permissions";

export const offerKey = (message: CardMessage, { group }: Offer): string => `offer:${message.id}:${group}`;

/** Whether this user could take an offer: it is theirs, unused and not yet expired. */
export function isOpen(message: CardMessage, offer: Offer): boolean {
  const { status, spent } = message.system;
  const { request } = offer;
  if (
    status !== "done" ||
    spent.includes(offerKey(message, offer)) ||
    !mayAsk(game.user, { request, follows: message.id })
  )
    return false;
  try {
    rely(draftAround(request), { stamps: request.since ?? [] });
    return true;
  } catch (error) {
    asRefused(error);
    return false;
  }
}
