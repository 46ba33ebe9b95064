import { isRockAt, markAt, MARKS, squareKey, squaresBeside, squaresIn, type MapPlan, type Square } from "../maps/plan";
import type { MapRooms } from "../maps/rooms";
import type { Furnishings } from "./letters";

/** The squares that a plan's furniture and changing ground cover. */
export const squaresTaken = (plan: MapPlan, furnishings: Furnishings): Set<string> =>
  new Set(
    [
      ...plan.props.flatMap((prop) => squaresIn({ width: 1, height: 1, ...furnishings[prop.kind], ...prop })),
      ...plan.areas.flatMap(({ kind, squares }) => (kind === "colour" ? [] : squares)),
      ...plan.rooms,
    ].map(squareKey),
  );

/** A room's bare squares that are in nobody's way, those against a wall first. */
export function freeFloorIn(plan: MapPlan, rooms: MapRooms, number: number, taken: ReadonlySet<string>): Square[] {
  const wallsAt = (square: Square): number => squaresBeside(square).filter((next) => isRockAt(plan, next)).length;
  const isDoorway = (square: Square): boolean =>
    squaresBeside(square).some((next) => !isRockAt(plan, next) && rooms.numberAt(next) !== number);
  const bare = rooms
    .squaresOf(number)
    .filter((square) => markAt(plan, square) === MARKS.floor && !taken.has(squareKey(square)));
  return bare.filter((square) => !isDoorway(square)).sort((a, b) => Math.min(1, wallsAt(b)) - Math.min(1, wallsAt(a)));
}

/** Somewhere in a room for a chest. In a cramped one it may have to stand in the way. */
export const chestSpotIn = (
  plan: MapPlan,
  rooms: MapRooms,
  number: number,
  taken: ReadonlySet<string>,
): Square | undefined =>
  freeFloorIn(plan, rooms, number, taken)[0] ??
  rooms.squaresOf(number).find((square) => markAt(plan, square) === MARKS.floor);
