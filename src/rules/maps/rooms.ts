// Floor that is at least two squares each way is a room, and the rest is passage.
import type { Area } from "../campaign/floor";
import {
  doorMarkAt,
  isRockAt,
  spreadFrom,
  squareBeside,
  squareKey,
  squaresMarked,
  type MapPlan,
  type Square,
} from "./plan";

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));

const isOpenFloor = (plan: MapPlan, square: Square): boolean => !isRockAt(plan, square) && !doorMarkAt(plan, square);

export const isRoomy = (plan: MapPlan, square: Square): boolean =>
  isOpenFloor(plan, square) &&
  CORNERS.some(({ x, y }) =>
    [
      { x, y },
      { x, y: 0 },
      { x: 0, y },
    ].every((step) => isOpenFloor(plan, squareBeside(square, step))),
  );

export class MapRooms {
  readonly #numbers = new Map<string, number>();
  readonly #squares = new Map<number, Square[]>();

  /** Open floor that holds two numbers is shared out, each square to the nearer. */
  constructor(private readonly plan: MapPlan) {
    this.#spread(plan.rooms.filter((anchor) => isOpenFloor(plan, anchor)));
  }

  #claim(square: Square, number: number): void {
    const squares = this.#squares.get(number) ?? [];
    squares.push({ x: square.x, y: square.y });
    this.#squares.set(number, squares);
    this.#numbers.set(squareKey(square), number);
  }

  #spread(anchors: MapPlan["rooms"]): void {
    for (const anchor of anchors) this.#claim(anchor, anchor.number);
    spreadFrom(anchors, (to, from) => {
      const joins = !this.numberAt(to) && isRoomy(this.plan, to) && isRoomy(this.plan, from);
      if (joins) this.#claim(to, this.numberAt(from));
      return joins;
    });
  }

  add(anchor: MapPlan["rooms"][number]): void {
    this.#spread([anchor]);
  }

  /** 0 in a passage. */
  numberAt(square: Square): number {
    return this.#numbers.get(squareKey(square)) ?? 0;
  }

  /** The first is the one that keeps its number. */
  squaresOf(number: number): Square[] {
    return this.#squares.get(number) ?? [];
  }

  get numbers(): number[] {
    return [...this.#squares.keys()].sort((a, b) => a - b);
  }
}

const known = new WeakMap<MapPlan, MapRooms>();

export function roomsOf(plan: MapPlan): MapRooms {
  const rooms = known.get(plan) ?? new MapRooms(plan);
  known.set(plan, rooms);
  return rooms;
}

export function boundsOf(squares: readonly Square[]): Area {
  const least = (axis: keyof Square): number => squares.reduce((low, square) => Math.min(low, square[axis]), Infinity);
  const most = (axis: keyof Square): number =>
    squares.reduce((high, square) => Math.max(high, square[axis]), -Infinity);
  return { x: least("x"), y: least("y"), width: most("x") - least("x") + 1, height: most("y") - least("y") + 1 };
}

/** The squares in order of their distance from the middle of them all. */
export function fromTheMiddle(squares: readonly Square[]): Square[] {
  const { x, y, width, height } = boundsOf(squares);
  const distanceOf = (square: Square): number =>
    Math.hypot(square.x - x - (width - 1) / 2, square.y - y - (height - 1) / 2);
  return squares.toSorted((a, b) => distanceOf(a) - distanceOf(b));
}

/** Numbers each room that has none, in the order of a walk from the way in. A way in that is in no room is one. */
export function withRoomsNumbered(plan: MapPlan, lastNumber = 0): MapPlan {
  const rooms = new MapRooms(plan);
  const anchors = plan.rooms.filter((anchor) => isOpenFloor(plan, anchor));
  const waysIn = squaresMarked(plan, "wayIn");
  let number = anchors.reduce((most, anchor) => Math.max(most, anchor.number), lastNumber);
  for (const square of spreadFrom(waysIn, (to) => !isRockAt(plan, to))) {
    if (rooms.numberAt(square) || !(isRoomy(plan, square) || waysIn.includes(square))) continue;
    rooms.add({ ...square, number: ++number });
    anchors.push({ ...square, ...fromTheMiddle(rooms.squaresOf(number))[0], number });
  }
  return { ...plan, rooms: anchors };
}
