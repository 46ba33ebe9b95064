import type { GameRoll } from "../../dice/rolls";
import { diceLanding } from "../../foundry/dice-so-nice";
import { actorAt } from "../../foundry/documents";
import type { Audience } from "../../foundry/generation";
import { escapeHtml, t, warn } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { tokenOf } from "../../foundry/tokens";
import { DATA_FORMAT } from "../../migrations/steps";
import { commitAlone } from "../commit/direct";
import { DUPLICATE } from "../commit/ledger";
import { say } from "../world/wording";
import { asCard, isSettled, type Card, type CardMessage } from "./card";

const SETTLE_MS = 10_000;

/** An action's card, or null when it was refused or cancelled. */
export type Performed = Promise<CardMessage | null>;

export interface Posting {
  id?: string;
  card: Partial<Card> & Pick<Card, "key" | "request" | "status">;
  audience: Audience;
  rolls?: GameRoll[];
  /** HTML for the card's folding description. */
  description?: string;
  /** How many milliseconds to wait for its commit before saying that it is slow. */
  patience?: number;
}

/** It shows even on a private card, and chat modules draw whoever it names, so it never names someone hidden. */
function speakerOf({ faces, request }: Posting["card"]): object {
  if (request.action === "speak") return { alias: request.name || t("Dialogue.Narrator") };
  const face = faces?.find(({ id }) => id === request.actor);
  if (!face || face.hidden) return { alias: t("Card.Unseen") };
  const actor = actorAt(request.actor);
  const token = actor && tokenOf(actor);
  return { alias: face.name, actor: actor?.id, token: token?.id, scene: token?.parent?.id };
}

export function messageData({ id, card, audience, rolls = [], description = "" }: Posting): object {
  return {
    ...(id && { _id: id }),
    type: "action",
    author: game.user.id,
    speaker: speakerOf(card),
    content: `<p>${escapeHtml(say(card.outcome?.title ?? ""))}</p>`,
    system: { ...card, description },
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    ...(rolls.length > 0 && !card.backstage && { sound: CONFIG.sounds.dice }),
    ...audience,
  };
}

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
  if (reason && reason.key !== DUPLICATE.key) warn(say(reason, faces));
  if (!isSettled(message) && game.messages.has(message.id)) warn(t("Card.StillPending"));
  return status === "refused" ? null : message;
}
