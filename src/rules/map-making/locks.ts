// Which rooms lie on the near side of which locks.
import {
  doorMarkAt,
  isRockAt,
  spreadFrom,
  squareKey,
  squaresBeside,
  squaresMarked,
  type DoorMark,
  type MapPlan,
  type Square,
} from "../maps/plan";
import { roomsOf } from "../maps/rooms";
import { leavesOf } from "../maps/ways";

const isPassable = (plan: MapPlan, square: Square, opened: ReadonlySet<string>, shut: readonly DoorMark[]): boolean => {
  const door = doorMarkAt(plan, square);
  return !isRockAt(plan, square) && (!door || !shut.includes(door) || opened.has(squareKey(square)));
};

/** A key is never put where it takes luck or the story to reach, unless there is nowhere else. */
const HARD_DOORS: DoorMark[] = ["locked", "sealed", "secret", "gate"];

export interface Lock {
  door: Square;
  /** The rooms that can be reached while it is shut, the farthest last. */
  rooms: number[];
}

/** The locked doors in an order in which they can be opened, each with the rooms where its key may lie. */
export function locksInOrder(plan: MapPlan): Lock[] {
  const locks: Lock[] = [];
  const opened = new Set<string>();
  const reach = (shut: readonly DoorMark[]): Square[] =>
    spreadFrom(squaresMarked(plan, "wayIn"), (to) => isPassable(plan, to, opened, shut));
  const shutBeside = (squares: Square[]): Square[] =>
    squares
      .flatMap(squaresBeside)
      .filter((next) => doorMarkAt(plan, next) === "locked" && !opened.has(squareKey(next)));
  for (;;) {
    const easy = reach(HARD_DOORS);
    const reached = shutBeside(easy).length ? easy : reach(["locked"]);
    const doors = shutBeside(reached);
    if (!doors.length) return locks;
    const rooms = [...new Set(reached.map((square) => roomsOf(plan).numberAt(square)))].filter(Boolean);
    for (const door of doors) {
      if (opened.has(squareKey(door))) continue;
      locks.push({ door, rooms });
      for (const leaf of leavesOf(plan, door)) opened.add(squareKey(leaf));
    }
  }
}

/** The room with the goal's mark, or else the farthest from the way in. */
export function goalOf(plan: MapPlan): number {
  const rooms = roomsOf(plan);
  const [marked] = squaresMarked(plan, "goal").map((square) => rooms.numberAt(square));
  const walk = spreadFrom(squaresMarked(plan, "wayIn"), (to) => !isRockAt(plan, to));
  return marked || ([...new Set(walk.map((square) => rooms.numberAt(square)))].findLast(Boolean) ?? 0);
}
