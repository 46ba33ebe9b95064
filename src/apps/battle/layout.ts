// Where everyone stands. Widths are in the stage's pixels until the end, and places are percentages of the stage.
import type { Footing } from "../shared/extensions";

export interface Standing {
  id: string;
  side: "foe" | "party";
  width: number;
  height: number;
  inMelee: boolean;
  /** A rule set's own place for it. */
  footing?: Footing;
}

export interface Spot {
  x: number;
  y: number;
  /** The room that is its alone, for a click or a tap. */
  width: number;
  height: number;
}

/** Marked ground: the melee, or a formation. */
export interface Zone {
  side?: Standing["side"];
  key: string;
  caption?: string;
  left: number;
  width: number;
}

export interface Layout {
  spots: Map<string, Spot>;
  zones: Zone[];
  /** How much of the art the stage must show. */
  width: number;
  height: number;
}

const [MIN_WIDTH, MIN_HEIGHT] = [320, 132];
/** Where feet go, from the furthest lane to the nearest. */
const LANES = [55, 74, 93];
const LANE_HEIGHT = 19;
/** Anyone taller than this needs all three lanes. */
const TALLEST_IN_LANE = 58;
const GIANT_FEET = 88;
const [MIN_COLUMN, MARGIN] = [34, 6];
/** Each lane stands this much further from the enemy than the one above, so that no face is covered. */
const STAGGER = 8;
const GAP = 14;

interface Member extends Standing {
  lane: number;
  depth: number;
}

interface Block {
  key: string;
  caption?: string;
  inMelee: boolean;
  members: Member[];
  /** From the enemy backwards. */
  columns: number[];
  width: number;
}

const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);
const isGiant = ({ height, footing }: Standing): boolean => !footing && height > TALLEST_IN_LANE;

function blockOf(key: string, members: Member[]): Block {
  const columns = Array.from({ length: Math.max(...members.map(({ depth }) => depth)) + 1 }, (_, depth) =>
    Math.max(MIN_COLUMN, ...members.filter((member) => member.depth === depth).map(({ width }) => width + 2)),
  );
  const [first] = members;
  const inMelee = first?.inMelee === true && !first.footing;
  return { key, caption: first?.footing?.caption, inMelee, members, columns, width: total(columns) + 2 * STAGGER };
}

/** Everyone keeps their lane, whoever else moves. Giants stand behind the rest. */
function byPosition(side: Standing[]): Block[] {
  const small = side.filter((one) => !isGiant(one));
  const lanes = [[1], [0.5, 2]][small.length - 1] ?? [0, 1, 2];
  const laneOf = (one: Standing): number => lanes[small.indexOf(one) % lanes.length] ?? 1;
  return [true, false].flatMap((inMelee) => {
    const here = small.filter((one) => one.inMelee === inMelee);
    const members = here.map((one, index) => ({
      ...one,
      lane: laneOf(one),
      depth: here.slice(0, index).filter((other) => laneOf(other) === laneOf(one)).length,
    }));
    const behind = Math.max(-1, ...members.map(({ depth }) => depth)) + 1;
    const giants = side.filter((one) => isGiant(one) && one.inMelee === inMelee);
    members.push(...giants.map((one, index) => ({ ...one, lane: 2, depth: behind + index })));
    return members.length ? blockOf(inMelee ? "melee" : "range", members) : [];
  });
}

function byFooting(side: Standing[]): Block[] {
  const placed = side.toSorted((a, b) => (a.footing?.place ?? 0) - (b.footing?.place ?? 0));
  const members = placed.map((one) => ({ ...one, lane: one.footing?.lane ?? 1, depth: one.footing?.depth ?? 0 }));
  return [...Map.groupBy(members, ({ footing }) => footing?.block ?? "")].map(([key, own]) => blockOf(key, own));
}

const feetIn = (lane: number): number => (LANES[0] ?? 0) + lane * LANE_HEIGHT;

/** Foes stand on the left. Those in the melee press up to the middle, and the rest keep their distance. */
export function layOut(figures: Standing[]): Layout {
  const sides = (["foe", "party"] as const).map((name) => {
    const side = figures.filter((one) => one.side === name);
    const blocks = side.some(({ footing }) => footing) ? byFooting(side) : byPosition(side);
    const needed = total(blocks.map((block) => block.width + (block.inMelee ? 0 : GAP))) + MARGIN;
    return { name, blocks, needed };
  });
  const [foes = 0, party = 0] = sides.map(({ needed }) => needed);
  const width = Math.max(MIN_WIDTH, foes + party);
  const middle = Math.min(Math.max(width / 2, foes), width - party);
  const percent = (pixels: number): number => Math.round((pixels / width) * 10_000) / 100;
  const [spots, zones, melee] = [new Map<string, Spot>(), [] as Zone[], [] as number[]];

  for (const { name, blocks, needed } of sides) {
    const away = name === "foe" ? -1 : 1;
    let [edge, spare] = [0, (name === "foe" ? middle : width - middle) - needed];
    for (const block of blocks) {
      if (!block.inMelee) [edge, spare] = [edge + GAP + spare * 0.6, 0];
      for (const member of block.members) {
        const column = block.columns[member.depth] ?? 0;
        const out = edge + total(block.columns.slice(0, member.depth)) + column / 2 + member.lane * STAGGER;
        const y = isGiant(member) ? GIANT_FEET : feetIn(member.lane);
        const isClearAbove = isGiant(member) || member.lane < 1;
        spots.set(member.id, {
          x: percent(middle + away * out),
          y,
          width: percent(column),
          height: isClearAbove ? y : LANE_HEIGHT,
        });
      }
      const ends = [edge, edge + block.width].map((out) => middle + away * out);
      if (block.inMelee) melee.push(...ends);
      else if (block.caption)
        zones.push({
          side: name,
          key: block.key,
          caption: block.caption,
          left: percent(Math.min(...ends)),
          width: percent(block.width),
        });
      edge += block.width;
    }
  }
  const [left, right] = [Math.min(...melee) - GAP / 2, Math.max(...melee) + GAP / 2];
  if (melee.length) zones.push({ key: "melee", left: percent(left), width: percent(right - left) });
  const heights = figures.map(({ id, height }) => (height * 100) / (spots.get(id)?.y ?? 100));
  return { spots, zones, width, height: Math.max(MIN_HEIGHT, ...heights) };
}

/** Figures may stand this much closer than they would like, before the whole stage is drawn smaller. */
const SQUEEZE = 0.82;

/** The whole number by which the art is enlarged. */
export const scaleFor = (stage: { width: number; height: number }, layout: { width: number; height: number }): number =>
  Math.max(
    1,
    Math.floor(Math.min(stage.width / Math.max(MIN_WIDTH, layout.width * SQUEEZE), stage.height / layout.height)),
  );
