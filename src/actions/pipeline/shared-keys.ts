// Two users who press the same thing together ask under one key, and only the first of their cards is committed.
import { actionFor, type Request } from "../../rules/engine/requests";
import { fingerprint } from "../../rules/schema/values";
import { isCommitted } from "../cards/ledger";
import { currentRules } from "../records/rules-in-force";
import { isSettled, recentCards, type CardMessage } from "../cards/card";
import type { Performed } from "./posting";

/** Someone who presses this soon after another's card has arrived can't have taken it in. */
const GLANCE_MS = 1500;

const keysInFlight = new Set<string>();
const ownCards = new WeakSet<CardMessage>();

/** Names what is asked for, if that is the party's business and not one member's. */
function intentOf(request: Request): string | undefined {
  const { permission, shared, sameAs } = actionFor(currentRules(), request);
  if (sameAs) return `${sameAs}:`;
  if (!shared && permission !== "gm" && permission !== "member") return undefined;
  return `${request.action}:${fingerprint(shared ? { ...request, actor: "" } : request)}:`;
}

function isRival(card: CardMessage): boolean {
  const isFresh = isCommitted(card.system) && performance.now() - (card.arrivedAt ?? -Infinity) < GLANCE_MS;
  return !ownCards.has(card) && !keysInFlight.has(card.system.key) && (isFresh || !isSettled(card));
}

function keyFor(intent: string): string {
  const earlier = recentCards().filter(({ system }) => system.key.startsWith(intent));
  const key = earlier.findLast(isRival)?.system.key ?? intent + (earlier.findLast(isSettled)?.id ?? "");
  // A script that asks twice means it twice.
  return keysInFlight.has(key) ? key + foundry.utils.randomID() : key;
}

/** Plays a request under the key that anyone else who asks for it now will use. It gets none if it is nobody else's. */
export async function withSharedKey(request: Request, play: (key?: string) => Performed): Performed {
  const intent = intentOf(request);
  if (!intent) return play();
  const key = keyFor(intent);
  keysInFlight.add(key);
  try {
    const card = await play(key);
    if (card) ownCards.add(card);
    return card;
  } finally {
    keysInFlight.delete(key);
  }
}
