import { t, warn } from "../../foundry/i18n";
import { canUndo, cardAt, hasNoRule, isTold, type CardMessage, type CardRequest } from "../cards/card";
import { APPLY } from "../cards/ledger";
import { mayAsk } from "../cards/permissions";
import { audienceOf, perform, type PerformOptions } from "./perform";
import { post, type Performed } from "./posting";

function askAbout(message: CardMessage, action: CardRequest["action"], key: string): Performed {
  const card = {
    key,
    follows: message.id,
    request: { action, actor: message.system.request.actor },
    status: "pending",
  } as const;
  if (mayAsk(game.user, card)) return post({ card, audience: audienceOf(message) });
  const { outcome, request } = message.system;
  const wasLuck = action === "undo" && message.isAuthor && outcome.fateful && !isTold(request);
  warn(t(wasLuck ? "Refuse.UndoChance" : "Refuse.NotYours"));
  return Promise.resolve(null);
}

export function undo(message: CardMessage): Performed {
  // A page that went on by itself would only do so again.
  const cause = message.system.request.action === "goOnWithStory" && cardAt(message.system.follows);
  if (cause && canUndo(message)) return undo(cause);
  if (canUndo(message)) return askAbout(message, "undo", `undo:${message.id}`);
  warn(t(message.system.status === "undone" ? "Refuse.CardUndone" : "Refuse.NoUndo"));
  return Promise.resolve(null);
}

/** Lets a held card's effects land on the targets that it names. */
export const confirmCard = (message: CardMessage): Performed => askAbout(message, "confirm", APPLY + message.id);

/** Lands a card that was played with no target, with the dice that it already rolled. */
export function landOn(message: CardMessage, targets: string[], options?: PerformOptions): Performed {
  const { outcome, request } = message.system;
  if (!outcome.unaimed) return Promise.resolve(null);
  const { item, options: use } = outcome.unaimed;
  return perform(
    { action: "land", actor: request.actor, item, options: { ...use, targets } },
    { ...options, key: APPLY + message.id, follows: message },
  );
}

/** Plays a stale card's request again, on the world as it is now. */
export function retry(message: CardMessage, options?: PerformOptions): Performed {
  const { request, key } = message.system;
  return hasNoRule(request)
    ? Promise.resolve(null)
    : perform(request, { ...options, key, audience: audienceOf(message) });
}
