import { FURNITURE } from "../../../art/maps/index.js";
import { readMapText } from "../../../src/rules/map-making/reading.ts";
import { DOOR_MARKS, doorMarkAt, squareKey, squaresMarked } from "../../../src/rules/maps/plan.ts";
import { doorWallIds } from "../../../src/rules/maps/scene-parts.ts";
import { leavesOf, outlookFrom, placeKeyAt } from "../../../src/rules/maps/ways.ts";
import { StoryArena } from "./story.js";
import { unindented } from "./text.js";

export const readingOf = (text) =>
  readMapText(text, { look: "dungeon", furnishings: FURNITURE, keyName: () => "Great key" });
export const planOf = (text) => readingOf(unindented(text)).plan;

/**
 * The rooms that a party comes to by the menu's own ways, which finds every secret door and opens a lock only with its
 * key. With `lifts`, it can also force gates.
 */
export function roomsReached(plan, { lifts = true } = {}) {
  const [found, opened] = [new Set(), new Set()];
  const doorAt = (square) => {
    const kind = doorMarkAt(plan, square);
    const isShut =
      kind === "sealed" || (kind === "gate" && !lifts) || (kind === "locked" && !opened.has(squareKey(square)));
    return (
      kind && { isSecret: kind === "secret" && !found.has(squareKey(square)), state: isShut ? "locked" : "closed" }
    );
  };
  for (;;) {
    const known = found.size + opened.size;
    const [start] = squaresMarked(plan, "wayIn");
    const places = new Map([[placeKeyAt(plan, start), start]]);
    for (const at of places.values()) {
      const { squares, exits, secrets } = outlookFrom({ plan, doorAt, isBarred: () => false }, at);
      for (const secret of secrets) found.add(squareKey(secret));
      for (const { door, chest } of plan.keys)
        if (squares.map(squareKey).includes(squareKey(chest)))
          for (const leaf of leavesOf(plan, door)) opened.add(squareKey(leaf));
      for (const { to, isLocked } of exits)
        if (!isLocked && !places.has(placeKeyAt(plan, to))) places.set(placeKeyAt(plan, to), to);
    }
    if (known === found.size + opened.size)
      return plan.rooms.map(({ number }) => number).filter((room) => places.has(`${room}`));
  }
}

/** A party on a planned map. Each room's page is the one named by its number, and each chest is the actor `chest`. */
export class DungeonArena extends StoryArena {
  doors = new Map();

  constructor(plan, pages = {}, actors = {}) {
    super(pages, actors);
    for (const square of squaresMarked(plan, ...DOOR_MARKS)) {
      const kind = doorMarkAt(plan, square);
      for (const id of doorWallIds(plan, square).map((wall) => `Scene.map.Wall.${wall}`))
        this.doors.set(id, {
          id,
          state: ["door", "secret"].includes(kind) ? "closed" : "locked",
          isSecret: kind === "secret",
        });
    }
    Object.assign(this.world.board, {
      door: (id) => structuredClone(this.doors.get(id)),
      dungeon: () => ({
        plan,
        pageOf: (room) => this.pages.has(`${room}`) && { page: `${room}`, opensOnly: false },
        chestAt: () => "chest",
      }),
    });
  }

  async keep(draft) {
    for (const { after } of draft.doors.compared()) this.doors.set(after.id, after);
    return super.keep(draft);
  }

  enter() {
    return this.tell({ action: "enterScene", scene: "Scene.map", activates: true });
  }

  /** Each choice by its key, in brackets if it is greyed. */
  get ways() {
    return this.choices.map(({ key, obstacle }) => (obstacle ? `(${key})` : key));
  }

  take(key, dice) {
    return this.choose(this.ways.indexOf(key), dice);
  }

  get delve() {
    return this.actors.party.delves[0];
  }
}
