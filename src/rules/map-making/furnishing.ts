// What stands in the rooms of a map that has been laid out by chance.
import {
  isRockAt,
  MARKS,
  squareKey,
  squaresBeside,
  squaresIn,
  withMarks,
  type MapPlan,
  type Square,
} from "../maps/plan";
import { fromTheMiddle, roomsOf } from "../maps/rooms";
import { Dicing } from "./dicing";
import { freeFloorIn, squaresTaken } from "./free-floor";
import type { Furnishings } from "./letters";
import { goalOf } from "./locks";

/** Each kit is a room's purpose: its first piece stands in the middle, and the rest by the walls. */
const KITS = {
  built: [
    ["table", "chair", "barrel", "shelves", "sacks"],
    ["rug", "bed", "bed", "armour-stand", "crate"],
    ["altar", "candelabra", "statue", "urn"],
    ["cage", "chains", "bones", "grate"],
    ["anvil", "weapon-rack", "hearth", "barrel"],
    ["round-table", "bookcase", "bookcase", "candelabra"],
    ["fountain", "broken-statue", "rubble", "web"],
  ],
  dead: [
    ["sarcophagus", "urn", "urn", "candelabra"],
    ["altar", "statue", "bones", "web"],
    ["magic-circle", "coffin", "coffin", "bones"],
    ["pit", "rubble", "broken-statue", "urn"],
  ],
  wild: [
    ["campfire", "tent", "sacks", "bones"],
    ["nest", "bones", "mushrooms", "boulder"],
    ["pit", "rubble", "crystals", "web"],
  ],
  green: [
    ["great-tree", "bush", "mushrooms", "stump"],
    ["campfire", "tent", "stump", "bush"],
    ["statue", "tree", "tree", "boulder"],
    ["well", "dead-tree", "bush", "signpost"],
  ],
  street: [
    ["fountain", "bench", "tree", "signpost"],
    ["stall", "crate", "barrel", "sacks"],
    ["well", "cart", "haystack", "barrel"],
  ],
};
const KITS_OF: Partial<Record<string, keyof typeof KITS>> = {
  cave: "wild",
  tomb: "dead",
  wood: "green",
  meadow: "green",
  town: "street",
};
const GOAL_KIT = ["throne", "statue", "statue", "bones"];

export function furnished(bare: MapPlan, seed: number, furnishings: Furnishings): MapPlan {
  const chance = new Dicing(seed);
  const rooms = roomsOf(bare);
  const taken = squaresTaken(bare, furnishings);
  const kits = chance.shuffled(KITS[KITS_OF[bare.look] ?? "built"]);
  const goal = goalOf(bare);
  const props: MapPlan["props"] = [];
  const lamps: Square[] = [];
  for (const [at, number] of rooms.numbers.entries()) {
    const floor = freeFloorIn(bare, rooms, number, taken);
    const free = new Set(floor.map(squareKey));
    const byWalls = chance.shuffled(
      floor.filter((square) => squaresBeside(square).some((next) => isRockAt(bare, next))),
    );
    const place = (kind: string, squares: Square[]): Square | undefined => {
      const covering = (square: Square): string[] =>
        squaresIn({ width: 1, height: 1, ...furnishings[kind], ...square }).map(squareKey);
      const spot = squares.find((square) => covering(square).every((key) => free.has(key)));
      for (const key of spot ? covering(spot) : []) free.delete(key);
      return spot;
    };
    const lamp = chance.inSix(4) ? place("", byWalls) : undefined;
    if (lamp) lamps.push(lamp);
    const kit = number === goal ? GOAL_KIT : (kits[at % kits.length] ?? []);
    // A small room has fewer pieces, so that the party still fits.
    for (const [piece, kind] of kit.slice(0, Math.floor(floor.length / 5)).entries()) {
      const spot = place(kind, piece ? byWalls : fromTheMiddle(floor));
      if (spot) props.push({ kind, ...spot });
    }
  }
  return { ...withMarks(bare, lamps, MARKS.lamp), props };
}
