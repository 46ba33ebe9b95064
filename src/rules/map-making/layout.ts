// Surprise me: rooms on a coarse grid, joined by a tree of passages and a few more that make loops.
import type { Area } from "../campaign/floor";
import {
  isSameSquare,
  MARKS,
  planOfLines,
  squaresBeside,
  squaresIn,
  squaresWhere,
  withMarks,
  type MapPlan,
  type MarkName,
  type Square,
} from "../maps/plan";
import { boundsOf, fromTheMiddle, withRoomsNumbered } from "../maps/rooms";
import { Dicing } from "./dicing";

/** The squares that each room has to itself, walls and passages included. */
const PLOT = { width: 12, height: 10 };
/** A room keeps this far from its plot's edge, along which passages turn. */
const MARGIN = 2;
const ROOMS_TO_A_LOOP = 4;

interface Plot extends Square {
  room: Area;
}

interface Joining {
  from: Plot;
  to: Plot;
  isLoop: boolean;
}

function plotAt({ x, y }: Square, chance: Dicing): Plot {
  const [width, height] = [chance.between(4, PLOT.width - 2 * MARGIN), chance.between(4, PLOT.height - 2 * MARGIN)];
  const left = x * PLOT.width + chance.between(MARGIN, PLOT.width - MARGIN - width + 1);
  return {
    x,
    y,
    room: { x: left, y: y * PLOT.height + chance.between(MARGIN, PLOT.height - MARGIN - height + 1), width, height },
  };
}

/** Grows from one plot, mostly onward from the last, so that there are long ways round. */
function grow(count: number, chance: Dicing): { plots: Plot[]; links: Joining[] } {
  const side = Math.ceil(Math.sqrt(count * 1.3));
  const plots = [plotAt({ x: chance.between(0, side - 1), y: side - 1 }, chance)];
  const links: Joining[] = [];
  const freeBeside = (plot: Plot): Square[] =>
    squaresBeside(plot).filter(
      (next) =>
        Math.min(next.x, next.y) >= 0 &&
        Math.max(next.x, next.y) < side &&
        !plots.some((other) => isSameSquare(other, next)),
    );
  while (plots.length < count) {
    const open = plots.filter((plot) => freeBeside(plot).length > 0);
    const from = chance.inSix(3) ? open.at(-1) : chance.oneOf(open);
    const next = from && chance.oneOf(freeBeside(from));
    if (!next) break;
    const to = plotAt(next, chance);
    plots.push(to);
    links.push({ from, to, isLoop: false });
  }
  return { plots, links };
}

/** Passages between neighbours that the tree left apart. The goal keeps its one way in. */
function loopsAmong(plots: Plot[], links: Joining[], goal: Plot | undefined): Joining[] {
  const areLinked = (a: Plot, b: Plot): boolean =>
    links.some(({ from, to }) => (from === a && to === b) || (from === b && to === a));
  const others = plots.filter((plot) => plot !== goal);
  return others.flatMap((from) =>
    others.flatMap((to) =>
      to.x - from.x + to.y - from.y === 1 && to.x >= from.x && to.y >= from.y && !areLinked(from, to)
        ? { from, to, isLoop: true }
        : [],
    ),
  );
}

/** From the first room's wall to the second's, turning on the line between their plots. */
function passageOf({ from, to }: Joining, chance: Dicing): Square[] {
  const isAcross = from.y === to.y;
  const [along, aside, length, breadth] = isAcross
    ? (["x", "y", "width", "height"] as const)
    : (["y", "x", "height", "width"] as const);
  const [near, far] = from[along] < to[along] ? [from, to] : [to, from];
  const doorway = ({ room }: Plot): number => chance.between(room[aside] + 1, room[aside] + room[breadth] - 2);
  const [start, end, turn] = [doorway(near), doorway(far), far[along] * PLOT[length]];
  const run = (first: number, last: number): number[] =>
    Array.from({ length: Math.abs(last - first) + 1 }, (_, at) => first + at * Math.sign(last - first));
  const squareOf = (on: number, off: number): Square => (isAcross ? { x: on, y: off } : { x: off, y: on });
  const squares = [
    ...run(near.room[along] + near.room[length], turn)
      .slice(0, -1)
      .map((on) => squareOf(on, start)),
    ...run(start, end).map((off) => squareOf(turn, off)),
    ...run(turn, far.room[along] - 1)
      .slice(1)
      .map((on) => squareOf(on, end)),
  ];
  return near === from ? squares : squares.reverse();
}

function doorFor({ to, isLoop }: Joining, goal: Plot | undefined, chance: Dicing): MarkName {
  if (to === goal) return "locked";
  // There is always another way round a loop, so only there may a door be missed or stay shut.
  if (isLoop) return chance.oneOf(["secret", "secret", "gate", "door"] as const) ?? "door";
  return chance.oneOf(["door", "door", "door", "door", "floor", "floor", "floor", "locked"] as const) ?? "door";
}

/** Some rooms have their corners cut. */
function roomFloor({ room }: Plot, chance: Dicing): Square[] {
  const isCut = room.width > 4 && room.height > 4 && chance.inSix(2);
  const isCorner = ({ x, y }: Square): boolean =>
    [room.x, room.x + room.width - 1].includes(x) && [room.y, room.y + room.height - 1].includes(y);
  return squaresIn(room).filter((square) => !isCut || !isCorner(square));
}

function trimmed(plan: MapPlan): MapPlan {
  const { x, y, width, height } = boundsOf(squaresWhere(plan, (mark) => mark !== MARKS.rock));
  return { ...plan, lines: plan.lines.slice(y - 1, y + height + 1).map((line) => line.slice(x - 1, x + width + 1)) };
}

export function layOutDungeon(seed: number, roomCount: number, look: string): MapPlan {
  const chance = new Dicing(seed);
  for (;;) {
    const { plots, links } = grow(roomCount, chance);
    const depthOf = (plot: Plot): number => {
      const link = links.find(({ to }) => to === plot);
      return link ? 1 + depthOf(link.from) : 0;
    };
    const goal = plots.toSorted((a, b) => depthOf(b) - depthOf(a))[0];
    const loops = chance.shuffled(loopsAmong(plots, links, goal)).slice(0, Math.ceil(roomCount / ROOMS_TO_A_LOOP));
    // A tree with no room for a loop is grown again.
    if (!loops.length) continue;
    const { x, y, width, height } = boundsOf(plots);
    let plan = planOfLines(
      Array<string>((y + height) * PLOT.height + 1).fill(MARKS.rock.repeat((x + width) * PLOT.width + 1)),
      look,
    );
    plan = withMarks(
      plan,
      plots.flatMap((plot) => roomFloor(plot, chance)),
      MARKS.floor,
    );
    for (const link of [...links, ...loops]) {
      const passage = passageOf(link, chance);
      plan = withMarks(withMarks(plan, passage, MARKS.floor), passage.slice(0, 1), MARKS[doorFor(link, goal, chance)]);
    }
    const middleOf = (plot: Plot | undefined): Square[] => fromTheMiddle(plot ? squaresIn(plot.room) : []).slice(0, 1);
    return withRoomsNumbered(
      trimmed(withMarks(withMarks(plan, middleOf(plots[0]), MARKS.wayIn), middleOf(goal), MARKS.goal)),
    );
  }
}

/** Fewer leave no room for a loop beside the goal. */
export const ROOM_COUNTS = { least: 5, usual: 9, most: 60 };
