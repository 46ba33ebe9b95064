// What changes in play, and so is laid over the bare map a tile at a time.
import { Picture } from "../../kit/picture.js";
import { LOCKS } from "../doors.js";
import { lookOf } from "../draw.js";
import { boxOf, isRock, TILE } from "../grid.js";
import { Land } from "../land.js";
import { castShadow, SHADOW, SHADOW_FALL } from "../light.js";
import { CHEST, lever, OPEN_CHEST } from "../props.js";
import { spriteOf } from "../sprites.js";
import { closedDoor, openDoor, portcullis } from "./doorways.js";
import { secretDoor } from "./secret.js";

/** @import { MapSketch } from "../draw.js" */
/** @import { Look } from "../look.js" */

/** "facing" is for passages that run north and south. @satisfies {Record<string, (look: Look) => Picture>} */
const THINGS = {
  "door-facing-closed": (look) => closedDoor(look, "facing"),
  "door-facing-open": (look) => openDoor(look, "facing"),
  "door-facing-locked": (look) => closedDoor(look, "facing", LOCKS),
  "door-side-closed": (look) => closedDoor(look, "side"),
  "door-side-open": (look) => openDoor(look, "side"),
  "door-side-locked": (look) => closedDoor(look, "side", LOCKS),
  "gate-facing-closed": (look) => portcullis(look, "facing", "closed"),
  "gate-facing-open": (look) => portcullis(look, "facing", "open"),
  "gate-side-closed": (look) => portcullis(look, "side", "closed"),
  "gate-side-open": (look) => portcullis(look, "side", "open"),
  "secret-facing-closed": (look) => secretDoor(look, "facing", "closed"),
  "secret-facing-open": (look) => secretDoor(look, "facing", "open"),
  "secret-side-closed": (look) => secretDoor(look, "side", "closed"),
  "secret-side-open": (look) => secretDoor(look, "side", "open"),
  "chest-closed": () => spriteOf(CHEST),
  "chest-open": () => spriteOf(OPEN_CHEST),
  "lever-off": () => spriteOf(lever(false)),
  "lever-on": () => spriteOf(lever(true)),
};

/** @typedef {keyof typeof THINGS} ThingName */

export const THING_NAMES = /** @type {ThingName[]} */ (Object.keys(THINGS));

/** One tile, with its shadow on a clear ground. @param {string} look One of `LOOK_NAMES`. @param {ThingName} name @returns {Picture} */
export function drawThing(look, name) {
  if (!THING_NAMES.includes(name)) throw new Error(`"${name}" is not one of ${THING_NAMES.join(", ")}.`);
  const sprite = THINGS[name](lookOf(look));
  return new Picture(TILE, TILE).plot(
    (x, y) => sprite.get(x, y) ?? (sprite.get(x - SHADOW_FALL, y - SHADOW_FALL) && SHADOW),
  );
}

/** @param {string} mark @param {import("./doorways.js").Way} way @returns {ThingName | undefined} */
const untouched = (mark, way) =>
  /** @type {const} */ ({
    "+": `door-${way}-closed`,
    "=": `door-${way}-locked`,
    "|": `gate-${way}-closed`,
    $: "chest-closed",
    "/": "lever-off",
  })[mark];

/** Paints every thing, as it is before anyone touches it, onto the whole of a bare map. @param {Picture} picture @param {MapSketch} sketch */
export function paintThingsOn(picture, sketch) {
  const look = lookOf(sketch.look);
  const land = new Land(sketch.lines, look.cut, boxOf(sketch.lines));
  for (const { x, y, mark } of land.cells) {
    const name = untouched(mark, isRock(land.markAt(x - TILE, y)) ? "facing" : "side");
    if (!name) continue;
    const sprite = THINGS[name](look);
    castShadow(picture, sprite, x, y);
    picture.stamp(sprite, x, y);
  }
  return picture;
}
