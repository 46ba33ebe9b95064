// What the map maker's brushes do to a plan.
import {
  doorMarkAt,
  isRockAt,
  markAt,
  MARKS,
  planOfLines,
  squareKey,
  squaresIn,
  squaresMarked,
  squaresWhere,
  withMarks,
  type MapPlan,
  type MarkName,
  type Square,
  type StoryArea,
} from "../maps/plan";
import { isRoomy, roomsOf, withRoomsNumbered } from "../maps/rooms";
import { mayCover, requireMapSize, type Furnishings } from "./letters";

export type Brush = { mark: MarkName; value?: string } | { prop: string } | Pick<StoryArea, "kind" | "when">;

/** A map has only one of each of these. */
const UNIQUE: MarkName[] = ["wayIn", "goal"];

export const blankPlan = (columns: number, rows: number, look: string): MapPlan =>
  planOfLines(Array<string>(rows).fill(MARKS.rock.repeat(columns)), look);

/** Without whatever was on these squares. A room's number stays while the room does. */
function cleared(plan: MapPlan, squares: readonly Square[], furnishings: Furnishings): MapPlan {
  const painted = new Set(squares.map(squareKey));
  const isKept = (square: Square): boolean => !painted.has(squareKey(square));
  return {
    ...plan,
    props: plan.props.filter((prop) =>
      squaresIn({ width: 1, height: 1, ...furnishings[prop.kind], ...prop }).every(isKept),
    ),
    areas: plan.areas
      .map((area) => ({ ...area, squares: area.squares.filter(isKept) }))
      .filter((area) => area.squares.length),
    levers: plan.levers.filter(isKept),
    keys: plan.keys.filter(({ door, chest }) => isKept(door) && isKept(chest)),
  };
}

function withArea(
  plan: MapPlan,
  squares: readonly Square[],
  { kind, when }: Pick<StoryArea, "kind" | "when">,
): MapPlan {
  const isIt = (area: StoryArea): boolean => area.kind === kind && area.when === when;
  const ground = squares.filter((square) => mayCover(kind, markAt(plan, square)));
  const all = [...(plan.areas.find(isIt)?.squares ?? []), ...ground];
  const area = { kind, when, squares: [...new Map(all.map((square) => [squareKey(square), square])).values()] };
  const areas = plan.areas.some(isIt) ? plan.areas.map((other) => (isIt(other) ? area : other)) : [...plan.areas, area];
  return {
    ...(kind === "bridge" ? withMarks(plan, ground, MARKS.water) : plan),
    areas: areas.filter((one) => one.squares.length),
  };
}

export function painted(plan: MapPlan, stroke: readonly Square[], brush: Brush, furnishings: Furnishings): MapPlan {
  const isOnMap = ({ x, y }: Square): boolean => plan.lines[y]?.[x] !== undefined;
  const last = stroke.filter(isOnMap).slice(-1);
  if ("kind" in brush) return withArea(plan, stroke.filter(isOnMap), brush);
  if ("prop" in brush) {
    const covered = last.flatMap((corner) => squaresIn({ width: 1, height: 1, ...furnishings[brush.prop], ...corner }));
    if (!covered.length || covered.some((square) => isRockAt(plan, square) || doorMarkAt(plan, square))) return plan;
    const { props } = cleared(plan, covered, furnishings);
    return { ...plan, props: [...props, ...last.map((corner) => ({ kind: brush.prop, ...corner }))] };
  }
  const { mark, value = "lever" } = brush;
  const squares = UNIQUE.includes(mark) ? last : stroke.filter(isOnMap);
  const former = UNIQUE.includes(mark) && squares.length ? squaresMarked(plan, mark) : [];
  const isAgain = (square: Square): boolean =>
    mark !== "floor" && mark !== "lever" && mark !== "water" && markAt(plan, square) === MARKS[mark];
  if (squares.every(isAgain)) return plan;
  const next = withMarks(withMarks(cleared(plan, squares, furnishings), former, MARKS.floor), squares, MARKS[mark]);
  return mark === "lever"
    ? { ...next, levers: [...next.levers, ...squares.map((square) => ({ ...square, value }))] }
    : next;
}

/** It grows or shrinks at the right and the bottom, so that nothing moves. */
export function resized(plan: MapPlan, columns: number, rows: number, furnishings: Furnishings): MapPlan {
  requireMapSize(columns, rows);
  const cut = squaresWhere(plan, (mark) => mark !== MARKS.rock).filter(({ x, y }) => x >= columns || y >= rows);
  const lines = Array.from({ length: rows }, (_, y) =>
    (plan.lines[y] ?? "").slice(0, columns).padEnd(columns, MARKS.rock),
  );
  return { ...cleared(plan, cut, furnishings), lines };
}

/** Each room of the earlier plan keeps its number for as long as any of it is left. New rooms are numbered after `lastNumber`. */
export function renumbered(plan: MapPlan, earlier: MapPlan | undefined, lastNumber = 0): MapPlan {
  const isRoomSquare = (square: Square): boolean => isRoomy(plan, square) || markAt(plan, square) === MARKS.wayIn;
  const before = earlier && roomsOf(earlier);
  const rooms = (before?.numbers ?? []).flatMap((number) => {
    const squares = before?.squaresOf(number) ?? [];
    // A number that was written in a passage stays there.
    const kept =
      squares.find(isRoomSquare) ??
      squares.find((square) => squares.length === 1 && markAt(plan, square) === markAt(earlier ?? plan, square));
    return kept ? { ...kept, number } : [];
  });
  return withRoomsNumbered({ ...plan, rooms }, Math.max(lastNumber, ...(before?.numbers ?? [])));
}
