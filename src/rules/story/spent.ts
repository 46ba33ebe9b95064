import { isSameButton, placeAmong, type ButtonPlace } from "../buttons/identity";
import type { Press } from "../buttons/kind";
import { isAllFound } from "../campaign/finds";
import { isHoard } from "../creatures/types";
import { idIn } from "../engine/board";
import type { Draft } from "../engine/draft";
import { partyOn } from "../party/place";
import { ifReadable } from "../refusal";
import { valueAt } from "../schema/values";
import { destinationOf } from "./destinations";
import { allLinesIn, CONDITION_STEPS, linesOfScript } from "./lines";
import type { PageStep, ScriptLine } from "./script";
import { hashOf } from "./sketches";
import { peek, type StoryPage, type StorySetting } from "./storybook";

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

/** Where one of a page's treasure buttons stands. Two with the same words are told apart by the lines that they are on. */
export function treasurePlaceOn({ uuid, script }: StoryPage, index: number): ButtonPlace {
  const written = script.buttons.get("treasure") ?? [];
  const settings = written.map(() => "");
  for (const line of [...linesOfScript(script), ...script.notes]) {
    const around = [line.section.heading, line.parent?.words ?? "", line.words].join(" ");
    for (const step of line.steps) if (step.kind === "treasure") settings[step.index] = hashOf(around);
  }
  return { ...placeAmong(idIn(uuid), written, index), settings };
}

/** Whether all that a choice would buy is treasure that has been taken. Going round to the same menu is no gain. */
export function buysNothing({ draft, book }: StorySetting, page: StoryPage, line: ScriptLine): boolean {
  const steps = allLinesIn([line]).flatMap((one) => one.steps);
  const treasures = steps.filter(({ kind }) => kind === "treasure");
  const isGain = ({ kind, written }: PageStep): boolean =>
    kind === "go"
      ? ifReadable(() => destinationOf(book, page.uuid, written).section) !== line.section
      : ![...CONDITION_STEPS, "pay", "treasure", "say", "narration", "end"].includes(kind);
  const isTaken = ({ index }: PageStep): boolean =>
    partyOn(draft).finds.some((paid) => !paid.owed && isSameButton(paid, treasurePlaceOn(page, index)));
  return treasures.length > 0 && !steps.some(isGain) && treasures.every(isTaken);
}
