// What belongs to a scene that was made from a plan.
import { actorAt, flagOf } from "../../foundry/documents";
import { isSameSquare, squaresMarked, type MapPlan, type Square } from "../../rules/maps/plan";
import { ifReadable } from "../../rules/refusal";
import { valueAt } from "../../rules/schema/values";
import { planOn } from "../records/living-scenes";
import { journalPageAt, storyPageOf } from "../story/pages";
import { dungeonOn, pageBehaviourOf } from "../world/dungeons";
import type { Vacancies } from "./stock";

type MadeScene = Scene.Implementation | undefined;

/** Foundry's number for a page that is written in HTML. */
const HTML_FORMAT = 1;

export const journalOfMap = (scene: MadeScene): JournalEntry | undefined =>
  scene && game.journal.get(String(flagOf(scene, "journal")));

export const placeOfMap = (scene: MadeScene): Actor.Implementation | undefined =>
  scene && game.actors.find((actor) => actor.type === "place" && valueAt(actor.system, "scene.uuid") === scene.uuid);

export const pageOfRoom = (scene: MadeScene, room: number): JournalEntryPage | undefined =>
  scene && journalPageAt(String(valueAt(pageBehaviourOf(scene, room)?.system, "page")));

/** Undefined where there is yet to be one, or it has been deleted. A chest that is only for show has a blank. */
export function chestOnSquare(scene: MadeScene, square: Square): string | undefined {
  const uuid = dungeonOn(scene)?.chestAt(square);
  return uuid && actorAt(uuid)?.uuid;
}

/** A room is new, or its page has been deleted. One whose behaviour the GM has taken away wants none. */
export function needsPage(scene: MadeScene, room: number): boolean {
  const isNew = !planOn(scene)?.rooms.some(({ number }) => number === room);
  return !scene || isNew || (pageBehaviourOf(scene, room) !== undefined && !pageOfRoom(scene, room));
}

/** A room that has been painted out keeps its page, so its number isn't used again. */
export function lastRoomNumber(scene: MadeScene): number {
  const ofPages = journalOfMap(scene)?.pages.map((page) => Number(flagOf(page, "room") ?? 0)) ?? [];
  return Math.max(0, ...ofPages, ...(planOn(scene)?.rooms ?? []).map(({ number }) => number));
}

/** One that was stocked with nothing stays quiet. */
function isRoomEmpty(page: JournalEntryPage | undefined): boolean {
  if (!page) return false;
  const hasSteps = ifReadable(() => storyPageOf(page).script.buttons.size) !== 0;
  return !hasSteps && !flagOf(page, "stocked") && page.text.format === HTML_FORMAT;
}

function isChestEmpty(uuid: string | undefined): boolean {
  if (uuid === undefined) return true;
  const chest = actorAt(uuid);
  if (!chest?.isOfType("chest")) return false;
  const { gold, coins, rolls, paid } = chest.system;
  return !(gold || coins || rolls.length || paid || chest.items.size);
}

export const vacanciesIn = (plan: MapPlan, scene: MadeScene): Vacancies => ({
  emptyRooms: plan.rooms
    .map(({ number }) => number)
    .filter((room) => needsPage(scene, room) || isRoomEmpty(pageOfRoom(scene, room))),
  emptyChests: squaresMarked(plan, "chest").filter(
    (square) =>
      isChestEmpty(chestOnSquare(scene, square)) && !plan.keys.some(({ chest }) => isSameSquare(chest, square)),
  ),
});
