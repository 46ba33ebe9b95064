// The lines that stop sight and movement, in squares.
import type { Area } from "../campaign/floor";
import {
  doorMarkAt,
  HEADINGS,
  isFacing,
  isRockAt,
  MARKS,
  squareBeside,
  squaresWhere,
  type MapPlan,
  type Square,
} from "./plan";

export type WallLine = [x: number, y: number, toX: number, toY: number];

/** Each side of a square: the step to its neighbour, and the line between them. */
const SIDES: [step: Square, line: WallLine][] = [
  [HEADINGS.north, [0, 0, 1, 0]],
  [HEADINGS.south, [0, 1, 1, 1]],
  [HEADINGS.west, [0, 0, 0, 1]],
  [HEADINGS.east, [1, 0, 1, 1]],
];

const lineAt = ({ x, y }: Square, line: WallLine): WallLine => [x + line[0], y + line[1], x + line[2], y + line[3]];

/** The edges between these squares and those beyond, joined into the longest straight lines. They come in reading order. */
export function edgesAround(squares: readonly Square[], isBeyond: (square: Square) => boolean): WallLine[] {
  return SIDES.flatMap(([step, side]) => {
    const byEnd = new Map<string, WallLine>();
    for (const square of squares.filter((one) => isBeyond(squareBeside(one, step)))) {
      const [x, y, toX, toY] = lineAt(square, side);
      const [fromX = x, fromY = y] = byEnd.get(`${x},${y}`) ?? [];
      byEnd.delete(`${x},${y}`);
      byEnd.set(`${toX},${toY}`, [fromX, fromY, toX, toY]);
    }
    return [...byEnd.values()];
  });
}

export const rockFacesOf = (plan: MapPlan): WallLine[] =>
  edgesAround(
    squaresWhere(plan, (mark) => mark !== MARKS.rock),
    (square) => isRockAt(plan, square),
  );

/** A door stands across the middle of its square. A secret one lies flush with the wall on each side, where a recess would give it away. */
export function doorLinesAt(plan: MapPlan, square: Square): WallLine[] {
  if (doorMarkAt(plan, square) !== "secret")
    return [lineAt(square, isFacing(plan, square) ? [0, 0.5, 1, 0.5] : [0.5, 0, 0.5, 1])];
  return SIDES.flatMap(([step, side]) => (isRockAt(plan, squareBeside(square, step)) ? [] : [lineAt(square, side)]));
}

/** The squares as rectangles: each row's runs, joined to those just like them below. */
export function rectanglesOf(squares: readonly Square[]): Area[] {
  const runs: Area[] = [];
  for (const { x, y } of squares.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const last = runs.at(-1);
    if (last?.y === y && last.x + last.width === x) last.width++;
    else runs.push({ x, y, width: 1, height: 1 });
  }
  const byFoot = new Map<string, Area>();
  for (const run of runs) {
    const above = byFoot.get(`${run.x},${run.y},${run.width}`);
    byFoot.delete(`${run.x},${run.y},${run.width}`);
    byFoot.set(`${run.x},${run.y + 1},${run.width}`, above ? { ...above, height: above.height + 1 } : run);
  }
  return [...byFoot.values()];
}
