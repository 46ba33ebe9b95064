// What a scene is furnished with: walls, tiles, lights and pins.
import { centreOf, meeting, pointAlong } from "../core/geometry.js";
import { AlphaField, ArrayField, SchemaField } from "../data/fields.js";
import { Document } from "./document.js";
import { boolean, common, isV14, number, object, text } from "./schema.js";

export const DOOR_TYPES = { NONE: 0, DOOR: 1, SECRET: 2 };
export const DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 };
export const RESTRICTIONS = { NONE: 0, NORMAL: 20 };

export class WallDocument extends Document {
  static documentName = "Wall";

  static defineSchema = () => ({
    ...common(),
    c: new ArrayField(number()),
    move: number(RESTRICTIONS.NORMAL),
    sight: number(RESTRICTIONS.NORMAL),
    light: number(RESTRICTIONS.NORMAL),
    sound: number(RESTRICTIONS.NORMAL),
    door: number(),
    ds: number(),
  });
}

/** Whether a wall stops "move", "sight" or "light". */
export const stops = (wall, what) => Boolean(wall[what]) && !(wall.door && wall.ds === DOOR_STATES.OPEN);

/** The generations spell this differently, and neither heeds the other's way. */
export const ignoresWalls = ({ id }, options) =>
  (isV14() ? options : options.movement?.[id])?.constrainOptions?.ignoreWalls;

/** Where a token's straight move ends: as asked, or after the last whole square that it reaches. It may step off a wall. */
export function endOfMove(token, wanted) {
  const { walls, grid } = token.parent;
  const blocking = walls.filter((wall) => stops(wall, "move"));
  const isClear = (end) => {
    const path = [...centreOf(token), ...centreOf(token, end)];
    return !blocking.some(({ c }) => meeting(path, c));
  };
  if (isClear(wanted)) return wanted;
  const offset = [0, 0, (wanted.x - token.x) / grid.size, (wanted.y - token.y) / grid.size];
  const steps = Math.ceil(Math.max(...offset.map(Math.abs)));
  let reached = { x: token.x, y: token.y };
  for (let step = 1; step < steps; step++) {
    const [across, down] = pointAlong(offset, step / steps).map((squares) => Math.round(squares) * grid.size);
    const next = { x: token.x + across, y: token.y + down };
    if (!isClear(next)) break;
    reached = next;
  }
  return reached;
}

/** On v13 `x` and `y` are its top-left corner, and on v14 its texture's anchor. */
export class TileDocument extends Document {
  static documentName = "Tile";

  static defineSchema = () => ({
    ...common(),
    texture: new SchemaField({ src: text(null), anchorX: number(0.5), anchorY: number(0.5) }),
    x: number(),
    y: number(),
    width: number(),
    height: number(),
    rotation: number(),
    elevation: number(),
    sort: number(),
    alpha: new AlphaField(),
    hidden: boolean(),
    locked: boolean(),
  });
}

export class AmbientLightDocument extends Document {
  static documentName = "AmbientLight";

  static defineSchema = () => ({
    ...common(),
    x: number(),
    y: number(),
    config: object({ bright: 0, dim: 0 }),
    hidden: boolean(),
  });
}

/** A pin on the map. One whose journal is missing shows to everyone. */
export class Note extends Document {
  static documentName = "Note";

  static defineSchema = () => ({
    ...common(),
    entryId: text(null),
    pageId: text(null),
    x: number(),
    y: number(),
    text: text(),
    iconSize: number(40),
    texture: object({ src: null }),
    global: boolean(),
  });

  get entry() {
    return game.journal.get(this._source.entryId);
  }

  get page() {
    return this.entry?.pages.get(this._source.pageId);
  }

  get visible() {
    return (this.page ?? this.entry)?.visible ?? true;
  }
}
