import { mergeObject } from "../../shared/objects.js";
import { withDelta } from "../../shared/world.js";
import { EmbeddedCollectionField } from "../data/collection.js";
import { ArrayField, ObjectField, SchemaField } from "../data/fields.js";
import { Document } from "./document.js";
import { boolean, common, filed, isV14, name, number, object, text } from "./schema.js";

const DEFAULT_LEVEL = "defaultLevel0000";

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

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  updateSource(changes) {
    if (changes.delta && !isV14()) throw new Error("On v13 a delta is changed through token.delta.updateSource.");
    return super.updateSource(changes);
  }

  /** A token turns to face the way that it moves. At 0 it faces down the map. */
  async _preUpdate(changes, options, user) {
    const [across, down] = [(changes.x ?? this.x) - this.x, (changes.y ?? this.y) - this.y];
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
  });

  get visible() {
    return game.journal.get(this._source.entryId)?.visible ?? true;
  }
}

/** It is kept, but stops nobody: the board has no movement rules. */
export class WallDocument extends Document {
  static documentName = "Wall";

  static defineSchema = () => ({
    ...common(),
    c: new ArrayField(number()),
    move: number(20),
    door: number(),
    ds: number(),
  });
}

/** The first build of v14 whose scenes keep their own levels. */
const LEVELS_SINCE = 14.353;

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
    lights: new ArrayField(new ObjectField()),
    notes: new EmbeddedCollectionField("Note"),
    thumb: text(null),
  });

  /** v13 knows nothing of levels. v14 builds one from the flat fields of an older scene, whatever levels it lists. */
  static migrateData({ background, levels, initialLevel, ...source }) {
    if (!isV14()) return { ...source, background };
    const isOlder = background && Number(source._stats?.coreVersion) < LEVELS_SINCE;
    if (levels && !isOlder) return { ...source, levels, initialLevel };
    return { ...source, levels: [{ _id: DEFAULT_LEVEL, name: "Level", background }], initialLevel: DEFAULT_LEVEL };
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
