// Stock it: what goes in each empty room, and a key for each lock.
import { isSameSquare, MARKS, squaresMarked, withMarks, type MapPlan, type Square } from "../maps/plan";
import { roomsOf } from "../maps/rooms";
import { leavesOf } from "../maps/ways";
import { Dicing } from "./dicing";
import { chestSpotIn, squaresTaken } from "./free-floor";
import type { Furnishings } from "./letters";
import { goalOf, locksInOrder } from "./locks";

export interface Stock {
  /** With its new chests and keys. */
  plan: MapPlan;
  /** The rooms that get a fight, the boss's last. */
  lairs: { room: number; isBoss: boolean }[];
  traps: number[];
  /** The chests that are to be filled: new ones, and those that stood empty. */
  hoards: { chest: Square; worth: "small" | "large"; isLocked: boolean; isTrapped: boolean }[];
}

export interface StockOrder {
  seed: number;
  /** The rooms that nobody has written anything to play for, and the chests that hold nothing. */
  emptyRooms: readonly number[];
  emptyChests: readonly Square[];
  furnishings: Furnishings;
  keyName(count: number): string;
}

/** Of every six rooms, two have monsters, one a trap and one unguarded treasure. */
const PURPOSES = ["lair", "treasure", "trap", "lair", "quiet", "quiet"] as const;

export function stockFor(bare: MapPlan, order: StockOrder): Stock {
  const chance = new Dicing(order.seed);
  const rooms = roomsOf(bare);
  const taken = squaresTaken(bare, order.furnishings);
  const [entrance] = squaresMarked(bare, "wayIn").map((square) => rooms.numberAt(square));
  const goal = goalOf(bare);
  const stock: Stock = { plan: bare, lairs: [], traps: [], hoards: [] };
  const addChest = (room: number): Square | undefined => {
    const chest = chestSpotIn(stock.plan, rooms, room, taken);
    if (chest) stock.plan = withMarks(stock.plan, [chest], MARKS.chest);
    return chest;
  };
  const addHoard = (room: number, worth: "small" | "large", isUnguarded = false): void => {
    const chest = order.emptyChests.find((square) => rooms.numberAt(square) === room) ?? addChest(room);
    if (chest)
      stock.hoards.push({
        chest,
        worth,
        isLocked: isUnguarded && chance.inSix(3),
        isTrapped: isUnguarded && chance.inSix(3),
      });
  };

  // Keys come first, while there is floor for them.
  const hasKey = (door: Square): boolean =>
    bare.keys.some((key) => leavesOf(bare, door).some((leaf) => isSameSquare(leaf, key.door)));
  for (const { door, rooms: before } of locksInOrder(bare).filter((lock) => !hasKey(lock.door))) {
    const farHalf = chance.shuffled(before.slice(Math.floor(before.length / 2)));
    const chest = [...farHalf, ...before].reduce<Square | undefined>(
      (found, room) => found ?? addChest(room),
      undefined,
    );
    const { keys } = stock.plan;
    const names = Array.from({ length: keys.length + 1 }, (_, at) => order.keyName(at + 1));
    const name = names.find((unused) => !keys.some((key) => key.name === unused)) ?? "";
    if (chest) stock.plan = { ...stock.plan, keys: [...keys, { name, door, chest }] };
  }
  const ordinary = chance.shuffled(order.emptyRooms.filter((room) => room !== entrance && room !== goal));
  for (const [at, room] of ordinary.entries()) {
    const purpose = PURPOSES[at % PURPOSES.length];
    if (purpose === "lair") stock.lairs.push({ room, isBoss: false });
    if (purpose === "trap") stock.traps.push(room);
    if (purpose === "treasure" || (purpose === "lair" && chance.inSix(3)))
      addHoard(room, "small", purpose === "treasure");
  }
  if (goal !== entrance && order.emptyRooms.includes(goal)) {
    stock.lairs.push({ room: goal, isBoss: true });
    addHoard(goal, "large");
  }
  const unfilled = order.emptyChests.filter((square) => !stock.hoards.some(({ chest }) => isSameSquare(chest, square)));
  stock.hoards.push(
    ...unfilled.map((chest) => ({ chest, worth: "small" as const, isLocked: false, isTrapped: false })),
  );
  return stock;
}
