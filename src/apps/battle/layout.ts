// Where everyone stands. Widths are in the stage's pixels until the end, and places are percentages of the stage.
import type { Footing } from "../shared/kit/extensions";
import { LEAST_STAGE } from "../show/scale";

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

/** Where feet go in the furthest of the three lanes, and how much lower in each one after. */
const FURTHEST = 55;
const LANE_HEIGHT = 19;
/** A side of no more than this stands in pairs, each a little below or above the pair before, so that nobody is covered. */
const MAX_IN_PAIRS = 6;
const PAIR_GAP = 1.5;
/** Anyone taller than this needs all three lanes. */
const TALLEST_IN_LANE = 58;
const GIANT_LANE = 1.75;
const MIN_COLUMN = 34;
const EMPTY_COLUMN = 12;
const MARGIN = 6;
/** The share of a figure that may rise into the lane behind. */
const OVERLAP = 0.3;
/** In three lanes, each stands this much further from the enemy than the one above, so that no face is covered. */
const STAGGER = 8;
const GAP = 14;

interface Member extends Standing {
  lane: number;
  depth: number;
  /** How many lanes above its feet nobody else stands in. */
  headroom: number;
  /** How much further from the enemy it stands than its column does. */
  shift: number;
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
    Math.max(
      EMPTY_COLUMN,
      ...members.filter((member) => member.depth === depth).map(({ width }) => Math.max(MIN_COLUMN, width + 2)),
    ),
  );
  const [first] = members;
  const inMelee = first?.inMelee === true && !first.footing;
  return {
    key,
    caption: first?.footing?.caption,
    inMelee,
    members,
    columns,
    width: total(columns) + Math.max(...members.map(({ shift }) => shift)),
  };
}

/** Everyone keeps their lane, whoever else moves. Giants lead in the melee, and otherwise stand behind the rest. */
function byPosition(side: Standing[]): Block[] {
  const small = side.filter((one) => !isGiant(one));
  const inPairs = small.length <= MAX_IN_PAIRS;
  const fileOf = (one: Standing): number => small.indexOf(one) % (inPairs ? 2 : 3);
  return [true, false].flatMap((inMelee) => {
    const here = small.filter((one) => one.inMelee === inMelee);
    const giants = side.filter((one) => isGiant(one) && one.inMelee === inMelee);
    const members = here.map((one, index): Member => {
      const file = fileOf(one);
      const depth = here.slice(0, index).filter((other) => fileOf(other) === file).length;
      const lane = small.length === 1 ? 1 : inPairs ? file * PAIR_GAP + (depth % 2 ? 0.5 : 0.1) : file;
      const headroom = file ? (inPairs ? PAIR_GAP : 1) : Infinity;
      return {
        ...one,
        lane,
        depth: depth + (inMelee ? giants.length : 0),
        headroom,
        shift: inPairs ? 0 : file * STAGGER,
      };
    });
    const first = inMelee ? 0 : Math.max(-1, ...members.map(({ depth }) => depth)) + 1;
    const shift = inPairs || inMelee ? 0 : 2 * STAGGER;
    members.push(
      ...giants.map((one, index) => ({ ...one, lane: GIANT_LANE, depth: first + index, headroom: Infinity, shift })),
    );
    return members.length ? blockOf(inMelee ? "melee" : "range", members) : [];
  });
}

function byFooting(side: Standing[]): Block[] {
  const placed = side.toSorted((a, b) => (a.footing?.place ?? 0) - (b.footing?.place ?? 0));
  const members = placed.map((one): Member => {
    const { lane = 1, depth = 0 } = one.footing ?? {};
    return { ...one, lane, depth, headroom: lane ? 1 : Infinity, shift: lane * STAGGER };
  });
  return [...Map.groupBy(members, ({ footing }) => footing?.block ?? "")].map(([key, own]) => blockOf(key, own));
}

/** Foes stand on the left. Those in the melee press up to the middle, and the rest keep their distance. */
export function layOut(figures: Standing[]): Layout {
  const sides = (["foe", "party"] as const).map((name) => {
    const side = figures.filter((one) => one.side === name);
    const blocks = side.some(({ footing }) => footing) ? byFooting(side) : byPosition(side);
    const needed = total(blocks.map((block) => block.width + (block.inMelee ? 0 : GAP))) + MARGIN;
    return { name, blocks, needed };
  });
  const [foes = 0, party = 0] = sides.map(({ needed }) => needed);
  const width = Math.max(LEAST_STAGE.width, foes + party);
  const middle = Math.min(Math.max(width / 2, foes), width - party);
  const percent = (pixels: number): number => Math.round((pixels / width) * 10_000) / 100;
  const spots = new Map<string, Spot>();
  const zones = [] as Zone[];
  const melee = [] as number[];

  for (const { name, blocks, needed } of sides) {
    const away = name === "foe" ? -1 : 1;
    let edge = 0;
    let spare = (name === "foe" ? middle : width - middle) - needed;
    for (const block of blocks) {
      if (!block.inMelee) [edge, spare] = [edge + GAP + spare * 0.6, 0];
      for (const member of block.members) {
        const column = block.columns[member.depth] ?? 0;
        const out = edge + total(block.columns.slice(0, member.depth)) + column / 2 + member.shift;
        const y = FURTHEST + member.lane * LANE_HEIGHT;
        const height = Math.min(y, member.headroom * LANE_HEIGHT);
        spots.set(member.id, { x: percent(middle + away * out), y, width: percent(column), height });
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
  const left = Math.min(...melee) - GAP / 2;
  const right = Math.max(...melee) + GAP / 2;
  if (melee.length) zones.push({ key: "melee", left: percent(left), width: percent(right - left) });
  const heights = figures.map(({ id, height }) => {
    const { y = 100, height: room = y } = spots.get(id) ?? {};
    return Math.max(height / y, (height * (1 - OVERLAP)) / room) * 100;
  });
  return { spots, zones, width, height: Math.max(LEAST_STAGE.height, ...heights) };
}
