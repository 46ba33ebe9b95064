// The JSON that One Page Dungeon exports.
import type { Area } from "../campaign/floor";
import { MARKS, planOfLines, squaresIn, withMarks, type MapPlan, type MarkName, type Square } from "../maps/plan";
import { boundsOf, roomsOf, withRoomsNumbered } from "../maps/rooms";
import { refuse } from "../refusal";
import { valueAt } from "../schema/values";
import { chestSpotIn, squaresTaken } from "./free-floor";
import { requireMapSize } from "./letters";
import { locksInOrder } from "./locks";

/** A plan, and what its maker wrote about it. */
export interface MapReading {
  plan: MapPlan;
  title: string;
  story: string;
  /** Each is about the room that its square is in. */
  notes: (Square & { text: string })[];
}

/** By the export's number for each. The rest are openings. */
const DOOR_TYPES: Partial<Record<number, MarkName>> = { 1: "door", 4: "gate", 5: "door", 6: "secret", 7: "door" };
const STAIRS: Partial<Record<number, string>> = { 3: "stairs-up", 8: "stairs-down", 9: "steps" };
const [WAY_OUT, GREAT_DOOR] = [3, 5];
/** Rock all round, so that the outer walls are drawn. */
const BORDER = 1;

function parsed(written: string): unknown {
  try {
    return JSON.parse(written);
  } catch (error) {
    return refuse("Map.BrokenJSON", { reason: (error as Error).message });
  }
}

function listIn(json: unknown, key: string): unknown[] {
  const list = valueAt(json, key) ?? [];
  return Array.isArray(list) ? list : refuse("Map.BadExport", { part: key });
}

function numberIn(entry: unknown, key: string, part: string, least = -Infinity): number {
  const value = valueAt(entry, key);
  return typeof value === "number" && Number.isFinite(value) && value >= least
    ? Math.floor(value)
    : refuse("Map.BadExport", { part: `${part}.${key}` });
}

const wordsIn = (entry: unknown, key: string): string => {
  const words = valueAt(entry, key);
  return typeof words === "string" ? words.trim() : "";
};

/** A round room keeps the squares whose middles are inside its circle. */
function floorIn(rect: Area, isRound: boolean): Square[] {
  const across = (at: number, from: number, length: number): number => (2 * (at - from + 0.5)) / length - 1;
  return squaresIn(rect).filter(
    ({ x, y }) => !isRound || Math.hypot(across(x, rect.x, rect.width), across(y, rect.y, rect.height)) <= 1,
  );
}

/** The great door is locked if the notes speak of a keyhole, and of a key that can be had without it. */
function withGreatDoorLocked(reading: MapReading, door: Square | undefined, keyName: string): MapPlan {
  const { notes } = reading;
  if (!door || !notes.some(({ text }) => /\bkeyhole/i.test(text))) return reading.plan;
  const plan = withMarks(reading.plan, [door], MARKS.locked);
  const rooms = roomsOf(plan);
  const before = locksInOrder(plan)[0]?.rooms ?? [];
  const keyRooms = notes.filter(({ text }) => /\bkey\b/i.test(text)).map((note) => rooms.numberAt(note));
  const room = keyRooms.find((number) => before.includes(number));
  const chest = room && chestSpotIn(plan, rooms, room, squaresTaken(plan, {}));
  return chest ? { ...withMarks(plan, [chest], MARKS.chest), keys: [{ name: keyName, door, chest }] } : reading.plan;
}

/** `keyName` names the key of a dungeon with this title. */
export function readOnePage(written: string, look: string, keyName: (title: string) => string): MapReading {
  const json = parsed(written);
  const pointsIn = (key: string, path = ""): (Square & { entry: unknown })[] =>
    listIn(json, key).map((entry, at) => {
      const part = `${key}[${at}]`;
      return { x: numberIn(entry, `${path}x`, part), y: numberIn(entry, `${path}y`, part), entry };
    });
  const rects = pointsIn("rects").map(({ x, y, entry }, at) => ({
    area: { x, y, width: numberIn(entry, "w", `rects[${at}]`, 1), height: numberIn(entry, "h", `rects[${at}]`, 1) },
    entry,
  }));
  if (!rects.length) refuse("Map.BadExport", { part: "rects" });
  const bounds = boundsOf(
    rects.flatMap(({ area: { x, y, width, height } }) => [
      { x, y },
      { x: x + width - 1, y: y + height - 1 },
    ]),
  );
  requireMapSize(bounds.width, bounds.height);
  const [columns, rows] = [bounds.width + 2 * BORDER, bounds.height + 2 * BORDER];
  const placed = ({ x, y }: Square): Square => ({ x: x - bounds.x + BORDER, y: y - bounds.y + BORDER });

  const grid = Array.from({ length: rows }, () => Array<string>(columns).fill(MARKS.rock));
  const mark = (square: Square, name: MarkName, isOnFloorOnly = true): void => {
    const { x, y } = placed(square);
    const row = grid[y];
    if (row?.[x] !== undefined && !(isOnFloorOnly && row[x] === MARKS.rock)) row[x] = MARKS[name];
  };
  // An export may list the same rectangle many times.
  for (const { area, entry } of new Map(rects.map((rect) => [JSON.stringify(rect.area), rect])).values())
    for (const square of floorIn(area, valueAt(entry, "rotunda") === true)) mark(square, "floor", false);
  for (const square of pointsIn("water")) mark(square, "water");
  for (const square of pointsIn("columns")) mark(square, "pillar");
  const ending = rects.find(({ entry }) => valueAt(entry, "ending") === true)?.area;
  if (ending) mark({ x: ending.x + (ending.width >> 1), y: ending.y + (ending.height >> 1) }, "goal");
  const doors = pointsIn("doors").map(({ x, y, entry }) => ({ x, y, type: Number(valueAt(entry, "type")) }));
  const waysOut = doors.filter(({ type }) => type === WAY_OUT);
  const wayIn = waysOut.find(({ x, y }) => x === 0 && y === 0) ?? waysOut[0];
  for (const door of doors) mark(door, door === wayIn ? "wayIn" : (DOOR_TYPES[door.type] ?? "floor"), false);

  const props = doors.flatMap((door) => {
    const kind = door === wayIn ? undefined : STAIRS[door.type];
    return kind ? { kind, ...placed(door) } : [];
  });
  const plan = withRoomsNumbered({
    ...planOfLines(
      grid.map((row) => row.join("")),
      look,
    ),
    props,
  });
  const notes = pointsIn("notes", "pos.").map(({ entry, ...square }) => ({
    ...placed(square),
    text: wordsIn(entry, "text"),
  }));
  const reading = { plan, title: wordsIn(json, "title"), story: wordsIn(json, "story"), notes };
  const greatDoor = doors.find(({ type }) => type === GREAT_DOOR);
  return { ...reading, plan: withGreatDoorLocked(reading, greatDoor && placed(greatDoor), keyName(reading.title)) };
}
