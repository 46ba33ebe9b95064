// The ways on from where the party stands. It can stop in a room, or where a passage forks or ends.
import type { DoorState } from "../engine/board";
import {
  doorMarkAt,
  HEADINGS,
  isFacing,
  isRockAt,
  isSameSquare,
  markAt,
  MARKS,
  spreadFrom,
  squareBeside,
  squareKey,
  squaresBeside,
  type Heading,
  type MapPlan,
  type Square,
} from "./plan";
import { roomsOf } from "./rooms";

/** A map as it stands now. */
export interface Terrain {
  plan: MapPlan;
  /** Undefined where there is no door, or the GM has deleted it. */
  doorAt(square: Square): Pick<DoorState, "state" | "isSecret"> | undefined;
  /** Whether deep water bars it. */
  isBarred: (square: Square) => boolean;
}

export interface MapExit {
  heading: Heading;
  /** The squares of passage on the way. */
  path: Square[];
  /** Where the party would stand. */
  to: Square;
  /** The first door on the way that isn't open. */
  door?: Square;
  /** That door is locked, and what lies past it isn't known. */
  isLocked: boolean;
  isBarred: boolean;
}

/** What the party can tell from one place. */
export interface Outlook {
  /** The squares that are within its reach without leaving. */
  squares: Square[];
  exits: MapExit[];
  /** Secret doors in the walls of the place and of its passages. */
  secrets: Square[];
}

/** Names a place: a room by its number, and a spot in a passage by its square. */
export const placeKeyAt = (plan: MapPlan, square: Square): string =>
  String(roomsOf(plan).numberAt(square) || squareKey(square));

const isWalkable = (terrain: Terrain, square: Square): boolean =>
  !isRockAt(terrain.plan, square) && !terrain.doorAt(square)?.isSecret;

/** A square of passage that only dents a room's wall belongs to that room. */
function isNook(terrain: Terrain, square: Square): boolean {
  const [only, ...others] = squaresBeside(square).filter((next) => isWalkable(terrain, next));
  const rooms = roomsOf(terrain.plan);
  return (
    only !== undefined &&
    !others.length &&
    rooms.numberAt(only) > 0 &&
    !rooms.numberAt(square) &&
    !doorMarkAt(terrain.plan, square)
  );
}

function isStop(terrain: Terrain, square: Square): boolean {
  const { plan } = terrain;
  if (roomsOf(plan).numberAt(square)) return true;
  const hasThing = markAt(plan, square) === MARKS.chest || markAt(plan, square) === MARKS.lever;
  const ways = squaresBeside(square).filter((next) => isWalkable(terrain, next)).length;
  return !doorMarkAt(plan, square) && (hasThing || ways !== 2);
}

const headingOf = (from: Square, to: Square): Heading =>
  to.x === from.x ? (to.y < from.y ? "north" : "south") : to.x < from.x ? "west" : "east";

/** Follows one passage to its end. It can fork only at a double door, where straight on is taken. */
function follow(terrain: Terrain, from: Square, first: Square, secrets: Square[]): MapExit | undefined {
  const exit: MapExit = { heading: headingOf(from, first), path: [], to: first, isLocked: false, isBarred: false };
  const walked = new Set([squareKey(from)]);
  for (let [behind, square] = [from, first]; ;) {
    const state = terrain.doorAt(square)?.state ?? "open";
    // A lock that is out of sight behind another door is found by going there.
    if (state === "locked") return exit.door ? { ...exit, to: behind } : { ...exit, door: square, isLocked: true };
    if (state === "closed") exit.door ??= square;
    exit.isBarred ||= terrain.isBarred(square);
    if (isStop(terrain, square)) return { ...exit, to: square };
    exit.path.push(square);
    walked.add(squareKey(square));
    const ahead = squareBeside(square, HEADINGS[headingOf(behind, square)]);
    const around = [ahead, ...squaresBeside(square)].filter((next) => !walked.has(squareKey(next)));
    secrets.push(...around.filter((next) => terrain.doorAt(next)?.isSecret));
    const next = around.find((other) => isWalkable(terrain, other));
    if (!next) return undefined;
    [behind, square] = [square, next];
  }
}

/** A party that the water has risen around can still wade out of it. */
function wadingOut(terrain: Terrain, at: Square): Terrain {
  const pool = new Set(terrain.isBarred(at) ? spreadFrom([at], (to) => terrain.isBarred(to)).map(squareKey) : []);
  return { ...terrain, isBarred: (square) => !pool.has(squareKey(square)) && terrain.isBarred(square) };
}

export function outlookFrom(standing: Terrain, at: Square): Outlook {
  const terrain = wadingOut(standing, at);
  const { plan } = terrain;
  const here = placeKeyAt(plan, at);
  const isHere = (square: Square): boolean =>
    isWalkable(terrain, square) && (placeKeyAt(plan, square) === here || isNook(terrain, square));
  const squares = spreadFrom([at], (to) => isHere(to) && !terrain.isBarred(to));
  const inReach = new Set(squares.map(squareKey));
  const secrets: Square[] = [];
  const exits = new Map<string, MapExit>();
  for (const square of spreadFrom([at], isHere)) {
    for (const next of squaresBeside(square)) {
      if (terrain.doorAt(next)?.isSecret && inReach.has(squareKey(square))) secrets.push(next);
      const found = isWalkable(terrain, next) && !isHere(next) ? follow(terrain, square, next, secrets) : undefined;
      if (!found || (!found.isLocked && placeKeyAt(plan, found.to) === here)) continue;
      const exit = { ...found, isBarred: found.isBarred || !inReach.has(squareKey(square)) };
      // Two leaves of one door, or a wide opening, are one way.
      const isSameDoor = (other: MapExit): boolean =>
        other.isLocked && exit.isLocked && areLeaves(other.door, exit.door);
      const key = exit.isLocked
        ? squareKey(next)
        : `${placeKeyAt(plan, exit.to)} ${exit.path.length ? exit.heading : ""}`;
      if ((exits.get(key)?.isBarred ?? true) && ![...exits.values()].some(isSameDoor)) exits.set(key, exit);
    }
  }
  const order = Object.keys(HEADINGS);
  const along = ({ path: [first], to }: MapExit): number => (first ?? to).x + (first ?? to).y;
  return {
    squares,
    exits: [...exits.values()].sort(
      (a, b) => order.indexOf(a.heading) - order.indexOf(b.heading) || along(a) - along(b),
    ),
    secrets: [...new Map(secrets.map((square) => [squareKey(square), square])).values()],
  };
}

const areLeaves = (a?: Square, b?: Square): boolean =>
  a !== undefined && b !== undefined && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;

/** A door, and any other leaf that stands beside it. */
export const leavesOf = (plan: MapPlan, door: Square): Square[] =>
  spreadFrom(
    [door],
    (to, from) => markAt(plan, to) === markAt(plan, door) && (to.y === from.y) === isFacing(plan, from),
  );

/** What the party has seen of a map: the places that it has been, and their passages as far as a shut door. */
export function squaresExplored(terrain: Terrain, seen: readonly string[]): Square[] {
  const { plan } = terrain;
  const been = new Set(seen);
  const explored = seen.flatMap((key) => {
    const [x = NaN, y] = key.split(",").map(Number);
    const own = y === undefined ? roomsOf(plan).squaresOf(x) : [{ x, y }];
    const [at] = own;
    if (!at || isRockAt(plan, at)) return [];
    const { squares, exits } = outlookFrom({ ...terrain, isBarred: () => false }, at);
    const passages = exits.flatMap(({ path, door, to, isLocked }) => {
      if (!door || (!isLocked && been.has(placeKeyAt(plan, to)))) return path;
      const shutAt = path.findIndex((square) => isSameSquare(square, door));
      return [...(shutAt < 0 ? path : path.slice(0, shutAt)), ...leavesOf(plan, door)];
    });
    return [...squares, ...passages];
  });
  return [...new Map(explored.map((square) => [squareKey(square), square])).values()];
}
