import { FoundryDice } from "../../dice/foundry-dice";
import { PUBLIC, type Audience } from "../../foundry/generation";
import { warn } from "../../foundry/i18n";
import type { Difference } from "../../rules/engine/differences";
import type { Draft } from "../../rules/engine/draft";
import type { Request } from "../../rules/engine/requests";
import { resolve } from "../../rules/engine/resolve";
import type { CardMessage } from "../cards/card";
import { cardFor, messageData } from "../cards/composing";
import { say } from "../cards/wording";
import { rulesLoaded } from "../records/rules-in-force";
import { worldAround } from "../world/drafts";
import { momentOf } from "../world/moments";
import { chronicling } from "./chronicling";
import type { Plan } from "./plan";
import { committedNow, settleSteps } from "./planning";

export interface EventOptions {
  /** Records that it has happened, and is not undone with its card. */
  bookkeeping?: (draft: Draft) => Difference[];
  audience?: Audience;
  /** The card that brought it about, and with which it is undone. */
  cause?: CardMessage;
  /** The same, for a card that is being committed in this plan. */
  follows?: string;
}

/** The plan for something that the writer raises by itself. Its card, if it needs one, is made in the same plan. */
export async function resolveEvent(
  request: Request,
  { bookkeeping, audience = PUBLIC, cause, follows = cause?.id }: EventOptions = {},
): Promise<Plan> {
  await rulesLoaded();
  const id = foundry.utils.randomID();
  const dice = new FoundryDice(false);
  const at = momentOf(request);
  const resolved = await resolve(worldAround(request), request, dice, id, true);
  if ("refused" in resolved) {
    warn(say(resolved.refused));
    return { id, differences: [], marks: [] };
  }

  const rolls = dice.finish();
  const card = cardFor(request, resolved, { at, rolls });
  const settled = await settleSteps(card, resolved.outcome.steps);
  const own = bookkeeping?.(settled.draft) ?? [];
  // Of two records of the claims, the later one is written.
  const differences = [...settled.state.differences, ...settled.bookkeeping, ...own];
  differences.push(...chronicling(id, { ...card, ...settled.state, follows: "" }, !audience.whisper.length));
  const endsTurn = cause !== undefined && request.action === "advance";
  const hasNews = settled.state.rows.length > 0 || rolls.length > 0 || card.outcome.prose !== undefined;
  // With nothing to say it still needs a card, if Undo is to take it back with its cause.
  if (hasNews || endsTurn || (follows && settled.state.differences.length)) {
    const system = {
      ...card,
      ...settled.state,
      ...committedNow(),
      outcome: { ...card.outcome, steps: [] },
      request: request.action === "advance" ? { ...request, order: [], mark: { round: 0, started: [] } } : request,
      follows: follows ?? "",
      rewind: endsTurn ? own : [],
      status: "done" as const,
    };
    differences.push({
      op: "create",
      parent: "",
      type: "ChatMessage",
      id,
      data: { ...messageData({ card: system, audience, rolls }) },
    });
  }
  return { id, differences, marks: endsTurn ? [{ card: cause.id, state: { endsTurn: false } }] : [] };
}
