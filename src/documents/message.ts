import { asCard, hasNoRule, isSettled, isTold, type CardMessage } from "../actions/cards/card";
import { DUPLICATE } from "../actions/cards/ledger";
import { rowsSeen } from "../actions/cards/wording";
import type { Performed } from "../actions/pipeline/posting";
import { isHost, isReferee } from "../foundry/referee";
import { THROWAWAY } from "../foundry/system";

const isForPlayers = ({ system }: CardMessage): boolean =>
  system.request.action === "chooseInStory" || rowsSeen(system).some(({ event }) => event !== "staged");

export class GameMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  declare arrivedAt?: number;

  /** Requests that only serve the commit stay out of the log. */
  get isQuiet(): boolean {
    const card = asCard(this);
    if (!card) return false;
    const { request, reason } = card.system;
    // Foundry would show others a placeholder for each of the install check's rolls.
    if (request.actor.includes(THROWAWAY) && !this.isAuthor) return true;
    const isInAudience = this.isAuthor || card.whisper.includes(game.user.id);
    if (card.system.backstage && !isInAudience) return true;
    // A host would learn of wanderers before the players.
    if (isHost() && request.action === "encounter") return true;
    // The clock's card shows only what this user may see happen, which may be nothing.
    if (["advance", "passTime", "springAmbush", "tidy"].includes(request.action)) return !rowsSeen(card.system).length;
    // A page's card has nothing to show until it is played, and a player's mark never has.
    if (isTold(request)) return !card.system.outcome.title || (!isReferee() && !isForPlayers(card));
    return hasNoRule(request) || request.action === "stack" || reason?.key === DUPLICATE.key;
  }

  override get visible(): boolean {
    // Foundry is sure to redraw only a card that it has drawn, so one that is yet to be played is there but hidden.
    const card = asCard(this);
    const isAwaited = card !== undefined && isTold(card.system.request) && !isSettled(card);
    return (isAwaited || !this.isQuiet) && super.visible;
  }

  /** Whether this user may see what happened. Foundry shows a blind card without rolls to its author; we don't. */
  get isRevealed(): boolean {
    return this.isContentVisible && (!this.blind || isReferee());
  }

  async undo(): Performed {
    const card = asCard(this);
    return card ? (await import("../actions/pipeline/follow-ups")).undo(card) : null;
  }
}
