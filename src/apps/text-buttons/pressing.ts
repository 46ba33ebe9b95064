// Pressing a journal's button.
import { inWorldWhole } from "../../actions/campaign/import-requests";
import { talkWith } from "../../actions/campaign/story";
import { say } from "../../actions/cards/wording";
import { chapterNumbered } from "../../actions/library/adventure";
import { actorBehind } from "../../actions/library/imports";
import { forParty } from "../../actions/pipeline/party-actions";
import { openSheet } from "../../foundry/documents";
import { gmsOnly } from "../../foundry/generation";
import { warn } from "../../foundry/i18n";
import { placeAmong, type ButtonPlace } from "../../rules/buttons/identity";
import type { Press } from "../../rules/buttons/kind";
import { valueAt } from "../../rules/schema/values";
import { openChapter } from "../campaign/chapters";
import { openFor } from "../campaign/chests";
import { playFoes } from "../campaign/fights";
import { readButton } from "../campaign/reading-buttons";
import { askOfEach } from "../campaign/roll-requests";
import { chooseLine } from "../campaign/speech";
import { FROM_WINDOW } from "../shared/kit/act";

/** A sheet may show one text on two of its tabs, so a button is counted only among those on its own. */
function placeOfButton(button: HTMLElement): ButtonPlace {
  const { kind, page } = button.dataset;
  const message = button.closest<HTMLElement>("[data-message-id]");
  const text = button.closest(".jrpg [data-application-part]") ?? message ?? button.closest(".application");
  const ofItsKind = [...(text?.querySelectorAll<HTMLElement>(".jrpg-text-button") ?? [button])].filter(
    ({ dataset }) => dataset.page === page && dataset.kind === kind,
  );
  const written = ofItsKind.map(({ dataset }) => dataset.written ?? "");
  return placeAmong(page || (message?.dataset.messageId ?? ""), written, ofItsKind.indexOf(button));
}

async function askForParty({ request, isPrivate }: Press & { by: "party" }, isShifted: boolean): Promise<unknown> {
  if (request.action === "beginFight") return playFoes({ ...request, waits: isShifted });
  if (request.action === "payHoard" && isShifted) return openSheet(await actorBehind(request.to));
  const to = valueAt(request, "to");
  return forParty(
    { ...request, ...(typeof to === "string" && ({ to: await inWorldWhole(to) } as object)) },
    { ...FROM_WINDOW, ...(isPrivate && { audience: gmsOnly() }) },
  );
}

const hasOwnPage = (npc: Actor.Implementation): boolean => npc.isOfType("npc") && npc.system.page.uuid !== "";

async function openWindow(press: Press & { by: "window" }, isShifted: boolean): Promise<unknown> {
  if (press.window === "chapter") return openChapter(await chapterNumbered(press.number));
  const actor = await actorBehind(press.uuid);
  if (press.window === "lines") return actor && (hasOwnPage(actor) ? talkWith(actor.uuid) : chooseLine(actor));
  // As when the page plays itself, its words have dealt with any lock.
  return actor && (isShifted ? openSheet(actor) : openFor(actor, { ignoresLock: true }));
}

export async function pressTextButton(button: HTMLElement, isShifted: boolean): Promise<unknown> {
  const { kind = "", written = "", uuid = "" } = button.dataset;
  const site = { ...placeOfButton(button), uuid, label: button.dataset.label ?? "" };
  const reading = await readButton(kind, written, site);
  if ("problem" in reading) {
    warn(reading.problem);
    return null;
  }
  const { press, label } = reading;
  if (press.by === "each") return askOfEach(press.request, say(label), press.isForAll);
  if (press.by === "story") return (await import("./steering")).pressSteering(kind, written, site);
  return press.by === "party" ? askForParty(press, isShifted) : openWindow(press, isShifted);
}
