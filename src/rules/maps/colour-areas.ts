// A colour area is painted on floor, but what is grey is a whole part of the map.
import {
  columnsOf,
  MARKS,
  markAt,
  spreadFrom,
  squareKey,
  squaresBeside,
  squaresWhere,
  type MapPlan,
  type Square,
  type StoryArea,
} from "./plan";

/** Unpainted floor of no more squares than this is only where something stands. */
const LARGEST_HOLE = 12;

function floorWithoutColour(plan: MapPlan, painted: Set<string>): Square[] {
  const isBare = (square: Square): boolean => markAt(plan, square) === MARKS.floor && !painted.has(squareKey(square));
  const seen = new Set<string>();
  return squaresWhere(plan, (mark) => mark === MARKS.floor).flatMap((square) => {
    if (!isBare(square) || seen.has(squareKey(square))) return [];
    const patch = spreadFrom([square], isBare);
    for (const one of patch) seen.add(squareKey(one));
    const touchesColour = patch.flatMap(squaresBeside).some((next) => painted.has(squareKey(next)));
    return touchesColour && patch.length <= LARGEST_HOLE ? [] : patch;
  });
}

/** Walls, water and small holes in the paint go with the nearest floor. */
export function squaresGreyedBy(plan: MapPlan, area: StoryArea): Square[] {
  const painted = plan.areas.flatMap(({ kind, squares }) => (kind === "colour" ? squares : []));
  const own = new Set(area.squares.map(squareKey));
  const others = painted.filter((square) => !own.has(squareKey(square)));
  const plain = floorWithoutColour(plan, new Set(painted.map(squareKey)));
  const reached = spreadFrom([...area.squares, ...others, ...plain], (to, from) => {
    const isOnMap = to.x >= 0 && to.y >= 0 && to.x < columnsOf(plan) && to.y < plan.lines.length;
    if (isOnMap && own.has(squareKey(from))) own.add(squareKey(to));
    return isOnMap;
  });
  return reached.filter((square) => own.has(squareKey(square)));
}
