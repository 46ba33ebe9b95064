// What the party remembers of the maps that it has been on.
import type { Draft } from "../engine/draft";
import { doorMarkAt, isRockAt, squareKey, squaresMarked, type MapPlan, type Square } from "../maps/plan";
import { conditionsOf, doorWallIds } from "../maps/scene-parts";
import { leavesOf, placeKeyAt, type Terrain } from "../maps/ways";
import { partyOn } from "../party/place";
import { ifReadable } from "../refusal";
import { conditionHolds } from "../story/holding";
import type { StorySetting } from "../story/storybook";

export interface Delve {
  scene: string;
  /** On a planned map: where it stands, and where it stood before. */
  at?: Square;
  from?: Square;
  /** The last region that played its page, of those that are not a plan's rooms. */
  lastRegion?: string;
  /** The places and regions that it has been in. */
  seen: string[];
}

export interface RoomPage {
  page: string;
  /** It is opened for the GM, and not played. */
  opensOnly: boolean;
}

/** A scene that has a plan. */
export interface Dungeon {
  plan: MapPlan;
  pageOf(room: number): RoomPage | undefined;
  /** The UUID of the chest on a square. */
  chestAt(square: Square): string | undefined;
}

/** The party on a planned map. */
export interface Delving extends Dungeon {
  delve: Delve & { at: Square };
}

export const delveOn = (draft: Draft, scene: string): Delve =>
  partyOn(draft).delves.find((delve) => delve.scene === scene) ?? { scene, seen: [] };

export function changeDelve(draft: Draft, { delve }: { delve: Delve }): void {
  const party = partyOn(draft);
  party.delves = [...party.delves.filter(({ scene }) => scene !== delve.scene), delve];
  party.delving = delve.scene;
}

/** Undefined unless the party is on the planned map that everyone sees. One whose floor has been painted out is back at the way in. */
export function delvingOf(draft: Draft): Delving | undefined {
  const { board } = draft.world;
  const scene = partyOn(draft).delving;
  const dungeon = scene && draft.scenes.find(scene)?.active ? board.dungeon(scene) : undefined;
  if (!dungeon) return undefined;
  const delve = delveOn(draft, scene);
  const at = delve.at && !isRockAt(dungeon.plan, delve.at) ? delve.at : squaresMarked(dungeon.plan, "wayIn")[0];
  return at && { ...dungeon, delve: { ...delve, at } };
}

/** The UUIDs of the walls of a door and of its other leaves. */
export const wallsOfDoor = ({ plan, delve }: Delving, door: Square): string[] =>
  leavesOf(plan, door).flatMap((leaf) => doorWallIds(plan, leaf).map((id) => `${delve.scene}.Wall.${id}`));

export function terrainOf(setting: StorySetting, { plan, delve }: Delving): Terrain {
  const barring = plan.areas.filter((area) => {
    const { bars } = conditionsOf(area);
    return bars !== undefined && ifReadable(() => conditionHolds(setting, bars)) === true;
  });
  const barred = new Set(barring.flatMap(({ squares }) => squares.map(squareKey)));
  return {
    plan,
    doorAt(square) {
      const [wall = ""] = doorMarkAt(plan, square) ? doorWallIds(plan, square) : [];
      const door = wall ? setting.draft.doors.find(`${delve.scene}.Wall.${wall}`) : undefined;
      // One that the GM has opened by hand is no secret.
      return door && { state: door.state, isSecret: door.isSecret && door.state !== "open" };
    },
    isBarred: (square) => barred.has(squareKey(square)),
  };
}

export function isAtWayIn({ plan, delve }: Delving): boolean {
  return squaresMarked(plan, "wayIn").some((square) => placeKeyAt(plan, square) === placeKeyAt(plan, delve.at));
}
