import { FoundryDice } from "../../dice/foundry-dice";
import { PUBLIC, type Audience } from "../../foundry/generation";
import { warn } from "../../foundry/i18n";
import type { Difference } from "../../rules/engine/differences";
import type { Request } from "../../rules/engine/requests";
import { resolve } from "../../rules/engine/resolve";
import type { Plan } from "../commit/plan";
import { settleSteps } from "../commit/planning";
import { cardFor } from "../resolving";
import { messageData } from "../posting";
import { rulesLoaded } from "../rules-in-force";
import { say } from "../wording";
import { worldAround } from "../world";

/**
 * The plan for something that the writer raises by itself. Its card, if it has anything to say, is made in the same
 * plan. `bookkeeping` records that it has happened, and is not undone with the card.
 */
export async function planEvent(
  request: Request,
  bookkeeping: Difference[],
  audience: Audience = PUBLIC,
): Promise<Plan> {
  await rulesLoaded();
  const id = foundry.utils.randomID();
  const dice = new FoundryDice(false);
  const resolved = await resolve(worldAround(request), request, dice, id, true);
  if ("refused" in resolved) {
    warn(say(resolved.refused));
    return { id, differences: bookkeeping, marks: [] };
  }
  const card = cardFor(request, resolved, {});
  const settled = await settleSteps(card, resolved.outcome.steps);
  const differences = [...settled.differences, ...bookkeeping];
  if (settled.rows.length) {
    const data = messageData({
      card: { ...card, ...settled, status: "done", committedAt: Date.now() },
      audience,
      rolls: dice.finish(),
    });
    differences.push({ op: "create", parent: "", type: "ChatMessage", id, data: { ...data } });
  }
  return { id, differences, marks: [] };
}
