// Where places stand on the region map, in percent.

export type MapSpot = Record<"x" | "y", number>;

/** A pin's name makes it wider than it is tall. */
const CLEARANCE = { x: 18, y: 14 };
const TRIES = 200;

/** A spiral, on which each spot is clear of the last. */
function spiralSpot(index: number): MapSpot {
  const angle = Math.PI + index * 2.4;
  const reach = Math.min(46, 24 + 3 * index);
  return { x: Math.round(50 + reach * Math.cos(angle)), y: Math.round(50 + reach * Math.sin(angle)) };
}

/** Where each stands. Those saved with no spot share the spiral. */
export function spotsOf(sites: readonly { id: string; x: number | null; y: number | null }[]): Map<string, MapSpot> {
  const unplaced = sites.flatMap(({ id, x }) => (x === null ? id : [])).sort();
  return new Map(sites.map(({ id, x, y }) => [id, x === null ? spiralSpot(unplaced.indexOf(id)) : { x, y: y ?? 50 }]));
}

export function freeSpot(taken: readonly MapSpot[]): MapSpot {
  const isClear = ({ x, y }: MapSpot): boolean =>
    taken.every((other) => Math.abs(other.x - x) >= CLEARANCE.x || Math.abs(other.y - y) >= CLEARANCE.y);
  return Array.from({ length: TRIES }, (_, index) => spiralSpot(index)).find(isClear) ?? spiralSpot(taken.length);
}
