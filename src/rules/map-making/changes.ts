import type { Area } from "../campaign/floor";
import { columnsOf, markAt, squaresIn, squaresWhere, type MapPlan } from "../maps/plan";
import { boundsOf } from "../maps/rooms";
import type { Furnishings } from "./letters";

/** How many squares away a change can show, by its light or its shadow. */
const REACH = 4;

/** The part of the picture that differs between two plans of one size, if any does. */
export function changedArea(before: MapPlan, after: MapPlan, furnishings: Furnishings): Area[] {
  const piecesOf = ({ props, areas }: MapPlan) =>
    new Map(
      [...props, ...areas.flatMap(({ kind, squares }) => squares.map((square) => ({ kind, ...square })))].map(
        (piece) => [`${piece.kind} ${piece.x},${piece.y}`, piece],
      ),
    );
  const [was, is] = [piecesOf(before), piecesOf(after)];
  const moved = [...was, ...is].filter(([key]) => was.has(key) !== is.has(key));
  const squares = [
    ...squaresWhere(after, () => true).filter((square) => markAt(before, square) !== markAt(after, square)),
    ...moved.flatMap(([, piece]) => squaresIn({ width: 1, height: 1, ...furnishings[piece.kind], ...piece })),
  ];
  if (!squares.length) return [];
  const { x, y, width, height } = boundsOf(squares);
  const corner = { x: Math.max(0, x - REACH), y: Math.max(0, y - REACH) };
  const [right, bottom] = [
    Math.min(columnsOf(after), x + width + REACH),
    Math.min(after.lines.length, y + height + REACH),
  ];
  return [{ ...corner, width: right - corner.x, height: bottom - corner.y }];
}
