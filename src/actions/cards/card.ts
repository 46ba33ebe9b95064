import { actorAt, flagOf } from "../../foundry/documents";
import { isHost, isReferee } from "../../foundry/referee";
import type { Difference } from "../../rules/engine/differences";
import type { Row } from "../../rules/engine/events";
import type { Offer } from "../../rules/engine/offers";
import type { Request } from "../../rules/engine/requests";
import type { Appearance, Outcome } from "../../rules/engine/resolve";
import type { Text } from "../../rules/text";
import { isCommitted } from "./ledger";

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
  faces: Appearance[];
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
  /** It was committed or undone with no GM online, so the chronicle has yet to be told. */
  isUnchronicled: boolean;
  /** It was played from the battle screen, so the turn passes if it left nothing to do. */
  endsTurn: boolean;
}

/** When in a fight something was done. `combat` is blank outside one. */
export interface Moment {
  combat: string;
  round: number;
  turn: number;
  /** The id of the combatant whose turn it was. Unlike `turn`, it doesn't move when someone comes or goes. */
  combatant?: string;
}

/** A request about another card. It has no rule of its own and is never shown. */
export interface CardRequest {
  action: "undo" | "confirm";
  actor: string;
}

/** Asks the writer to bring actors or a chapter in from the compendiums. It too has no rule and is never shown. */
export interface ImportRequest {
  action: "import";
  actor: string;
  actors?: string[];
  chapter?: number;
  /** A chapter from an earlier edition is brought up to this one. */
  updates?: boolean;
}

export interface Card extends CardState {
  /** Names the intent. Of the cards with one key, only the first is committed. */
  key: string;
  /** The id of the card that this one answers. */
  follows: string;
  request: Request | CardRequest | ImportRequest;
  outcome: Outcome;
  at: Moment | null;
  /** On the passing of a turn: how it moved the fight's clock, for when the action that ended the turn is undone. */
  rewind: Difference[];
  force: boolean;
  /** Its effects wait for the GM. */
  held: boolean;
  /** It is about things that only its audience knows of, so nobody else sees even that there is a card. */
  backstage: boolean;
}

/** A chat message of type "action". It is spelled out because narrowing the typings' own message is very slow. */
export interface CardMessage {
  id: string;
  type: "action";
  system: Card & { description: string };
  author: User.Implementation | null;
  isAuthor: boolean;
  isRevealed: boolean;
  /** When it reached this tab, by `performance.now()`. One that was there already has none. */
  arrivedAt?: number;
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

export const hasNoRule = (request: Card["request"]): request is CardRequest | ImportRequest =>
  ["undo", "confirm", "import"].includes(request.action);

/** The writer resolves these itself, since only it may read what lies ahead in a page, or count the players' marks. */
export const isTold = ({ action }: Card["request"]): boolean =>
  [
    "playPage",
    "playItemPage",
    "talkTo",
    "chooseInStory",
    "commandInStory",
    "skipInStory",
    "goOnWithStory",
    "forgetOnce",
    "setOut",
    "walkIn",
  ].includes(action);

export const mayBringFoes = (request: Card["request"]): boolean => request.action === "beginFight" || isTold(request);

export function canUndo({ system }: CardMessage): boolean {
  const { differences, spent, offers, request } = system;
  const isSpoken =
    ["speak", "readAloud", "reply", "showTitle", "showEnding"].includes(request.action) || isTold(request);
  const didSomething = differences.length > 0 || spent.length > 0 || offers.length > 0 || isSpoken;
  return didSomething && isCommitted(system) && !system.outcome.final && !hasNoRule(request);
}

export function mayUndo(user: User.Implementation, { author, blind, system }: CardMessage): boolean {
  // The host's tab is the author of whatever happens by itself, too.
  const isOwnDeed =
    author?.id === user.id &&
    !(isHost(user) && (isRaised(system.request) || ["auto", "speak"].includes(system.request.action)));
  return isReferee(user) || (isOwnDeed && !blind && !system.outcome.fateful);
}

export const fightKey = ({ id }: CardMessage): string => `fight:${id}`;

/** Whether the monsters that a card turned up have been brought to a fight. Under data format 3 a flag said so. */
export const wasFought = (card: CardMessage): boolean =>
  card.system.spent.includes(fightKey(card)) || flagOf(card, "fight") !== undefined;

/** The writer raises these by itself. */
export const isRaised = ({ action }: Card["request"]): boolean =>
  ["advance", "passTime", "springAmbush", "sideMorale", "changePhase", "victory", "tidy", "goOnWithStory"].includes(
    action,
  );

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
