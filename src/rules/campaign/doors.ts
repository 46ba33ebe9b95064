import type { DoorState } from "../engine/board";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { refuse } from "../refusal";
import { text } from "../text";

export const DOOR_MOVES = ["open", "close", "lock", "unlock", "reveal"] as const;

export interface DoorOrder {
  /** A double door is two walls. */
  doors: string[];
  move: (typeof DOOR_MOVES)[number];
}

const AFTER: Record<DoorOrder["move"], (door: DoorState) => Partial<DoorState>> = {
  // Nobody could close it again while it looked like wall.
  open: () => ({ state: "open", isSecret: false }),
  close: ({ state }) => ({ state: state === "open" ? "closed" : state }),
  lock: () => ({ state: "locked" }),
  unlock: ({ state }) => ({ state: state === "locked" ? "closed" : state }),
  reveal: () => ({ isSecret: false }),
};

export function moveDoors(draft: Draft, { doors, move }: DoorOrder): void {
  for (const id of doors) {
    const door = draft.doors.find(id) ?? refuse("Door.Gone");
    Object.assign(door, AFTER[move](door));
  }
}

export const isDoorAlreadySo = (draft: Draft, { doors, move }: DoorOrder): boolean =>
  doors.every((id) => {
    const door = draft.doors.find(id);
    const after = door && { ...door, ...AFTER[move](door) };
    return after !== undefined && after.state === door?.state && after.isSecret === door.isSecret;
  });

/** Its card doesn't name the door, since the name is the GM's note. */
export function workDoor(context: ActionContext, { doors, move }: DoorOrder): void {
  context.headline(text(`Door.Done.${move}`), "skill:locks");
  context.now({ kind: "moveDoors", doors, move });
}
