// The ways in which the story is moved. The writer resolves each of these itself, since only it reads what lies ahead.
import { preparedAt } from "../campaign/prepared";
import { siteHere } from "../campaign/roads";
import { testLabel } from "../campaign/roll-requests";
import { spendAction } from "../combat/commands";
import { takeFootfall, type Footfall } from "../delving/arriving";
import { doOnMap } from "../delving/deeds";
import type { ActionContext } from "../engine/context";
import { itemOn } from "../items/inventory";
import { isGoods } from "../items/types";
import { partyOn } from "../party/place";
import { requireMember } from "../party/treasure";
import { doDuty } from "../referee/duties";
import { Refusal, refuse } from "../refusal";
import type { Link } from "../schema/fields";
import { valueAt } from "../schema/values";
import { text } from "../text";
import { cursorFor } from "./bookmarks";
import { Cursor } from "./cursor";
import { atHome, playRequest, type Teller } from "./doing";
import { mayInterrupt, storyDue, type StoryDue } from "./due";
import { forgetEndedFight, isFightOver } from "./endings";
import { fightBookmarkIn } from "./fighting";
import { ROLL_STEPS, stepIn } from "./lines";
import { leaveScene, storyOn } from "./memory";
import { commandsAt, menuNow, type MenuChoice } from "./menus";
import { linesPlayedOnce, markOnce } from "./once";
import { StoryPlayer } from "./player";
import { readStep } from "./reading-steps";
import { standingNow } from "./retreat";
import { isSpent } from "./spent";
import { playStep, rollAs } from "./steps";
import type { StorySetting } from "./storybook";

async function telling(context: ActionContext, play: (player: StoryPlayer) => Promise<void> | void): Promise<void> {
  const { draft } = context;
  const player = new StoryPlayer({ context, draft, book: draft.world.storybook ?? refuse("Refuse.NoGM") });
  const { combat } = draft;
  const { picture, cast } = player.story.stage;
  context.headline(text("Story.Title"), "story:book");
  Object.assign(context, { isFateful: true, usedChance: true, isFind: true });
  if (picture || cast.length) context.record(partyOn(draft), { event: "staged", picture, cast });

  const overBefore = isFightOver(draft, combat?.id) ? combat?.id : undefined;
  forgetEndedFight(draft);
  await play(player);
  // Getting the fallen back on their feet must not start the same fight again.
  const ended = player.endedCombat ?? overBefore;
  if (ended && draft.combats.find(ended) && !isFightOver(draft, ended))
    context.now({ kind: "endFight", combat: ended });
  // A town's doors and people come back into view once its page is over.
  const { bookmarks, stage } = player.story;
  const hidesTown = siteHere(draft)?.type === "town" && (stage.picture !== "" || stage.cast.length > 0);
  if (hidesTown && !bookmarks.length) context.now({ kind: "changeStage", picture: "", exits: "" });
  player.change({ stop: player.story.bookmarks.length || partyOn(draft).delving ? context.token : "" });
  // Whoever fell in a fight that the page then ended still owes their spoils.
  draft.combat = combat;
}

/** What is left of the last story's stage is cleared away, unless this one only interrupts it. */
function clearStageIfIdle({ story, teller }: StoryPlayer): void {
  if (!story.bookmarks.length) leaveScene(teller.draft);
}

function openPage(player: StoryPlayer, uuid: string, section = 0): Promise<Cursor> {
  const page = player.teller.book.page(uuid) ?? refuse("Story.PageGone");
  return player.open({ page, section: page.script.sections[section] ?? refuse("Story.PageGone") });
}

/** The GM plays a page, or jumps to it. In the middle of the story's own fight, the fight goes on. */
export const playPage = (context: ActionContext, order: { page: string; section?: number }): Promise<void> =>
  telling(context, async (player) => {
    const fighting = fightBookmarkIn(player.story);
    clearStageIfIdle(player);
    player.change({ bookmarks: fighting ? [fighting] : [], ended: false, isHeld: false, cues: [], merchant: "" });
    await player.run(await openPage(player, order.page, order.section));
  });

/** Plays a page that a player has asked for. Any menu that was up comes back when it ends. */
const interrupt = (context: ActionContext, { uuid }: Link): Promise<void> =>
  telling(context, async (player) => {
    const { draft, book } = player.teller;
    const { bookmarks } = player.story;
    if (!uuid) refuse("Story.NothingHappens");
    clearStageIfIdle(player);
    if (draft.combat) refuse("Refuse.InCombat");
    if (player.story.isHeld) refuse("Story.Held");
    if (!mayInterrupt(player.story)) refuse("Story.Busy");
    if (bookmarks.some(({ page }) => page === book.page(uuid)?.uuid)) refuse("Story.UnderWay");
    await player.run(await openPage(player, uuid));
  });

export const talkTo = (context: ActionContext, { to }: { to: string }): Promise<void> =>
  interrupt(context, preparedAt(context.draft, to, "npc").page);

export function playItemPage(
  context: ActionContext,
  { holder, item }: { holder: string; item: string },
): Promise<void> {
  const { draft } = context;
  const carrier = draft.actor(holder);
  const goods = itemOn(carrier, item, isGoods);
  if (holder !== draft.world.partyId) requireMember(context.part(holder));
  if (goods.quantity < 1) refuse("Refuse.NoneLeft", { item: goods.name });
  return interrupt(context, goods.page);
}

export interface ChoiceOrder {
  /** The menu, and the choice on it. */
  stop: string;
  key: string;
  /** A host's click is one player's mark, though their macro's is a GM's order. */
  isVote?: boolean;
}

/** Refuses a choice that isn't there to be taken. One from a menu that has been answered is refused without a word. */
export function choiceAsked(setting: StorySetting, { stop, key }: ChoiceOrder): MenuChoice {
  if (stop !== storyOn(setting.draft).stop) refuse("Refuse.Duplicate");
  const choice = menuNow(setting).choices.find((other) => other.key === key) ?? refuse("Story.ChoiceGone");
  if (choice.obstacle) throw new Refusal(choice.obstacle);
  return choice;
}

async function take(player: StoryPlayer, cursor: Cursor, { label, pick }: MenuChoice): Promise<void> {
  const { teller } = player;
  const { step, carried } = cursor;
  const { name: speaker = "", words: question = "" } = carried.prompt ?? {};
  if (speaker && typeof label === "string")
    teller.context.record(partyOn(teller.draft), { event: "answered", speaker, question, answer: label });
  if (pick.does === "line") {
    carried.lastMenu = standingNow(teller.draft, cursor);
    if (stepIn(pick.line, "once")) markOnce(teller.context, cursor.page, pick.line);
    cursor.moveTo(pick.line, true);
  }
  const next = await player.at(cursor, async () => {
    if (pick.does === "roll") return player.follow(cursor, await rollAs(teller, pick.hero, pick.challenge));
    if (pick.does === "step" && step) return player.follow(cursor, await playStep(teller, cursor, step, true));
    return pick.does === "reply" ? player.follow(cursor, undefined) : cursor;
  });
  await player.run(next);
}

export async function chooseInStory(context: ActionContext, order: ChoiceOrder): Promise<void> {
  const { draft } = context;
  const choice = choiceAsked({ draft, book: draft.world.storybook ?? refuse("Refuse.NoGM") }, order);
  await telling(context, async (player) => {
    const { pick } = choice;
    const { does } = pick;
    const label = pick.does === "roll" ? testLabel(pick.challenge.test) : choice.label;
    context.headline(label, "story:book");
    if (does === "handOver") player.change({ isHeld: true });
    else if (does === "takeBack") {
      player.change({ isHeld: false });
      await player.run();
    } else if (pick.does === "explore") {
      context.headline(choice.label, "type:place");
      await doOnMap(player.teller, pick.deed);
      await player.run();
    } else {
      player.change({ merchant: "" });
      await take(player, cursorFor(player.teller.book, player.lift()) ?? refuse("Story.ChoiceGone"), choice);
    }
    if (context.title !== label) context.record(partyOn(draft), { event: "chose", label });
  });
}

/** A room's page takes the place of whatever was being played. */
export const walkIn = (context: ActionContext, footfall: Footfall): Promise<void> =>
  telling(context, async (player) => {
    context.headline(text("Explore.WalksOn"), "type:place");
    takeFootfall(context, footfall);
    const isLeavingItsPage = footfall.square !== undefined || player.story.cues.length > 0;
    if (isLeavingItsPage) player.change({ bookmarks: [], isHeld: false });
    await player.run();
  });

/** One of a fight's extra commands. It takes the hero's action, and they make its roll. */
export const commandInStory = (context: ActionContext, { key }: { key: string }): Promise<void> =>
  telling(context, async (player) => {
    const { teller } = player;
    const bookmark = player.story.bookmarks.at(-1);
    const fighting = bookmark?.waits === "fight" ? cursorFor(teller.book, bookmark) : undefined;
    const command = fighting && commandsAt(teller, fighting).find((other) => other.key === key);
    if (!fighting || command?.pick.does !== "line" || !teller.draft.combat) refuse("Story.ChoiceGone");
    if (command.obstacle) throw new Refusal(command.obstacle);
    const { id: commander } = context.creature;
    requireMember(context);
    context.now({ kind: "spend", who: commander, use: "action", per: "round", once: true });
    spendAction(context);
    context.headline(command.label, "story:book");
    const cursor = new Cursor(fighting.page, fighting.section, { commander });
    cursor.moveTo(command.pick.line, true);
    await player.run(cursor);
  });

/** Does whatever has come due. */
export const goOnWithStory = (context: ActionContext, _order: { due?: StoryDue }): Promise<void> =>
  telling(context, async (player) => {
    const due = storyDue(player.teller) ?? refuse("Refuse.Duplicate");
    const { cues } = player.story;
    if (due === "duty") return doDuty(player.teller);
    if (due !== "cue") return player.run();
    if (cues.some(({ isArrival }) => isArrival)) player.change({ bookmarks: [] });
    clearStageIfIdle(player);
    await player.run(await player.takeCue());
  });

/** Settles the fight that a cursor is about to start, if it is a saved encounter. */
async function settleUnfought(teller: Teller, { page, step }: Cursor): Promise<void> {
  const press = step && (await atHome(teller.book, (await readStep(teller, page, step)).press));
  const to = valueAt(press, "request.encounters.0");
  if (press && typeof to === "string" && !isSpent(teller.draft, press))
    await playRequest(teller, { action: "settleFight", to, label: "" }, true);
}

/** The GM goes on as if a roll had passed or a fight had been won, or as if a menu weren't there. */
export const skipInStory = (context: ActionContext): Promise<void> =>
  telling(context, async (player) => {
    const { teller } = player;
    player.change({ isHeld: false });
    if (player.story.bookmarks.at(-1)?.waits === "fight") {
      await playRequest(teller, { action: "settleFight", label: "" }, true);
      return player.run();
    }
    const bookmark = player.lift() ?? refuse("Story.NotPlaying");
    const cursor = cursorFor(teller.book, bookmark);
    const kind = cursor?.step?.kind ?? "";
    if (bookmark.waits === "choice") cursor?.leave(false);
    else if (cursor && kind === "fight") {
      await settleUnfought(teller, cursor);
      cursor.resolve({ outcome: "won" });
    } else cursor?.resolve(ROLL_STEPS.includes(kind) ? { outcome: "pass" } : undefined);
    await player.run(cursor);
  });

export function stopStory(context: ActionContext): void {
  const story = { bookmarks: [], cues: [], stop: "", isHeld: false, merchant: "" };
  context.headline(text("Story.Stopped"), "story:book");
  context.now({ kind: "changeStory", story });
  context.now({ kind: "changeStage", picture: "", music: "", exits: "" });
}

/** The GM has a `once` line played again. */
export function forgetOnce(context: ActionContext, { page: uuid, line: number }: { page: string; line: number }): void {
  const page = context.draft.world.storybook?.page(uuid) ?? refuse("Story.PageGone");
  const line = linesPlayedOnce(storyOn(context.draft), page).find((played) => played.number === number);
  context.headline(text("Story.Forgotten"), "story:book");
  markOnce(context, page, line ?? refuse("Refuse.Duplicate"), false);
}
