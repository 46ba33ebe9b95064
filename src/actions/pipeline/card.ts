import { actorAt, flagOf } from "../../foundry/documents";
import type { Difference } from "../../rules/engine/differences";
import type { Row } from "../../rules/engine/draft";
import type { Offer } from "../../rules/engine/offers";
import type { Request } from "../../rules/engine/requests";
import type { Face, Outcome } from "../../rules/engine/resolve";
import type { Text } from "../../rules/text";
import { isCommitted } from "../commit/ledger";

/**
 * pending: in the writer's queue. direct: being written by its author, as no GM is online.
 * waiting: paid for, until someone presses Apply. failed: a write was turned down part way.
 */
export const STATUSES = ["pending", "direct", "waiting", "done", "undone", "refused", "failed"] as const;

/** What the commit writes on a card. */
export interface CardState {
  status: (typeof STATUSES)[number];
  reason: Text | null;
  rows: Row[];
  faces: Face[];
  differences: Difference[];
  offers: Offer[];
  /** The keys of the cards that have used its single-use buttons. */
  spent: string[];
  committedAt: number;
  /** How many town turns had passed, and which magic rules were in force. Undo depends on both. */
  week: number;
  magic: string;
  /** With no GM online, its plan is kept here while it is being written. */
  journal: string;
  /** It was played from the battle screen, so the turn passes if it left nothing to do. */
  endsTurn: boolean;
}

/** When in a fight something was done. `combat` is blank outside one. */
export interface Moment {
  combat: string;
  round: number;
  turn: number;
}

/** A request about another card. It has no rule of its own and is never shown. */
export interface CardRequest {
  action: "undo" | "confirm";
  actor: string;
}

export interface Card extends CardState {
  /** Names the intent. Of the cards with one key, only the first is committed. */
  key: string;
  /** The id of the card that this one answers. */
  follows: string;
  request: Request | CardRequest;
  outcome: Outcome;
  at: Moment | null;
  /** On the passing of a turn: how it moved the fight's clock, for when the action that ended the turn is undone. */
  rewind: Difference[];
  force: boolean;
  /** Its effects wait for the GM. */
  held: boolean;
}

/** A chat message of type "action". It is spelled out because narrowing the typings' own message is very slow. */
export interface CardMessage {
  id: string;
  type: "action";
  system: Card & { description: string };
  author: User.Implementation | null;
  isAuthor: boolean;
  isRevealed: boolean;
  visible: boolean;
  flags: object;
  whisper: string[];
  blind: boolean;
  timestamp: number;
  rolls: Roll[];
  update(changes: object, options?: object): Promise<unknown>;
}

export const asCard = (message: { type: string } | undefined): CardMessage | undefined =>
  message?.type === "action" ? (message as CardMessage) : undefined;

export const isAboutCard = (request: Card["request"]): request is CardRequest =>
  request.action === "undo" || request.action === "confirm";

export function canUndo({ system }: CardMessage): boolean {
  const changed = system.differences.length > 0 || system.spent.length > 0 || system.request.action === "reply";
  return changed && isCommitted(system) && !system.outcome.final && !isAboutCard(system.request);
}

export const mayUndo = (user: User.Implementation, { author, blind }: CardMessage): boolean =>
  user.isGM || (author?.id === user.id && !blind);

/** The combat that an encounter's monsters have been added to, if they have. */
export const fightOf = (message: CardMessage): string => (flagOf(message, "fight") as string | undefined) ?? "";

/** The writer raises these by itself. */
export const isRaised = ({ action }: Card["request"]): boolean =>
  ["advance", "passTime", "sideMorale", "changePhase", "victory", "tidy"].includes(action);

/** The item that a request uses, or else its actor. */
export function documentUsedIn(request: Card["request"]): Actor.Implementation | Item.Implementation | undefined {
  const actor = actorAt(request.actor);
  return (request.action === "use" && actor?.items.get(request.item)) || actor;
}

export const cardAt = (id: string): CardMessage | undefined => asCard(game.messages.get(id));

const cardsAmong = (messages: { type: string }[]): CardMessage[] =>
  messages.filter((message): message is CardMessage => message.type === "action");

export const allCards = (): CardMessage[] => cardsAmong(game.messages.contents);

/** How many of the latest messages can still bear on what is happening now. */
const RECENT = 30;

export const recentCards = (): CardMessage[] => cardsAmong(game.messages.contents.slice(-RECENT));

export const isSettled = ({ system }: CardMessage): boolean =>
  system.status !== "pending" && system.status !== "direct";
