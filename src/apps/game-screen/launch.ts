// Whether a card is worth opening the game screen for. The screen itself loads only once one is.
import { isTold, type CardMessage } from "../../actions/cards/card";
import { sceneDelved } from "../../actions/records/living-scenes";
import { isStoryUnderWay } from "../../actions/records/party";
import { rulesLoaded } from "../../actions/records/rules-in-force";
import { journalPageAt } from "../../actions/story/pages";
import { isReferee } from "../../foundry/referee";
import { hasGameScreen, SYSTEM_ID } from "../../foundry/system";
import type { EventName } from "../../rules/engine/events";
import { isPartyOnMap } from "../show/backdrop";
import { openScreens } from "../show/frame";
import { windows } from "../windows";

const PAGE_EVENTS: EventName[] = ["narrated", "shopOpened", "finale", "staged", "titled", "pictured"];
const OUTINGS = ["travel", "headFor", "setOut", "placeAt"];

/** A page's words and pictures are shown even to someone who keeps the screen small. */
export const isFromPage = ({ system: { request, rows } }: CardMessage): boolean =>
  !OUTINGS.includes(request.action) && (isTold(request) || rows.some(({ event }) => PAGE_EVENTS.includes(event)));

export const isOuting = ({ system }: CardMessage): boolean => OUTINGS.includes(system.request.action);

export const prefersSmall = (): boolean => !hasGameScreen() || game.settings.get(SYSTEM_ID, "smallScreen");

/** The party has come onto a planned map, or is found on one as the game loads. */
const beginsDelving = (card: CardMessage | undefined): boolean =>
  sceneDelved() !== undefined &&
  (card?.system.differences.some((one) => "path" in one && one.path === "system.delving") ?? true);

function openRoomForGM({ system }: CardMessage): void {
  const opened =
    isReferee() && system.status === "done" ? system.rows.findLast((row) => row.event === "pageOpened") : undefined;
  if (opened) void import("../campaign/pages").then(({ openJournalAt }) => openJournalAt(journalPageAt(opened.page)));
}

export async function considerOpening(card?: CardMessage): Promise<unknown> {
  if (card) openRoomForGM(card);
  const action = card?.system.status === "done" ? card.system.request.action : undefined;
  if (card && action === "speak" && !openScreens.game?.reads(card)) return windows.dialogue(card);
  const isEvening = card ? action === "startSession" : !isStoryUnderWay();
  if (!card || isEvening) await rulesLoaded();
  const isOutAndAbout = isEvening ? !isPartyOnMap() : card && action && isOuting(card);
  const invites = !prefersSmall() && (beginsDelving(card) || isOutAndAbout);
  const isForPage = card ? isFromPage(card) : isStoryUnderWay();
  if (!openScreens.game && !invites && !isForPage) return undefined;
  return (await import("./open")).showOnScreen(card, Boolean(invites));
}
