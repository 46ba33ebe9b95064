import type { Press } from "../buttons/kind";
import { isAllFound } from "../campaign/finds";
import { isHoard } from "../creatures/types";
import type { Draft } from "../engine/draft";
import { valueAt } from "../schema/values";
import { peek } from "./storybook";

/** Whether what a button asks for has been done, and can't be again. A page passes over such a step. */
export function isSpent(draft: Draft, press: Press): boolean {
  const request = "request" in press ? press.request : undefined;
  const to = "uuid" in press ? press.uuid : valueAt(request, request?.action === "beginFight" ? "encounters.0" : "to");
  const actor = peek(draft, typeof to === "string" ? to : undefined);
  if (request?.action === "findTreasure") return isAllFound(draft, request);
  if (request?.action === "reveal") return actor?.hidden === false;
  if (actor?.type !== "quest") return isHoard(actor) && actor.paid;
  if (actor.stage === "done" || actor.stage === "failed") return true;
  if (request?.action === "moveQuestStep") return actor.steps[request.step]?.stage === request.stage;
  return request?.action === "moveQuest" && actor.stage === request.stage;
}
