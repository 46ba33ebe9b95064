import { diceLanding } from "../../foundry/dice-so-nice";
import { t, warn } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { DATA_FORMAT } from "../../migrations/steps";
import { asCard, isSettled, type CardMessage } from "../cards/card";
import { messageData, type Posting } from "../cards/composing";
import { DUPLICATE } from "../cards/ledger";
import { say } from "../cards/wording";
import { commitAlone } from "../commit/direct";

const SETTLE_MS = 10_000;

/** An action's card, or null when it was refused or cancelled. */
export type Performed = Promise<CardMessage | null>;

function settling(message: CardMessage, patience = SETTLE_MS): Promise<void> {
  return new Promise((done) => {
    const stop = (): void => {
      clearTimeout(timer);
      for (const [name, id] of hooks) Hooks.off(name, id);
      done();
    };
    const timer = setTimeout(stop, patience);
    const check = (): void => {
      if (isSettled(message) || !game.messages.has(message.id)) stop();
    };
    const hooks = (["updateChatMessage", "deleteChatMessage"] as const).map(
      (name) => [name, Hooks.on(name, check)] as const,
    );
    check();
  });
}

/** Posts a card and waits for its commit. */
export async function post(posting: Posting): Performed {
  const format = game.settings.get(SYSTEM_ID, "dataFormat");
  if (format > DATA_FORMAT) {
    warn(t("Migration.Newer", { stored: format, known: DATA_FORMAT }));
    return null;
  }
  const alone = posting.card.status === "pending" && !game.users.activeGM;
  const card = { ...posting.card, ...(alone && { status: "direct" as const }) };
  const message = asCard(await ChatMessage.implementation.create(messageData({ ...posting, card })));
  if (!message) return null;
  if (alone) await diceLanding(message);
  await (alone ? commitAlone(message) : settling(message, posting.patience));
  const { status, reason, faces } = message.system;
  // The writer has been told what is wrong with a page, in more words.
  const isKnownAlready = reason?.key === DUPLICATE.key || (reason?.key === "Story.Stuck" && game.user.isActiveGM);
  if (reason && !isKnownAlready) warn(say(reason, faces));
  if (!isSettled(message) && game.messages.has(message.id)) warn(t("Card.StillPending"));
  return status === "refused" ? null : message;
}
