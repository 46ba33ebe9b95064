// A plan as the data of a Foundry scene. The build and the map maker both make scenes with this.
import type { Area, Point } from "../campaign/floor";
import type { Furnishings } from "../map-making/letters";
import { squaresGreyedBy } from "./colour-areas";
import { chestTileId, partId, roomPartId, roomRegionId } from "./part-ids";
import {
  columnsOf,
  DOOR_MARKS,
  doorMarkAt,
  isFacing,
  isRockAt,
  leverValueAt,
  markAt,
  MARKS,
  squareBeside,
  squareKey,
  squaresIn,
  squaresMarked,
  type DoorMark,
  type MapPlan,
  type Square,
  type StoryArea,
} from "./plan";
import { boundsOf, roomsOf } from "./rooms";
import { doorLinesAt, edgesAround, rectanglesOf, rockFacesOf, type WallLine } from "./walls";
import { leavesOf } from "./ways";

export const SQUARE_SIZE = 100;
/** With none, tokens have been seen to lose their vision on v14. */
const PADDING = 0.05;
const SCOPE = "jrpg-basic";

/** Foundry's numbers for a wall that stops something, and one that doesn't. */
export const [STOPS, LETS_PASS] = [20, 0];

/** What a tile follows. A thing's picture ends in the name of its state, and `when` shows or hides the whole tile. */
export interface Follows {
  /** The id of a door's wall. */
  wall?: string;
  /** The UUID of a chest. */
  chest?: string;
  /** The name of a story value. */
  lever?: string;
  when?: string;
}

/** What a plan's scene points at. */
export interface SceneLinks {
  /** The paths of the pictures of each of the plan's areas, and of a thing in its look. */
  areaPictures: string[];
  thingPicture(name: string): string;
  pageOf(room: number): { journal: string; page: string; name: string } | undefined;
  chestAt(square: Square): string | undefined;
  doorName(number: number): string;
  pinIcon: string;
  /** A room's page is opened for the GM, and not played. */
  opensOnly?: boolean;
}

export type ScenePart = Record<string, unknown> & { _id: string };

/** Foundry's `door` is 1 for a door and 2 for a secret one, and its `ds` is 2 while it is locked. */
const DOORS: Record<DoorMark, object> = {
  door: { door: 1 },
  locked: { door: 1, ds: 2 },
  secret: { door: 2 },
  gate: { door: 1, ds: 2, sight: LETS_PASS, light: LETS_PASS, sound: LETS_PASS },
  sealed: { door: 1, ds: 2 },
};
/** In feet. */
const LIGHTS = {
  wayIn: { bright: 15, dim: 30 },
  glow: { bright: 5, dim: 20, color: "#8fa8ff", alpha: 0.15 },
  lamp: { bright: 15, dim: 30, color: "#ff9a3c", alpha: 0.15, animation: { type: "torch", speed: 2, intensity: 2 } },
};
/** An area's picture reaches this many squares past it, for its shore. */
const AREA_FRINGE = 1;

export const doorWallIds = (plan: MapPlan, square: Square): string[] => {
  const kind = DOOR_MARKS.indexOf(doorMarkAt(plan, square) ?? "door");
  return doorLinesAt(plan, square).map((_, side) => partId("Door", square.x, square.y, kind, side));
};

/** Foundry rounds its padding up to whole squares, and a whole number could go either way, so such a map gets one more. */
export function withSafeSize(plan: MapPlan): MapPlan {
  const isExact = (squares: number): boolean => squares % (1 / PADDING) === 0;
  const lines = plan.lines.map((line) => (isExact(line.length) ? line + MARKS.rock : line));
  return { ...plan, lines: isExact(lines.length) ? [...lines, MARKS.rock.repeat(lines[0]?.length ?? 0)] : lines };
}

/** Where the map's first square is among its scene's, which begin with the padding. */
export const originOfPlan = (plan: MapPlan): Square => ({
  x: Math.ceil(columnsOf(plan) * PADDING),
  y: Math.ceil(plan.lines.length * PADDING),
});

export const cornerOfSquare = (plan: MapPlan, square: Square): Point => {
  const { x, y } = squareBeside(square, originOfPlan(plan));
  return { x: x * SQUARE_SIZE, y: y * SQUARE_SIZE };
};

/** The square that most of a token's first square is on. */
export const squareUnder = (plan: MapPlan, { x, y }: Point): Square => ({
  x: Math.round(x / SQUARE_SIZE) - originOfPlan(plan).x,
  y: Math.round(y / SQUARE_SIZE) - originOfPlan(plan).y,
});

/** A flood is also drawn over the edge of any water that it touches, or the old bank would show. */
export function areaAsDrawn(plan: MapPlan, area: StoryArea): StoryArea {
  if (area.kind === "colour") return { ...area, squares: squaresGreyedBy(plan, area) };
  if (area.kind !== "flood") return area;
  const around = area.squares.flatMap(({ x, y }) => squaresIn({ x: x - 1, y: y - 1, width: 3, height: 3 }));
  return { ...area, squares: [...area.squares, ...around.filter((square) => markAt(plan, square) === MARKS.water)] };
}

/** The squares that an area's picture covers. */
export function areaBox(plan: MapPlan, area: StoryArea): Area {
  const { x, y, width, height } = boundsOf(areaAsDrawn(plan, area).squares);
  const corner = { x: Math.max(0, x - AREA_FRINGE), y: Math.max(0, y - AREA_FRINGE) };
  const right = Math.min(columnsOf(plan), x + width + AREA_FRINGE);
  return {
    ...corner,
    width: right - corner.x,
    height: Math.min(plan.lines.length, y + height + AREA_FRINGE) - corner.y,
  };
}

/** When an area's picture shows, and when it bars the way. */
export function conditionsOf({ kind, when }: StoryArea): { shows: string; bars?: string } {
  const until = `not (${when})`;
  return { flood: { shows: when, bars: when }, bridge: { shows: when, bars: until }, colour: { shows: until } }[kind];
}

const flagged = <Flags extends object>(flags: Flags) => ({ flags: { [SCOPE]: flags } });

const inPixels = (plan: MapPlan, { width, height, ...corner }: Area): Area => ({
  ...cornerOfSquare(plan, corner),
  width: width * SQUARE_SIZE,
  height: height * SQUARE_SIZE,
});

function wallsOf(plan: MapPlan, links: SceneLinks): ScenePart[] {
  const ends = ([x, y, toX, toY]: WallLine): number[] =>
    [
      { x, y },
      { x: toX, y: toY },
    ].flatMap((end) => Object.values(cornerOfSquare(plan, end)));
  const named = new Map<string, string>();
  let count = 0;
  const doors = squaresMarked(plan, ...DOOR_MARKS).flatMap((square) => {
    const leaves = leavesOf(plan, square);
    const name = named.get(squareKey(square)) ?? links.doorName(++count);
    for (const leaf of leaves) named.set(squareKey(leaf), name);
    const ids = doorWallIds(plan, square);
    const kind = DOORS[doorMarkAt(plan, square) ?? "door"];
    return doorLinesAt(plan, square).map((line, side) => ({
      _id: ids[side] ?? "",
      c: ends(line),
      ...kind,
      ...flagged({ name }),
    }));
  });
  const shores = plan.areas.flatMap((area, index) => {
    const { bars } = conditionsOf(area);
    const within = new Set(area.squares.map(squareKey));
    const inOrder = area.squares.toSorted((a, b) => a.y - b.y || a.x - b.x);
    const edges = bars
      ? edgesAround(inOrder, (square) => !within.has(squareKey(square)) && !isRockAt(plan, square))
      : [];
    const unseen = { sight: LETS_PASS, light: LETS_PASS, sound: LETS_PASS };
    return edges.map((line) => ({
      _id: partId("Sh", index, ...line),
      c: ends(line),
      ...unseen,
      ...flagged({ when: bars }),
    }));
  });
  return [...rockFacesOf(plan).map((line) => ({ _id: partId("Wall", ...line), c: ends(line) })), ...doors, ...shores];
}

/** The name of the picture of a door, a chest or a lever, as it is before anyone touches it. */
export function thingOn(plan: MapPlan, square: Square): string {
  if (markAt(plan, square) === MARKS.chest) return "chest-closed";
  if (markAt(plan, square) === MARKS.lever) return "lever-off";
  const way = isFacing(plan, square) ? "facing" : "side";
  const kind = doorMarkAt(plan, square);
  if (kind === "gate" || kind === "secret") return `${kind}-${way}-closed`;
  return `door-${way}-${kind === "door" ? "closed" : "locked"}`;
}

/** Each tile is given by its top left corner, as v13 has it. */
function tilesOf(plan: MapPlan, links: SceneLinks): ScenePart[] {
  const thing = (_id: string, square: Square, follows: Follows, hidden = false): ScenePart => ({
    _id,
    ...inPixels(plan, { ...square, width: 1, height: 1 }),
    texture: { src: links.thingPicture(thingOn(plan, square)) },
    sort: 10,
    locked: true,
    hidden,
    ...flagged(follows),
  });
  const doors = squaresMarked(plan, ...DOOR_MARKS).map((square) => {
    const [wall = ""] = doorWallIds(plan, square);
    return thing(
      wall.replace("Door", "Leaf"),
      square,

      { wall },
      doorMarkAt(plan, square) === "secret",
    );
  });
  const areas = plan.areas.map((area, index) => ({
    _id: partId("Area", index),
    ...inPixels(plan, areaBox(plan, area)),
    texture: { src: links.areaPictures[index] },
    sort: area.kind === "colour" ? 2 : 1,
    locked: true,
    hidden: area.kind !== "colour",
    ...flagged({ when: conditionsOf(area).shows }),
  }));
  return [
    ...areas,
    ...doors,
    ...squaresMarked(plan, "chest").map((at) => thing(chestTileId(at), at, { chest: links.chestAt(at) ?? "" })),
    ...squaresMarked(plan, "lever").map((at) =>
      thing(partId("Lever", at.x, at.y), at, { lever: leverValueAt(plan, at) }),
    ),
  ];
}

function lightsOf(plan: MapPlan): ScenePart[] {
  return (["wayIn", "glow", "lamp"] as const).flatMap((mark, kind) =>
    squaresMarked(plan, mark).map(({ x, y }) => ({
      _id: partId("Lamp", x, y, kind),
      ...cornerOfSquare(plan, { x: x + 0.5, y: y + 0.5 }),
      config: LIGHTS[mark],
    })),
  );
}

function regionsOf(plan: MapPlan, links: SceneLinks): ScenePart[] {
  return plan.rooms.map(({ number }) => {
    const { journal = "", page = "", name = String(number) } = links.pageOf(number) ?? {};
    const system = {
      page: page ? `JournalEntry.${journal}.JournalEntryPage.${page}` : null,
      opensOnly: links.opensOnly ?? false,
    };
    return {
      _id: roomRegionId(number),
      name,
      shapes: rectanglesOf(roomsOf(plan).squaresOf(number)).map((area) => ({
        type: "rectangle",
        ...inPixels(plan, area),
      })),
      behaviors: [{ _id: roomPartId("Page", number), name, type: "playPage", system }],
      ...flagged({ room: number }),
    };
  });
}

/** Only those who may read a room's page see its pin. */
function pinsOf(plan: MapPlan, links: SceneLinks): ScenePart[] {
  return plan.rooms.flatMap(({ number, x, y }) => {
    const link = links.pageOf(number);
    if (!link) return [];
    const where = cornerOfSquare(plan, { x: x + 0.5, y: y + 0.5 });
    return {
      _id: roomPartId("Note", number),
      entryId: link.journal,
      pageId: link.page,
      ...where,
      text: link.name,
      iconSize: 48,
      texture: { src: links.pinIcon },
    };
  });
}

export const scenePartsOf = (plan: MapPlan, links: SceneLinks) => ({
  walls: wallsOf(plan, links),
  tiles: tilesOf(plan, links),
  lights: lightsOf(plan),
  regions: regionsOf(plan, links),
  notes: pinsOf(plan, links),
});

/** What tokens aren't put on, in the scene's pixels. */
const clutterOf = (plan: MapPlan, furnishings: Furnishings): Area[] =>
  [
    ...plan.props.map(({ kind, x, y }) => ({
      x,
      y,
      width: furnishings[kind]?.width ?? 1,
      height: furnishings[kind]?.height ?? 1,
    })),
    ...squaresMarked(plan, "chest", "lever", "pillar", "lamp").map((square) => ({ ...square, width: 1, height: 1 })),
  ].map((area) => inPixels(plan, area));

/** Its size, and where tokens go. The plan must have a safe size. */
export function sceneFrameOf(plan: MapPlan, furnishings: Furnishings) {
  const [start = { x: 0, y: 0 }] = squaresMarked(plan, "wayIn");
  return {
    width: columnsOf(plan) * SQUARE_SIZE,
    height: plan.lines.length * SQUARE_SIZE,
    padding: PADDING,
    grid: { type: 1, size: SQUARE_SIZE, distance: 5, units: "ft" },
    initial: { ...cornerOfSquare(plan, start), scale: 0.7 },
    tokenVision: true,

    ...flagged({
      clutter: clutterOf(plan, furnishings),
      start: { x: start.x * SQUARE_SIZE, y: start.y * SQUARE_SIZE },
      plan,
    }),
  };
}

/** The plan as the painter wants it. */
export function sketchOfPlan({ lines, look, props }: MapPlan): {
  lines: string[];
  look: string;
  props: MapPlan["props"];
} {
  return { lines: lines.map((line) => line.replaceAll(MARKS.sealed, MARKS.locked)), look, props };
}
