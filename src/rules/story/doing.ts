// Playing a step that is also a button: what a press would ask for is done on the story's own card.
import type { ButtonKind, Press, Unassigned } from "../buttons/kind";
import { isDoorAlreadySo } from "../campaign/doors";
import { preparedAt } from "../campaign/prepared";
import { siteHere } from "../campaign/roads";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { Row } from "../engine/events";
import { runRule } from "../engine/requests";
import { partyOn } from "../party/place";
import { hasXPToShare } from "../party/sessions";
import { livingMembers } from "../party/time";
import { copyData } from "../schema/fields";
import { listLabel, text } from "../text";
import type { Cursor } from "./cursor";
import { destinationOf, type Destination } from "./destinations";
import { forgetEndedFight } from "./endings";
import { callForPage, storyOn } from "./memory";
import { asPart } from "./parts";
import { isSpent } from "./spent";
import type { LineResult, Utterance } from "./state";
import type { WritersStorybook } from "./storybook";
import { rollFor } from "./tries";

export interface Teller {
  context: ActionContext;
  draft: Draft;
  book: WritersStorybook;
}

/** What a step leaves the story to do. With nothing, it goes on to the next. */
export type Sequel = { result: LineResult } | { waits: "step" | "fight" } | { goesTo: Destination } | undefined;

export function narrate({ context, draft }: Teller, cursor: Cursor, { name, img, mood, words }: Utterance): void {
  cursor.carried.prompt = { name, img, words, ...(mood && { mood }) };
  context.record(partyOn(draft), { event: "narrated", ...cursor.carried.prompt });
}

/** The same press, with what it names brought in from the compendiums. */
export async function atHome(book: WritersStorybook, press: Press): Promise<Press> {
  if ("uuid" in press) return { ...press, uuid: await book.bringIn(press.uuid) };
  if (press.by !== "party") return press;
  const request = copyData(press.request);
  if ("to" in request && typeof request.to === "string") request.to = await book.bringIn(request.to);
  if (request.action !== "beginFight") return { ...press, request };
  const { encounters = [], foes = [] } = request;
  for (const [at, uuid] of encounters.entries()) encounters[at] = await book.bringIn(uuid);
  for (const foe of foes) foe.actor = await book.bringIn(foe.actor);
  return { ...press, request };
}

/** What would have been its own card's heading is told before its lines. */
export async function playRequest({ context, draft }: Teller, request: Unassigned, announces = false): Promise<void> {
  const who = draft.world.partyId;
  const at = draft.rows.length;
  const { title, remarks, prose } = await asPart(context, (part) => runRule(part, { ...request, actor: who }));
  const heading = remarks.length ? text("Row.EffectOn", { effect: title, detail: listLabel(remarks) }) : title;
  const told = [...(announces ? [heading] : []), ...prose];
  // A quest's banner goes up first, so that its announcement is read under it.
  const place = draft.rows[at]?.event === "questMoved" ? at + 1 : at;
  draft.rows.splice(place, 0, ...told.map((label): Row => ({ event: "happened", who, label })));
  if (request.action === "settleFight") context.headline(title, "party:treasure");
  forgetEndedFight(draft);
}

/** The page has dealt with any lock. A trap still springs, and is answered at once. */
export async function openAsTold(teller: Teller, to: string, by: string | undefined): Promise<void> {
  const { context, draft } = teller;
  await playRequest(teller, { action: "openChest", to, by, isUnlocked: true });
  const rolls = draft.offers.filter(({ request }) => request.action === "answer");
  draft.offers = draft.offers.filter((offer) => !rolls.includes(offer));
  for (const { request } of rolls.filter(({ group }, at) => rolls.findIndex((other) => other.group === group) === at))
    if (request.action === "answer") await rollFor(context, [request.actor], request);
}

async function playWindow(teller: Teller, cursor: Cursor, press: Press & { by: "window" }): Promise<Sequel> {
  const { draft, book } = teller;
  if (press.window === "chapter") {
    const { number } = press;
    const title = (await book.directory.chapter(number)) ?? "";
    const { chapters } = storyOn(draft);
    if (!chapters.includes(number)) {
      // One chapter may run straight on into the next one's fights, and the dead get no share.
      if (draft.world.runsItself && hasXPToShare(draft))
        await playRequest(teller, { action: "awardXP", amount: partyOn(draft).xp });
      teller.context.now({ kind: "changeStory", story: { chapters: [...chapters, number] } });
      await playRequest(teller, { action: "showTitle", heading: text("Story.ChapterNumber", { number }), title });
    }
    return { goesTo: destinationOf(book, "", await book.openChapter(number)) };
  }
  if (press.window === "chest") await openAsTold(teller, press.uuid, cursor.hero);
  else {
    const { name, img, sprite, lines, page } = preparedAt(draft, press.uuid, "npc");
    callForPage(teller.context, { page });
    for (const { words } of page.uuid ? [] : lines) narrate(teller, cursor, { name, img: sprite || img, words });
  }
  return undefined;
}

async function playForEach({ context, draft }: Teller, cursor: Cursor, request: Unassigned): Promise<void> {
  const heroes = livingMembers(draft).filter(({ id }) => !cursor.hero || id === cursor.hero);
  for (const { id: actor } of heroes) await runRule(context.part(actor), { ...request, actor });
}

export async function playPress(teller: Teller, cursor: Cursor, kind: ButtonKind, read: Press): Promise<Sequel> {
  const { draft, book } = teller;
  const press = await atHome(book, read);
  if (press.by === "story" || isSpent(draft, press)) return undefined;
  if (press.by === "window") return playWindow(teller, cursor, press);
  const { request } = press;
  if (request.action === "speak") {
    narrate(teller, cursor, request);
    return request.choices.length ? { waits: "step" } : undefined;
  }

  if (request.action === "headFor" && siteHere(draft)?.id === request.to) return undefined;
  if (request.action === "workDoor" && isDoorAlreadySo(draft, request)) return undefined;
  await (press.by === "each" ? playForEach(teller, cursor, request) : playRequest(teller, request, kind.announces));
  const isStoppedOnTheRoad = request.action === "headFor" && partyOn(draft).journey.to !== "";
  // What has been met is the GM's to play, before anyone can vote to walk on.
  if (isStoppedOnTheRoad) teller.context.now({ kind: "changeStory", story: { isHeld: book.hasGM } });
  return isStoppedOnTheRoad ? { waits: "step" } : undefined;
}
