// Coming to a place on a map, by the menu or on foot, and what that calls for.
import type { Point } from "../campaign/floor";
import { creaturesOn } from "../combat/sides";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { isRockAt, isSameSquare, squaresMarked, type Square } from "../maps/plan";
import { roomsOf } from "../maps/rooms";
import { cornerOfSquare } from "../maps/scene-parts";
import { placeKeyAt } from "../maps/ways";
import { partyOn } from "../party/place";
import { lightTheWay } from "../party/time";
import { refuse } from "../refusal";
import { outcomeOfCombat } from "../story/endings";
import { storyOn } from "../story/memory";
import { text } from "../text";
import { delveOn, delvingOf, type Delve, type Dungeon, type RoomPage } from "./state";

/** Puts the party's tokens around a point. Anyone who has none gets one. */
export function gatherParty(draft: Draft, { scene, point }: { scene: string; point: Point }): void {
  const { board, members } = draft.world;
  for (const { id: actor, name } of creaturesOn(draft, members)) {
    const token = draft.tokens.find(board.tokenOf(actor, scene) ?? "");
    if (token) token.movesTo = point;
    else {
      const id = `${scene}.Token.${draft.newId()}`;
      draft.tokens.add({
        id,
        scene,
        base: actor,
        actor,
        name,
        hidden: false,
        madeFor: "",
        near: "entrance",
        movesTo: point,
      });
    }
  }
}

function callForRoom(context: ActionContext, room: RoomPage | undefined, isArrival: boolean): void {
  if (!room?.page) return;
  if (!room.opensOnly) context.now({ kind: "cuePage", page: room.page, isArrival });
  else
    context.now({
      kind: "record",
      row: { event: "pageOpened", who: context.draft.world.partyId, page: room.page, secret: true },
    });
}

function remember(context: ActionContext, delve: Delve, place: string): void {
  context.now({ kind: "changeDelve", delve: { ...delve, seen: [...new Set([...delve.seen, place])] } });
}

/** Notes where the party now stands, and calls for the page of a room that it has come into. */
export function arriveAt(context: ActionContext, dungeon: Dungeon, delve: Delve, at: Square, isArrival = true): void {
  const { plan } = dungeon;
  if (context.draft.place !== "exploring") context.now({ kind: "moveParty", place: "exploring" });
  remember(context, { ...delve, at, from: delve.at ?? at }, placeKeyAt(plan, at));
  if (isArrival) context.now({ kind: "leaveScene" });
  lightTheWay(context);
  callForRoom(context, dungeon.pageOf(roomsOf(plan).numberAt(at)), isArrival);
}

/** The party comes onto a planned map at its way in, unless it is there already. */
export function beginDelving(context: ActionContext, scene: string): void {
  const { draft } = context;
  const dungeon = draft.world.board.dungeon(scene);
  const [wayIn] = dungeon ? squaresMarked(dungeon.plan, "wayIn") : [];
  if (!dungeon || !wayIn || partyOn(draft).delving === scene) return;
  const delve = delveOn(draft, scene);
  // Those who left by the menu were taken from wherever they stood.
  if (delve.at) context.now({ kind: "gatherParty", scene, point: cornerOfSquare(dungeon.plan, wayIn) });
  arriveAt(context, dungeon, { ...delve, at: wayIn }, wayIn, false);
}

/** A party that doesn't win a room's fight is back where it came from, and has that room yet to explore. */
export function fallBack(context: ActionContext): void {
  const { plan, delve } = delvingOf(context.draft) ?? {};
  if (!plan || !delve?.from || isRockAt(plan, delve.from) || isSameSquare(delve.from, delve.at)) return;
  const seen = delve.seen.filter((place) => place !== placeKeyAt(plan, delve.at));
  context.now({ kind: "changeDelve", delve: { ...delve, seen, at: delve.from } });
  context.now({ kind: "gatherParty", scene: delve.scene, point: cornerOfSquare(plan, delve.from) });
  context.record(partyOn(context.draft), { event: "happened", label: text("Story.GoesBack") });
}

/** Someone's token has moved into a region that plays a page. */
export interface Footfall extends RoomPage {
  scene: string;
  region: string;
  /** For one of a plan's rooms: a square of it, where the token is if it has stayed there. */
  square?: Square;
  /** More than half of the party is in the region. */
  isMost: boolean;
  isByGM: boolean;
}

/** The first to set foot somewhere new takes the party there. A straggler who passes through a known room doesn't. */
export function isEntering(draft: Draft, { scene, region, square, isMost, isByGM }: Footfall): boolean {
  const { seen, at, lastRegion } = delveOn(draft, scene);
  const plan = draft.world.board.dungeon(scene)?.plan;
  const [place, last] = plan && square ? [placeKeyAt(plan, square), at && placeKeyAt(plan, at)] : [region, lastRegion];
  const isThere = place === last && partyOn(draft).delving === scene;
  const combat = draft.combats.find(draft.combat?.id ?? "");
  const isFighting = combat !== undefined && !outcomeOfCombat(draft, combat);
  const { bookmarks, isHeld } = storyOn(draft);
  const hasLeft = square !== undefined && seen.length > 0 && partyOn(draft).delving !== scene;
  // A player can't walk away from a page that waits for an answer, or bring the party back to a map that it has left.
  const mayLead = isByGM || !(bookmarks.length || isHeld || hasLeft);
  return mayLead && !isFighting && !isThere && (isMost || !seen.includes(place));
}

export function takeFootfall(context: ActionContext, footfall: Footfall): void {
  const { draft } = context;
  const { scene, region, square } = footfall;
  if (!isEntering(draft, footfall)) refuse("Refuse.Duplicate");
  const dungeon = draft.world.board.dungeon(scene);
  if (dungeon && square) arriveAt(context, dungeon, delveOn(draft, scene), square);
  else {
    remember(context, { ...delveOn(draft, scene), lastRegion: region }, region);
    callForRoom(context, footfall, true);
  }
}
