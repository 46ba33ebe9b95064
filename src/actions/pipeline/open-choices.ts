import { flagOf } from "../../foundry/documents";
import { rely, type Offer } from "../../rules/engine/offers";
import { asRefused } from "../../rules/refusal";
import { isCommitted } from "../commit/ledger";
import { draftAround } from "../world/snapshots";
import { isAboutCard, type CardMessage } from "./card";
import { mayAsk } from "./permissions";

export function canUndo({ system }: CardMessage): boolean {
  const changed = system.differences.length > 0 || system.spent.length > 0;
  return changed && isCommitted(system) && !system.outcome.final && !isAboutCard(system.request);
}

/** The combat that an encounter's monsters have been added to, if they have. */
export const fightOf = (message: CardMessage): string => (flagOf(message, "fight") as string | undefined) ?? "";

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
