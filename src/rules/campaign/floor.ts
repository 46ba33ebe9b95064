// Finding room for tokens on a map. Lengths are in the scene's pixels, and a token's place is its top left corner.

export type Point = Record<"x" | "y", number>;
export type Area = Point & Record<"width" | "height", number>;

export interface Barrier {
  from: Point;
  to: Point;
  /** A closed door that the players know of. */
  isDoor: boolean;
}

export interface Floor {
  /** The side of a square. */
  size: number;
  bounds: Area;
  barriers: Barrier[];
  /** What tokens cover. Each place that is handed out joins it. */
  taken: Area[];
}

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

const sideOf = (a: Point, b: Point, point: Point): number =>
  Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));

/** Touching counts, so that a door across the middle of a square shuts that square. */
function crosses(a: Point, b: Point, { from, to }: Barrier): boolean {
  const isAlongside = sideOf(from, to, a) === sideOf(from, to, b);
  return !isAlongside && sideOf(a, b, from) !== sideOf(a, b, to);
}

const overlaps = (a: Area, b: Area): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const isWithin = (bounds: Area, { x, y, width, height }: Area): boolean =>
  x >= bounds.x && y >= bounds.y && x + width <= bounds.x + bounds.width && y + height <= bounds.y + bounds.height;

/** The party may be standing in the padding around a map. */
function stretchedTo(bounds: Area, square: Point, size: number): Area {
  const x = Math.min(bounds.x, square.x);
  const y = Math.min(bounds.y, square.y);
  const right = Math.max(bounds.x + bounds.width, square.x + size);
  const bottom = Math.max(bounds.y + bounds.height, square.y + size);
  return { x, y, width: right - x, height: bottom - y };
}

function canStep({ size, barriers }: Floor, from: Point, to: Point): boolean {
  const middleOf = ({ x, y }: Point): Point => ({ x: x + size / 2, y: y + size / 2 });
  return !barriers.some((barrier) => crosses(middleOf(from), middleOf(to), barrier));
}

/** The squares that can be walked to, nearest first. */
function* squaresFrom(floor: Floor, start: Point): Generator<Point> {
  const { size, bounds } = floor;
  const queue = [start];
  const seen = new Set([`${start.x},${start.y}`]);
  for (const square of queue) {
    yield square;
    for (const [across, down] of STEPS) {
      const next = { x: square.x + across * size, y: square.y + down * size };
      const isNew = !seen.has(`${next.x},${next.y}`) && isWithin(bounds, { ...next, width: size, height: size });
      if (!isNew || !canStep(floor, square, next)) continue;
      seen.add(`${next.x},${next.y}`);
      queue.push(next);
    }
  }
}

/** Whether a token would be on the map, with no other token under it and no wall through it. */
function fits(floor: Floor, area: Area): boolean {
  const { size } = floor;
  if (!isWithin(floor.bounds, area) || floor.taken.some((other) => overlaps(area, other))) return false;
  for (let x = area.x; x < area.x + area.width; x += size) {
    for (let y = area.y; y < area.y + area.height; y += size) {
      if (x > area.x && !canStep(floor, { x: x - size, y }, { x, y })) return false;
      if (y > area.y && !canStep(floor, { x, y: y - size }, { x, y })) return false;
    }
  }
  return true;
}

function nearestFit(floor: Floor, start: Point, side: number, distance: number): Point | undefined {
  for (const square of squaresFrom(floor, start)) {
    const isFarEnough = Math.max(Math.abs(square.x - start.x), Math.abs(square.y - start.y)) >= distance * floor.size;
    if (isFarEnough && fits(floor, { ...square, width: side, height: side })) return square;
  }
  return undefined;
}

/**
 * The nearest free place within the walls for a token so many squares wide, at least `distance` squares from `start`.
 * In a room that is too full it stands closer, then behind a door, then squeezes in, and at last shares `start`.
 */
export function takePlace(floor: Floor, start: Point, squares: number, distance = 0): Point {
  const side = Math.ceil(squares) * floor.size;
  floor.bounds = stretchedTo(floor.bounds, start, floor.size);
  const throughDoors = { ...floor, barriers: floor.barriers.filter(({ isDoor }) => !isDoor) };
  const { x, y } =
    nearestFit(floor, start, side, distance) ??
    nearestFit(floor, start, side, 0) ??
    nearestFit(throughDoors, start, side, 0) ??
    nearestFit(throughDoors, start, floor.size, 0) ??
    start;
  floor.taken.push({ x, y, width: side, height: side });
  return { x, y };
}
