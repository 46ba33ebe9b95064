import {
  isRockAt,
  MARKS,
  spreadFrom,
  squareKey,
  squaresMarked,
  squaresWhere,
  type MapPlan,
  type Square,
} from "../maps/plan";
import { Refusal } from "../refusal";
import { text, type Text } from "../text";
import { rowAndColumn } from "./letters";

export interface MapProblem {
  reason: Text;
  /** Where to look. */
  square?: Square;
}

/** The first thing that stops a plan from being played. Water that nobody can reach is only scenery. */
export function problemIn(plan: MapPlan): MapProblem | undefined {
  const [wayIn, another] = squaresMarked(plan, "wayIn");
  if (!wayIn) return { reason: text("Map.NoWayIn") };
  if (another) return { reason: text("Map.TwoWaysIn", rowAndColumn(another)), square: another };
  const reached = new Set(spreadFrom([wayIn], (to) => !isRockAt(plan, to)).map(squareKey));
  const isLost = (square: Square): boolean => !reached.has(squareKey(square));
  const room = plan.rooms.find((anchor) => !isRockAt(plan, anchor) && isLost(anchor));
  if (room) return { reason: text("Map.RoomUnreached", { number: room.number, ...rowAndColumn(room) }), square: room };
  const square = squaresWhere(plan, (mark) => mark !== MARKS.rock && mark !== MARKS.water).find(isLost);
  return square && { reason: text("Map.Unreached", rowAndColumn(square)), square };
}

export function requirePlayable(plan: MapPlan): void {
  const problem = problemIn(plan);
  if (problem) throw new Refusal(problem.reason);
}
