import { mergeObject } from "../../shared/objects.js";
import { DEFAULT_LEVEL, sceneForV14 } from "../../shared/scenes.js";
import { EMBEDDED_KEYS, withDelta } from "../../shared/world.js";
import { centreOf } from "../core/geometry.js";
import { complain } from "../core/strict.js";
import { EmbeddedCollectionField } from "../data/collection.js";
import { ObjectField, SchemaField } from "../data/fields.js";
import { Document } from "./document.js";
import { endOfMove, ignoresWalls } from "./scenery.js";
import { boolean, common, filed, isV14, name, number, object, text } from "./schema.js";

export const tokenLook = () => ({
  name: text(),
  texture: object({ src: null }),
  width: number(1),
  height: number(1),
  actorLink: boolean(),
  disposition: number(-1),
  displayName: number(),
  displayBars: number(),
  sight: object({ enabled: false }),
  rotation: number(),
  lockRotation: boolean(),
  appendNumber: boolean(),
  bar1: object(),
  bar2: object(),
  light: object(),
  flags: object(),
});

class DeltaField extends ObjectField {
  /** Only v13 lets a delta be edited in place before its token is created. */
  initialize(delta, token) {
    if (isV14()) return super.initialize(delta);
    return {
      ...delta,
      updateSource: (changes) => token.reset({ ...token._source, delta: mergeObject(token.toObject().delta, changes) }),
    };
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema = () => ({
    ...common(),
    ...tokenLook(),
    actorId: text(null),
    delta: new DeltaField(),
    x: number(),
    y: number(),
    elevation: number(),
    hidden: boolean(),
    ...(isV14() && { level: text(DEFAULT_LEVEL) }),
  });

  get baseActor() {
    return game.actors.get(this.actorId);
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor ?? null;
    this._actor ??= new (getDocumentClass("Actor"))(withDelta(this.baseActor._source, this._source.delta), {
      parent: this,
    });
    return this._actor;
  }

  get object() {
    return canvas.tokens?.get(this.id) ?? null;
  }

  get regions() {
    return new Set(this.parent?.regions.filter((region) => region._contains(centreOf(this))));
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  updateSource(changes) {
    if (changes.delta && !isV14()) throw new Error("On v13 a delta is changed through token.delta.updateSource.");
    return super.updateSource(changes);
  }

  /** Walls stop a token short, and it turns to face the way that it moves. At 0 it faces down the map. */
  async _preUpdate(changes, options, user) {
    const wanted = { x: changes.x ?? this.x, y: changes.y ?? this.y };
    const isMoving = wanted.x !== this.x || wanted.y !== this.y;
    const end = isMoving && !ignoresWalls(this, options) ? endOfMove(this, wanted) : wanted;
    if (end !== wanted) Object.assign(changes, end);
    const [across, down] = [end.x - this.x, end.y - this.y];
    if (across || down) changes.rotation ??= Math.round((Math.atan2(-across, down) * 180) / Math.PI + 360) % 360;
    return super._preUpdate(changes, options, user);
  }

  _refreshActor() {
    if (!this._actor || !this.baseActor) return;
    const merged = withDelta(this.baseActor._source, this._source.delta);
    const json = JSON.stringify(merged);
    if (json !== this._actorJson) this._actor.reset(this._actor.constructor.cleanData(merged));
    this._actorJson = json;
  }
}

/** From v14 a scene's picture belongs to one of its levels. */
export class Level extends Document {
  static documentName = "Level";
  static defineSchema = () => ({
    ...common(),
    name: name(),
    background: object({ src: null }),
    elevation: object(),
    sort: number(),
  });
}

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema = () => ({
    ...filed(),
    active: boolean(),
    navigation: boolean(true),
    width: number(1200),
    height: number(800),
    padding: number(0.25),
    ...(isV14()
      ? { levels: new EmbeddedCollectionField("Level"), initialLevel: text(null) }
      : { background: object({ src: null }) }),
    grid: new SchemaField({ type: number(1), size: number(100), distance: number(5), units: text() }),
    tokens: new EmbeddedCollectionField("Token"),
    initial: new SchemaField({ x: number(null), y: number(null), scale: number(null) }),
    tokenVision: boolean(),
    environment: object(),
    walls: new EmbeddedCollectionField("Wall"),
    lights: new EmbeddedCollectionField("AmbientLight"),
    tiles: new EmbeddedCollectionField("Tile"),
    regions: new EmbeddedCollectionField("Region"),
    notes: new EmbeddedCollectionField("Note"),
    thumb: text(null),
  });

  /** v13 knows nothing of levels, nor v14 of a scene's own picture. */
  static migrateData(given) {
    const { background, levels, initialLevel, ...source } = isV14() ? sceneForV14(given) : given;
    return isV14() ? { ...source, levels, initialLevel } : { ...source, background };
  }

  /** A scene may hold thousands of walls, so a write to some of its children leaves the rest as they are. */
  _resetChildren(stored, type, ids) {
    const key = EMBEDDED_KEYS[type];
    const kept = (id) => !ids.has(id) && this[key].get(id)?._source;
    this._source[key] = stored[key].map((child) => kept(child._id) || getDocumentClass(type).cleanData(child));
    this.schema.get(key).initialize(this._source[key], this, key);
    for (const child of this[key]) child._prepare();
  }

  /** Coordinates start at the corner of the padding, which is a whole number of squares wide. */
  get dimensions() {
    const {
      width,
      height,
      padding,
      grid: { size },
    } = this;
    const [sceneX, sceneY] = [width, height].map((length) => Math.ceil((length * padding) / size) * size);
    return {
      width: width + 2 * sceneX,
      height: height + 2 * sceneY,
      size,
      sceneX,
      sceneY,
      sceneWidth: width,
      sceneHeight: height,
    };
  }

  /** With no scene active, a new one is, whatever its data says. */
  async _preCreate(data, options, user) {
    if (!game.scenes.active && !this.pack) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  async _preUpdate(changes, options, user) {
    if (changes.background && isV14()) complain("On v14 a scene's background belongs to a Level.");
    return super._preUpdate(changes, options, user);
  }

  /** Everyone is taken to a scene that becomes active. */
  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if (changes.active) this.view();
  }

  async view({ level = "" } = {}) {
    game.scenes.viewedId = this.id;
    game.scenes.viewedLevelId = level;
    ui.refresh("Scene");
  }

  async activate() {
    await Scene.updateDocuments(game.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    await this.view();
  }
}
