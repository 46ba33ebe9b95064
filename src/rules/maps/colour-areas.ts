// A colour area is painted on floor, but what is grey is a whole part of the map.
import {
  MARKS,
  markAt,
  columnsOf,
  squareKey,
  squaresBeside,
  squaresWhere,
  type MapPlan,
  type Square,
  type StoryArea,
} from "./plan";

/** Walls, water, and what stands in a room go with the nearest floor. So does floor with colour on most sides. */
export function squaresGreyedBy(plan: MapPlan, area: StoryArea): Square[] {
  const colours = plan.areas.filter(({ kind }) => kind === "colour");
  const painted = new Set(colours.flatMap(({ squares }) => squares.map(squareKey)));
  const own = new Set(area.squares.map(squareKey));
  const props = new Set(plan.props.map(squareKey));
  const floor = squaresWhere(plan, (mark) => mark === MARKS.floor);
  const isPlainFloor = (square: Square): boolean => {
    const beside = squaresBeside(square).filter((next) => markAt(plan, next) === MARKS.floor);
    const coloured = beside.filter((next) => painted.has(squareKey(next)));
    return !props.has(squareKey(square)) && coloured.length * 2 < beside.length;
  };
  const reached = [
    ...area.squares,
    ...floor.filter(
      (square) => !own.has(squareKey(square)) && (painted.has(squareKey(square)) || isPlainFloor(square)),
    ),
  ];
  const seen = new Set(reached.map(squareKey));
  const isOnMap = ({ x, y }: Square): boolean => x >= 0 && y >= 0 && x < columnsOf(plan) && y < plan.lines.length;
  for (const square of reached) {
    for (const next of squaresBeside(square).filter((one) => isOnMap(one) && !seen.has(squareKey(one)))) {
      seen.add(squareKey(next));
      if (own.has(squareKey(square))) own.add(squareKey(next));
      reached.push(next);
    }
  }
  return reached.filter((square) => own.has(squareKey(square)));
}
