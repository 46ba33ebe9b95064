// A map as squares. It is kept on its scene, and everything else there is worked out from it.
import type { Area } from "../campaign/floor";

export type Square = Record<"x" | "y", number>;

export const MARKS = {
  rock: "#",
  floor: ".",
  water: "~",
  glow: "*",
  lamp: "!",
  pillar: "^",
  wayIn: "@",
  goal: ">",
  chest: "$",
  lever: "/",
  door: "+",
  locked: "=",
  secret: "%",
  gate: "|",
  sealed: "&",
} as const;
export type MarkName = keyof typeof MARKS;

/** A gate can only be forced, and a sealed door opens only when a page or the GM says. */
export const DOOR_MARKS = ["door", "locked", "secret", "gate", "sealed"] as const;
export type DoorMark = (typeof DOOR_MARKS)[number];

export const AREA_KINDS = ["flood", "bridge", "colour"] as const;

/** Squares that change while a condition of the story holds. */
export interface StoryArea {
  kind: (typeof AREA_KINDS)[number];
  when: string;
  squares: Square[];
}

export interface MapPlan {
  /** Rows of marks, all of one length. */
  lines: string[];
  look: string;
  /** Each by its top left square. */
  props: (Square & { kind: string })[];
  areas: StoryArea[];
  /** One square of each room, which keeps its number on it. */
  rooms: (Square & { number: number })[];
  /** The story value that each lever switches. */
  levers: (Square & { value: string })[];
  keys: { name: string; door: Square; chest: Square }[];
}

export const MAX_SIDE = 150;

export const planOfLines = (lines: string[], look: string): MapPlan => ({
  lines,
  look,
  props: [],
  areas: [],
  rooms: [],
  levers: [],
  keys: [],
});

export const columnsOf = ({ lines }: MapPlan): number => lines[0]?.length ?? 0;
export const markAt = ({ lines }: MapPlan, { x, y }: Square): string => lines[y]?.[x] ?? MARKS.rock;
export const isRockAt = (plan: MapPlan, square: Square): boolean => markAt(plan, square) === MARKS.rock;
export const doorMarkAt = (plan: MapPlan, square: Square): DoorMark | undefined =>
  DOOR_MARKS.find((kind) => MARKS[kind] === markAt(plan, square));

export const squareKey = ({ x, y }: Square): string => `${x},${y}`;
export const isSameSquare = (a: Square, b: Square): boolean => a.x === b.x && a.y === b.y;

export const HEADINGS = { north: { x: 0, y: -1 }, east: { x: 1, y: 0 }, south: { x: 0, y: 1 }, west: { x: -1, y: 0 } };
export type Heading = keyof typeof HEADINGS;

export const squareBeside = ({ x, y }: Square, step: Square): Square => ({ x: x + step.x, y: y + step.y });
export const squaresBeside = (square: Square): Square[] =>
  Object.values(HEADINGS).map((step) => squareBeside(square, step));

/** In reading order. */
export function squaresWhere({ lines }: MapPlan, isWanted: (mark: string) => boolean): Square[] {
  const found: Square[] = [];
  for (const [y, line] of lines.entries())
    for (let x = 0; x < line.length; x++) if (isWanted(line.charAt(x))) found.push({ x, y });
  return found;
}

export const squaresMarked = (plan: MapPlan, ...names: MarkName[]): Square[] =>
  squaresWhere(plan, (mark) => names.some((name) => MARKS[name] === mark));

/** Every square that can be walked to from these, nearest first. */
export function spreadFrom(starts: Square[], mayStep: (to: Square, from: Square) => boolean): Square[] {
  const reached = [...starts];
  const seen = new Set(starts.map(squareKey));
  for (const square of reached) {
    for (const next of squaresBeside(square)) {
      if (seen.has(squareKey(next)) || !mayStep(next, square)) continue;
      seen.add(squareKey(next));
      reached.push(next);
    }
  }
  return reached;
}

/** Whether a door stands across a passage that runs north and south. */
export function isFacing(plan: MapPlan, square: Square): boolean {
  const { north, east, south, west } = HEADINGS;
  const isShut = (step: Square): boolean => isRockAt(plan, squareBeside(square, step));
  const isFrame = (step: Square): boolean => isShut(step) || doorMarkAt(plan, squareBeside(square, step)) !== undefined;
  return !(isShut(north) && isShut(south)) && isFrame(east) && isFrame(west);
}

export const leverValueAt = ({ levers }: MapPlan, square: Square): string =>
  levers.find((lever) => isSameSquare(lever, square))?.value ?? "lever";

export const squaresIn = ({ x, y, width, height }: Area): Square[] =>
  Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));

export function withMarks(plan: MapPlan, squares: readonly Square[], mark: string): MapPlan {
  const rows = new Map<number, string[]>();
  for (const { x, y } of squares) {
    const row = rows.get(y) ?? plan.lines[y]?.split("");
    if (row?.[x] !== undefined) rows.set(y, Object.assign(row, { [x]: mark }));
  }
  return { ...plan, lines: plan.lines.map((line, y) => rows.get(y)?.join("") ?? line) };
}
